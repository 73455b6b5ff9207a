use super::likeness::Likeness;
use super::view::View;
use super::*;
use crate::search::{Packed, TurnSet};
use proptest::prelude::*;
use puzzle::cube::testing::*;
use puzzle::cube::{Facelets, Size, cancel};

/// The first solution of at most `max_length` turns, however long the search for it takes.
fn solve(cube: &Cube, max_length: usize) -> Option<Vec<Turn>> {
    let mut search = Search::new(cube, max_length);
    while search.step() == Outcome::Searching {}
    search.best
}

fn fill_tables() {
    while fill_a_little(usize::MAX) {}
}

fn after(moves: &str) -> Cube {
    Cube::SOLVED.after(&turns(moves))
}

/// Runs a search to its end, checking every answer on the way.
fn exhaust(cube: &Cube, max_length: usize) -> Option<Vec<Turn>> {
    let mut search = Search::new(cube, max_length);
    let mut shortest = max_length + 1;
    loop {
        let outcome = search.step();
        assert!(search.best().is_none_or(|best| solves(cube.facelets(Size::Three), best)));
        match outcome {
            Outcome::Searching => {}
            Outcome::Improved => {
                assert!(search.best().unwrap().len() < shortest);
                shortest = search.best().unwrap().len();
            }
            Outcome::Exhausted => return search.best().map(Vec::from),
        }
    }
}

/// Visits each cube that `length` or fewer turns make.
fn walk(cube: Packed, allowed: TurnSet, length: usize, visit: &mut impl FnMut(Packed, usize)) {
    visit(cube, length);
    for turn in allowed.filter(|_| length > 0) {
        walk(cube.after(&[turn]), TurnSet::after(turn), length - 1, visit);
    }
}

/// The distance of a cube within 8 turns, by meeting in the middle, with none of the solver's tables.
fn plain_distance(cube: &Cube) -> usize {
    type Nearby = std::collections::HashMap<[[u8; 16]; 2], usize>;
    fn nearby(cube: Packed) -> Nearby {
        let mut found = Nearby::new();
        walk(cube, TurnSet::ALL, 4, &mut |cube, left| {
            let distance = found.entry([cube.corners.bytes(), cube.edges.bytes()]).or_insert(4);
            *distance = (4 - left).min(*distance);
        });
        found
    }
    static NEAR_SOLVED: LazyLock<Nearby> = LazyLock::new(|| nearby(Packed::SOLVED));
    let meetings = nearby(cube.into()).into_iter();
    meetings.filter_map(|(cube, there)| Some(there + NEAR_SOLVED.get(&cube)?)).min().unwrap()
}

fn any_subgroup_turns(longest: usize) -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec(prop::sample::select(subgroup::TURNS.collect::<Vec<_>>()), 0..=longest)
}

#[test]
fn the_solved_cube_gets_no_turns_and_one_turn_gets_one() {
    assert_eq!(solve(&Cube::SOLVED, 0), Some(vec![]));
    for turn in Turn::all() {
        assert_eq!(solve(&Cube::SOLVED.after(&[turn]), 20), Some(vec![turn.inverse()]));
    }
}

#[test]
fn published_cubes_take_at_most_twenty_turns() {
    for (name, facelets, _) in published() {
        let solution = solve(&Cube::from_facelets(&facelets).unwrap(), 20).unwrap();
        assert!(solution.len() <= 20 && solves(facelets, &solution), "{name}");
    }
}

#[test]
fn the_last_layer_cases_are_proven_at_their_published_lengths() {
    for row in include_str!("../../../tests/data/pll.tsv").lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let length: usize = cells[4].parse().unwrap();
        if length <= 12 {
            assert_eq!(exhaust(&after(cells[1]), 20).unwrap().len(), length, "{}", cells[0]);
            assert_eq!(exhaust(&after(cells[1]), length - 1), None, "{}", cells[0]);
        }
    }
}

#[test]
fn a_cube_that_half_turns_make_is_searched_to_the_end() {
    let cube = after("U2 R2 D2 F2 U2 L2 D2 B2 U2 R2 F2 L2");
    let length = exhaust(&cube, 12).unwrap().len();
    assert_eq!(exhaust(&cube, length - 1), None);
}

#[test]
fn the_largest_ball_refuses_most_cubes() {
    fill_tables();
    let mut rng = fastrand::Rng::with_seed(1);
    let cubes = (0..2000).map(|_| Packed::from(&Cube::random(Size::Three, &mut rng)));
    assert!(
        cubes
            .filter(|&cube| PHASE_1.may_be_within(PHASE_1.cosets.of(cube), phase1::RADIUS))
            .count()
            < 300
    );
}

#[test]
fn phase_2s_largest_ball_refuses_nearly_all_of_the_subgroup() {
    fill_tables();
    let (mut rng, turns) = (fastrand::Rng::with_seed(1), subgroup::TURNS.collect::<Vec<_>>());
    let cubes = (0..2000).map(|_| Packed::SOLVED.after(&[(); 60].map(|()| turns[rng.usize(..10)])));
    assert!(cubes.filter(|&cube| PHASE_2.may_be_within(cube, phase2::RADIUS)).count() < 40);
}

#[test]
fn symmetric_cubes_have_fewer_views() {
    let views = |name| {
        let (_, facelets, _) = published().find(|row| row.0 == name).unwrap();
        View::all(Packed::from(&Cube::from_facelets(&facelets).unwrap())).len()
    };
    assert_eq!([views("superflip"), views("example")], [1, 6]);
}

/// Each way into the subgroup must be an image of one that is still walked.
#[test]
fn a_cubes_symmetry_spares_only_walks_that_are_images_of_others() {
    let arrivals = |cube, likeness| {
        let (mut walk, mut found) = (walk::Walk::default(), Vec::new());
        walk.start(&PHASE_1, cube, likeness, 10);
        while let walk::Step::Arrived(cube) = walk.step(&PHASE_1, &mut 0, u64::MAX, |_| true) {
            found.push(cube);
        }
        found
    };
    let superflip = Cube::from_facelets(&published().find(|row| row.0 == "superflip").unwrap().1);
    for cube in [superflip.unwrap(), after("R L' U2 D2 F B'"), after("R2 L2 U F B U R L")] {
        let cube = Packed::from(&cube);
        let [all, kept] = [Likeness::default(), Likeness::of(cube)].map(|it| arrivals(cube, it));
        let images = |&arrival| {
            let keeping = coset::upright_symmetries().filter(|it| it.conjugate(cube) == cube);
            keeping.map(move |symmetry| ball::key(symmetry.conjugate(arrival)))
        };
        let covered: std::collections::HashSet<_> = kept.iter().flat_map(images).collect();
        assert!(kept.len() < all.len() && all.iter().all(|&it| covered.contains(&ball::key(it))));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_ball_of_phase_1_refuses_a_member(turns in any_turns(phase1::RADIUS)) {
        fill_tables();
        for radius in turns.len()..=phase1::RADIUS {
            prop_assert!(PHASE_1.may_be_within(PHASE_1.cosets.of(Packed::SOLVED.after(&turns)), radius));
        }
    }

    #[test]
    fn no_ball_of_phase_2_refuses_a_member(turns in any_subgroup_turns(phase2::RADIUS)) {
        fill_tables();
        for radius in turns.len()..=phase2::RADIUS {
            prop_assert!(PHASE_2.may_be_within(Packed::SOLVED.after(&turns), radius));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn random_cubes_take_at_most_twenty_turns(cube in any_cube(Size::Three)) {
        let solution = solve(&cube, 20).unwrap();
        prop_assert!(solution.len() <= 20 && solves(cube.facelets(Size::Three), &solution));
        prop_assert_eq!(cancel(solution.clone()), solution);
    }

    #[test]
    fn the_first_answer_for_a_near_cube_is_shortest(
        turns in prop_oneof![any_turns(8), any_subgroup_turns(8)],
    ) {
        let cube = Cube::SOLVED.after(&turns);
        let solution = solve(&cube, 20).unwrap();
        prop_assert!(solves(Facelets::solved(Size::Three).after(&turns), &solution));
        prop_assert_eq!(solution.len(), plain_distance(&cube));
    }

    #[test]
    fn an_exhausted_search_has_missed_nothing(entry in any_turns(6), within in any_subgroup_turns(12)) {
        let mut solution = cancel([entry, within].concat());
        solution.truncate(12);
        let cube = Cube::SOLVED.after(&solution).inverse();
        prop_assert!(exhaust(&cube, solution.len()).is_some());
    }
}
