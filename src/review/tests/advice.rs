//! The shorter ways, tried on the stickers.

use super::*;
use crate::reading::turns;
use puzzle::cube::{Cubelet, Facelets, Size, Sticker, spell};

/// Each piece as its sorted colours, if its stickers match the centres.
fn solved_pieces(cube: Facelets) -> Vec<Vec<Face>> {
    let matches = |at: Sticker| cube[at] == cube[Sticker::center(at.face())];
    let colors = |place| {
        let mut colors: Vec<_> = Sticker::all_on(place).map(|at| cube[at]).collect();
        colors.sort();
        colors
    };
    Cubelet::all().filter(|&place| Sticker::all_on(place).all(matches)).map(colors).collect()
}

fn shorter(review: &Review, stage: usize) -> Option<String> {
    review.stages[stage].shorter.as_deref().map(spell)
}

#[test]
fn a_detour_is_pointed_out_and_a_shortest_way_is_not() {
    let pairs = "U' L' U L | U2 U' R U' R' | y U2 R U' R' R U2 R' | R' U R";
    let review = of_solve(&format!("x2 | F D2 D' R' F | {pairs} | {SUNE} | {T_PERM}"));
    assert_eq!(turns(review.stages[1].shorter.as_ref().unwrap()), 4);
    assert_eq!(shorter(&review, 2), None);
    assert_eq!(shorter(&review, 3).unwrap(), "U R U' R'");
    assert_eq!(shorter(&review, 4).unwrap(), "y U2 R U R'");
    assert!((5..8).all(|stage| shorter(&review, stage).is_none()));
}

#[test]
fn shorter_crosses_and_pairs_solve_the_same_pieces() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut advised = 0;
    for seed in 0..20 {
        let mut solution = scramble(seed)[..12].to_vec();
        for _ in 0..4 {
            let mut turn = || ["U", "U2", "U'"][usize::from(rng.u8(..3))];
            let [a, b, c, d] = [(); 4].map(|()| turn());
            solution.extend(moves(&format!("y {a} R {b} R' {c} F' {d} F")));
        }
        solution.extend(moves(&format!("{SUNE} {T_PERM}")));
        let review = reviewed(&undoing(&solution), &solution);
        let mut cube = Facelets::solved(Size::Three).after(&undoing(&solution));
        let (first, last) = (Face::D, Face::U);
        for stage in &review.stages {
            let before = cube;
            cube = cube.after(&stage.moves);
            let Some(shorter) = &stage.shorter else { continue };
            let (theirs, ours) = (solved_pieces(cube), solved_pieces(before.after(shorter)));
            let has_partner = |piece: &Vec<Face>| {
                let sides = |piece: &Vec<Face>| {
                    Vec::from_iter(piece.iter().copied().filter(|&it| it != first))
                };
                theirs.iter().filter(|other| sides(other) == sides(piece)).count() == 2
            };
            let built = theirs.iter().filter(|piece| !piece.contains(&last) && has_partner(piece));
            assert!(built.clone().count() >= 8 && built.clone().all(|piece| ours.contains(piece)));
            assert!(turns(shorter) < turns(&stage.moves));
            let is_back = |next: &Move| next.face == Face::B;
            assert!(!stage.name.starts_with("pair") || !shorter.iter().any(is_back));
            advised += 1;
        }
    }
    assert!(advised > 50, "{advised}");
}

#[test]
fn shorter_starts_of_roux_and_zz_are_such_starts() {
    for (start, rest, goal) in [
        ("x2 | U D' B U2 U' r U' F2 R", "U R U' M' U2 r' U r", "first-block"),
        ("x2 | D B' U U' R' U F L D", "U L' U R U2 L2 U' L U L R2 U' R U R' U2 R' U R2", "eoline"),
        (
            "x2 | B U' R' F U2 F' D R R R' L' D2",
            "U L U' L' U R U2 R' U' L' U L U' R' U R",
            "eocross",
        ),
    ] {
        let solution = moves(&format!("{start} {rest} {SUNE} U M2 U M2 U2 M2 U M2"));
        let stage = reviewed(&undoing(&solution), &solution).stages.swap_remove(1);
        let shorter = stage.shorter.unwrap();
        assert!(stage.name == goal && turns(&shorter) < turns(&stage.moves));
        let cube = Facelets::solved(Size::Three).after(&undoing(&solution[1..])).after(&shorter);
        let position = solve::step::Position::new(&cube.map(Some));
        assert!(solve::step::Goal::named(goal).unwrap().is_met(&position), "{goal}");
    }
}
