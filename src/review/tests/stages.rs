//! Solves as people make them. Each is written with its bars where its stages should end.

use super::*;
use crate::reading::turns;
use puzzle::cube::{Rotation, spell};

const CFOP_STAGES: &str = "hold cross pair-1 pair-2 pair-3 pair-4 oll pll";
const CROSS: &str = "x2 | D R' F D2 L B2";
const LAST_LAYER: &str = "F R U R' U' F' | U R U R' U' R' F R2 U' R' U' R U R' F'";

#[track_caller]
fn assert_split(text: &str, method: &str, stages: &str) -> Review {
    let review = of_solve(text);
    assert_eq!((review.solved, review.method, &*names(&review)), (true, Some(method), stages));
    let found: Vec<_> = review.stages.iter().map(|stage| spell(&stage.moves)).collect();
    assert_eq!(found, text.split('|').map(|stage| spell(&moves(stage))).collect::<Vec<_>>());
    review
}

fn cases(review: &Review) -> Vec<&str> {
    review.stages.iter().filter_map(|stage| stage.case).collect()
}

#[test]
fn cfop_has_its_cases_named() {
    let review = assert_split(&format!("{CFOP} | U {SUNE} | {T_PERM} U2"), "cfop", CFOP_STAGES);
    assert_eq!(cases(&review), ["1", "1", "18", "9", "27", "T"]);
}

#[test]
fn pairs_that_come_together_leave_a_stage_empty() {
    let xcross = "| U' L' U L | R' U R | U L U' L'";
    assert_split(&format!("{CROSS} | {xcross} | {LAST_LAYER}"), "cfop", CFOP_STAGES);
    let two = "U R U' R' | U' L' U L | U R' U2 L U' L' R |";
    let review = assert_split(&format!("{CROSS} | {two} | {LAST_LAYER}"), "cfop", CFOP_STAGES);
    assert_eq!(review.stages[4].case, None);
}

#[test]
fn the_bottom_may_be_turned_for_a_pair() {
    let keyhole = "U' D R U R' D' | U' L' U L | R' U R | U L U' L'";
    assert_split(&format!("{CROSS} | {keyhole} | {LAST_LAYER}"), "cfop", CFOP_STAGES);
    let pseudo = "U' L' U L | U L U' L' | U D' R U' R' D | U' D R' U R D'";
    assert_split(&format!("{CROSS} | {pseudo} | {LAST_LAYER}"), "cfop", CFOP_STAGES);
}

#[test]
fn last_layers_of_one_look_or_four_have_the_same_two_stages() {
    let a_perm = "x R' U R' D2 R U' R' D2 R2 x'";
    for last_layer in [
        &format!("F R U R' U' F' U {SUNE} | {a_perm} U M2 U M2 U2 M2 U M2 U'"),
        "U R' U' R U' R' U2 R2 U R' U R U2 R' U' F R U R' U' F' U R2 D' R U' R' D R U R U2 |",
        &format!("{SUNE} | U2"),
        &format!("| {T_PERM}"),
        "| U",
        &format!("x' R U R' D R U' R' D' x | {a_perm} y"),
    ] {
        assert_split(&format!("{CFOP} | {last_layer}"), "cfop", CFOP_STAGES);
    }
}

#[test]
fn roux_leaves_the_middle_slice_free() {
    let stages = "hold first-block second-block cmll lse";
    let end = format!("{SUNE} | U M' U M U2 M' U M2 U' M U2");
    assert_eq!(cases(&assert_split(&format!("{ROUX} | {end}"), "roux", stages)), ["s left bar"]);
    assert_split(&format!("y | D' B r U' x' U L' | U R U' M' U2 r' U r | {end}"), "roux", stages);
}

#[test]
fn zz_is_in_blocks_or_in_pairs() {
    let end = format!("U {SUNE} | {T_PERM}");
    let review =
        assert_split(&format!("{ZZ} | {end}"), "zz", "hold eoline left-block right-block ocll pll");
    assert_eq!(cases(&review), ["27", "T"]);
    let mirrored = "| D' B L U' F' R' D' | U' R U' L' U2 R2 U R' U' R' | L2 U L' U' L U2 L U' L2";
    assert_split(
        &format!("{mirrored} | {end}"),
        "zz",
        "hold eoline right-block left-block ocll pll",
    );
    let pairs = "z2 | B U' R' F U2 F' D R L' D2 | U L U' L' | U R U2 R' | U' L' U L | U' R' U R";
    assert_split(
        &format!("{pairs} | {end}"),
        "zz",
        "hold eocross pair-1 pair-2 pair-3 pair-4 ocll pll",
    );
}

#[test]
fn a_shortest_cross_that_orients_the_edges_is_luck() {
    let pairs = "U L U' L' | U R U2 R' | U' L' U L | U' R' U R";
    assert_split(&format!("z2 | F R' D L | {pairs} | U {SUNE} | {T_PERM}"), "cfop", CFOP_STAGES);
}

#[test]
fn a_beginner_may_twist_the_corners_before_moving_them() {
    let corners = "R U R' U' y R U R' U' y R U R' U' y U R U R' U'";
    let edges = ["U R U' R' U' F' U F"; 4].join(" y ");
    let solve = format!("{CROSS} | {corners} | {edges} | F R U R' U' F' | U {SUNE} | {T_PERM}");
    assert_split(&solve, "beginner", "hold cross first-layer second-layer last-cross ocll pll");
}

/// The same turns with rotations among them, and with wide turns for the opposite faces.
fn regripped(moves: &[Move], rng: &mut fastrand::Rng) -> Vec<Move> {
    let (mut hold, mut written) = (Rotation::IDENTITY, Vec::new());
    for next in moves {
        if rng.u8(..4) == 0 {
            written.push(Move::new(Face::ALL[usize::from(rng.u8(..6))], Layers::Whole, 1));
            hold = hold.then(written[written.len() - 1].rotation());
        }
        let mut next = Move::new(hold.carry(next.face), next.layers, next.quarters);
        if next.layers == Layers::Outer && rng.u8(..4) == 0 {
            next = Move::new(next.face.opposite(), Layers::Wide, next.quarters);
            hold = hold.then(next.rotation());
        }
        written.push(next);
    }
    written
}

#[test]
fn it_does_not_matter_how_the_cube_is_held() {
    let outline = |review: Review| {
        let stages = review.stages.iter().map(|stage| (turns(&stage.moves), stage.case));
        (review.solved, review.method, stages.collect::<Vec<_>>())
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let ends = [(CFOP, T_PERM), (ROUX, "U M' U M U2 M2"), (ZZ, T_PERM)];
    for (start, end) in ends {
        let solution = moves(&format!("{start} U {SUNE} {end}"));
        let scramble = undoing(&solution);
        let plain = outline(reviewed(&scramble, &solution));
        for _ in 0..24 {
            let solution = regripped(&solution, &mut rng);
            let found = outline(reviewed(&scramble, &solution));
            assert_eq!(found, plain, "{}", spell(&solution));
        }
    }
}
