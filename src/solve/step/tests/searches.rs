//! Searches too deep for a plain one: their tables, their bounds and unknown stickers.

use super::*;
use proptest::prelude::*;
use puzzle::cube::testing::{any_cube, seeded};
use puzzle::cube::{Cubelet, Sticker};

thread_local! {
    static WARM: Rc<Tables> = Rc::default();
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn solutions_do_not_depend_on_the_tables(cube in any_cube(Size::Three)) {
        let cube = cube.facelets(Size::Three).map(Some);
        let (step, bounds) = (step(named("2x2x2"), FACES, Metric::Qtm), Bounds { extra: 1, max_length: 20 });
        let cramped = Rc::new(Tables::within(150_000));
        let found = solutions(&WARM.with(Rc::clone), &step, &cube, bounds, 50).unwrap();
        prop_assert_eq!(&found, &solutions(&cramped, &step, &cube, bounds, 50).unwrap());
    }

    #[test]
    fn the_2x2x2_takes_as_many_moves_as_its_own_solver_finds(cube in any_cube(Size::Two)) {
        let state = crate::pocket::State::of(&cube).unwrap();
        let expected = crate::pocket::attempts(state).flatten().next().unwrap();
        let step = step(Goal::solved(Size::Two), "U R F", Metric::Htm);
        let cube = cube.facelets(Size::Two);
        let found = solutions(&WARM.with(Rc::clone), &step, &cube.map(Some), Bounds::SHORTEST, 1).unwrap();
        prop_assert_eq!(found[0].len(), expected.len());
        prop_assert_eq!(cube.after(&found[0]), Facelets::solved(Size::Two));
    }
}

#[test]
fn last_layer_cases_have_their_known_lengths_in_r_u_and_f() {
    let (tables, step) = (Rc::default(), step(solved(), "R U F", Metric::Htm));
    let rows = include_str!("../../../../tests/data/pll.tsv").lines().skip(1);
    let cases = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    let quick: Vec<_> = cases.filter(|cells| cells[5].parse::<usize>().unwrap() <= 13).collect();
    assert!(quick.len() >= 4);
    for cells in quick {
        let cube = scrambled(cells[1]);
        let found = solutions(&tables, &step, &cube, Bounds::SHORTEST, 1).unwrap();
        assert_eq!(
            (found[0].len().to_string(), cube.after(&found[0])),
            (cells[5].into(), scrambled(""))
        );
    }
}

/// Its filters reach further than the ball that they are made from, by moves of several lengths.
#[test]
fn a_large_table_loses_no_cube() {
    let Step { moves, metric, .. } = step(solved(), "U R F D L B M E S r", Metric::Htm);
    let key = aim::Aim::all_of(&Step { goal: solved(), moves, metric })[0].key;
    let mut table = table::Table::within(key, 2000);
    table.count_nodes(usize::MAX);
    while table.filters.len() <= 4 {
        table.grow(1000);
    }
    let mut rng = fastrand::Rng::with_seed(5);
    let mut far_but_promising = 0;
    for _ in 0..3000 {
        let (mut cube, mut length) = (key.goal, 0);
        for next in random_moves(key.moves, 30, &mut rng) {
            cube = cube.after(&labelled::Shuffle::of(next));
            length += metric.length(&[next]);
            assert!(table.filters.iter().skip(length).all(|filter| filter.may_have(cube.digest())));
        }
        far_but_promising += usize::from(table.filters[4].may_have(cube.digest()));
    }
    assert!(far_but_promising < 150, "{far_but_promising}");
}

#[test]
fn tables_are_sized_to_the_job_shared_between_slots_and_bounded() {
    let (tables, cube) = (Rc::<Tables>::default(), scrambled("R U F2 D' L B2 U' R2 F D2 L' B"));
    let solve = |tables: &Rc<Tables>, step: Step, cube: &Colors| {
        solutions(tables, &step, cube, Bounds::SHORTEST, 1).unwrap();
        tables.bytes()
    };
    let xcross = || step(named("xcross"), FACES, Metric::Htm);
    // One entry, with next to nothing in its table.
    assert!(solve(&tables, xcross(), &scrambled("R U F")) < 110_000);
    assert!(solve(&tables, step(named("xxcross"), FACES, Metric::Htm), &cube) > 400_000);

    let small = Rc::new(Tables::within(600_000));
    for name in ["cross", "xcross", "eo", "eoline", "2x2x2", "first-block", "cross"] {
        for metric in [Metric::Htm, Metric::Stm] {
            assert!(solve(&small, step(named(name), FACES, metric), &cube) <= 600_000);
        }
    }
}

#[test]
fn bounds_end_a_search() {
    let all = |goal, allowed, scramble, extra, max_length| {
        let (step, bounds) = (step(goal, allowed, Metric::Htm), Bounds { extra, max_length });
        let found = solutions(&Rc::default(), &step, &scrambled(scramble), bounds, usize::MAX)?;
        Ok(found.iter().map(|moves| spell(moves)).collect::<Vec<_>>().join(", "))
    };
    let endless = usize::MAX;
    assert_eq!(all(solved(), FACES, "R U F", 0, 2), Err(Failure::TooLong));
    assert_eq!(all(solved(), FACES, "", endless, endless), Ok(String::new()));
    assert_eq!(all(solved(), "R L", "L R", endless, endless), Ok("R' L'".into()));
    assert_eq!(all(named("cross"), FACES, "D", 1, endless), Ok("D'".into()));
    let round_the_other_way = "R2, U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2";
    assert_eq!(all(solved(), "R2 U2", "R2", endless, endless), Ok(round_the_other_way.into()));
}

#[test]
fn unknown_stickers_matter_only_where_the_goal_cares() {
    let (cross, scramble) = (step(named("cross"), FACES, Metric::Htm), moves("R U F2 D' L B"));
    let is_needed =
        |at: Sticker| at.place().is_center() || (at.place().is_edge() && at.place().is_on(Face::D));
    let bare = Colors::from_fn(Size::Three, |at| is_needed(at).then_some(at.face()));
    let whole = shortest(&cross, &scrambled("").after(&scramble));
    assert!(whole.is_ok());
    assert_eq!(shortest(&cross, &bare.after(&scramble)), whole);

    let mut lacking = bare;
    lacking[Sticker::on(Cubelet::named("DF").unwrap(), Face::F)] = None;
    let moved = lacking.after(&moves("F"));
    assert_eq!(shortest(&cross, &moved), Err(Failure::Unknown(Cubelet::named("FL").unwrap())));
}
