mod advice;
mod own;
mod stages;
mod strange;

use crate::{Review, Reviewer, title};
use puzzle::cube::{Face, Layers, Move, undoing};
use puzzle::notation::read_moves;
use solve::step::Tables;
use std::rc::Rc;

thread_local! {
    static TABLES: Rc<Tables> = Rc::default();
}

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SUNE: &str = "R U R' U R U2 R'";
/// The first two layers of three solves, each of whose stages keeps the ones before.
const CFOP: &str =
    "x2 y | D R' F D2 L B2 | U R U' R' | y U L U' L' | R' U2 R U R' U' R | y U2 L' U L U L' U' L";
const ROUX: &str = "z y | D' B r U' F2 | U R U' M' U2 r' U r U R U' R'";
const ZZ: &str = "x' | D B' R' U F L D | U L' U R U2 L2 U' L U L | R2 U' R U R' U2 R' U R2";

/// Whatever the moves, they come back whole, in stages that have titles.
fn reviewed(scramble: &[Move], solution: &[Move]) -> Review {
    let mut reviewer = TABLES.with(|tables| Reviewer::new(tables, scramble, solution));
    let review = std::iter::repeat_with(|| reviewer.advance()).flatten().next().unwrap();
    assert!(review.stages.iter().flat_map(|stage| &stage.moves).eq(solution));
    assert!(review.stages.iter().all(|stage| title(stage.name).is_some()));
    assert_eq!(review.stages[0].name, "hold");
    review
}

/// A bar ends a stage.
fn moves(text: &str) -> Vec<Move> {
    read_moves(&text.replace('|', " ")).unwrap().moves
}

fn of_solve(text: &str) -> Review {
    reviewed(&undoing(&moves(text)), &moves(text))
}

fn names(review: &Review) -> String {
    review.stages.iter().map(|stage| stage.name).collect::<Vec<_>>().join(" ")
}

fn scramble(seed: u64) -> Vec<Move> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut face = 0;
    let turn = |_| {
        face = (face + rng.u8(1..6)) % 6;
        Move::new(Face::ALL[usize::from(face)], Layers::Outer, [1, 2, -1][usize::from(rng.u8(..3))])
    };
    (0..100).map(turn).collect()
}
