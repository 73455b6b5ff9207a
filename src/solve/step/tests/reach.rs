//! The test of whether a goal can be reached at all.

use super::*;
use crate::step::aim::Aim;
use crate::step::chain::chain;
use crate::step::reach::Reach;
use crate::step::starts::Starts;
use puzzle::cube::{Cubelet, Sticker};

#[test]
fn groups_have_their_known_orders() {
    for (allowed, order) in [
        (FACES, 43_252_003_274_489_856_000),
        ("U R F", 170_659_735_142_400),
        ("U D R2 L2 F2 B2", 19_508_428_800),
        ("U R", 73_483_200),
        ("U2 D2 R2 L2 F2 B2", 663_552),
        ("M U", 184_320),
    ] {
        let base = Cubelet::all().map(|place| Sticker::on(place, place.faces()[0]).index());
        let links = chain(MoveSet::new(moves(allowed)).unwrap(), base);
        assert_eq!(links.iter().map(|it| it.bringers().count() as u128).product::<u128>(), order);
    }
}

#[test]
fn what_the_moves_cannot_do_fails_before_any_search() {
    for (goal, allowed, scramble) in [
        (solved(), "R U", "F"),
        // Two corners of the top layer are swapped, which R and U can never do.
        (solved(), "R U", "R U R' U' R' F R2 U' R' U' R U R' F'"),
        (solved(), "U2 D2 R2 L2 F2 B2", "U R2 U'"),
        (named("eo"), "U D R L F2 B2", "F"),
        (named("dr"), "U D R2 L2 F2 B2", "R"),
        (named("cross"), "U", "R"),
        (Goal::showing(&scrambled("y")), FACES, ""),
        (Goal::showing(&scrambled("").map(|_| Some(Face::U))), FACES, ""),
    ] {
        let (step, position) =
            (step(goal, allowed, Metric::Htm), Position::new(&scrambled(scramble)));
        let mut search = Search::new(&Rc::default(), &step, position, Bounds::SHORTEST);
        let failure = std::iter::repeat_with(|| search.advance()).take(30).find_map(Result::err);
        assert_eq!((failure, search.nodes()), (Some(Failure::Unreachable), 0), "{scramble}");
    }
}

/// The verdict on a goal's first pattern.
fn decide(step: &Step, cube: &Colors) -> Option<bool> {
    let aim = &Aim::all_of(step)[0];
    let fits = aim.fits(&Position::new(cube));
    let has_pieces = Starts::new(&aim.demands, &fits).count() > 0;
    if has_pieces { Reach::new(aim.key.moves, &aim.demands).decide(&fits) } else { Some(false) }
}

#[test]
fn it_agrees_with_a_list_of_all_that_a_small_group_makes() {
    let mut rng = fastrand::Rng::with_seed(3);
    for allowed in ["R2 U2 M2", "M E", "R2 L2 U2", "r2 U2", "R2 F2 U2"] {
        let moves = MoveSet::new(moves(allowed)).unwrap();
        let mut made = vec![scrambled("R U F")];
        let mut seen = std::collections::HashSet::<Vec<_>>::new();
        let mut next = 0;
        while let Some(&known) = made.get(next) {
            let neighbours = moves.iter().map(|next| known.after(&[next]));
            made.extend(neighbours.filter(|cube| seen.insert(cube.values().collect())));
            next += 1;
        }
        let mut verdicts = Vec::new();
        for _ in 0..60 {
            // Each half of the goal can be reached, but perhaps not both.
            let [one, other] = [(); 2].map(|()| made[rng.u16(..made.len() as u16) as usize]);
            let mixed =
                Colors::from_fn(
                    Size::Three,
                    |at| if at.face() < Face::D { one[at] } else { other[at] },
                );
            let goal = thinned(&mixed, 4, &mut rng);
            let step = Step { goal: Goal::showing(&goal), moves, metric: Metric::Htm };
            let expected = made.iter().any(|cube| shows(cube, &goal));
            assert_eq!(decide(&step, &made[0]), Some(expected), "{allowed}");
            verdicts.push(expected);
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false), "{allowed}");
    }
}

#[test]
fn it_decides_random_questions_without_giving_up() {
    let mut rng = fastrand::Rng::with_seed(4);
    let names: Vec<_> = Goal::names().filter(|&name| name != "htr").collect();
    for round in 0..400 {
        let moves = random_set(7, &mut rng);
        let is_spoilt = rng.bool();
        let stray = random_moves(MoveSet::faces(), is_spoilt.into(), &mut rng);
        let cube = scrambled("").after(&stray).after(&random_moves(moves, 40, &mut rng));
        let end = scrambled("").after(&random_moves(moves, 40, &mut rng));
        let goal = match round % 2 {
            0 => named(names[round / 2 % names.len()]),
            _ => Goal::showing(&thinned(&end, rng.u8(1..5), &mut rng)),
        };
        let verdict = decide(&Step { goal, moves, metric: Metric::Htm }, &cube);
        assert!(verdict == Some(true) || (verdict == Some(false) && is_spoilt), "round {round}");
    }
}
