//! Ways to solve each case, fitted with the U turns that they need.

use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cube, Turn};
use puzzle::notation::read_moves;
use serde::Serialize;
use solve::explore::pll::{Adjustment, Case};
use solve::search::Packed;
use ts_rs::TS;

/// Algorithms in wide use among speedcubers, who choose them to suit the fingers and not for length.
const POPULAR: [(&str, &str); 21] = [
    ("Aa", "x R' U R' D2 R U' R' D2 R2 x'"),
    ("Ab", "x R2 D2 R U R' D2 R U' R x'"),
    ("E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"),
    ("F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    ("Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
    ("Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
    ("Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
    ("Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
    ("H", "M2 U M2 U2 M2 U M2"),
    ("Ja", "R' U L' U2 R U' R' U2 R L"),
    ("Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
    ("Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
    ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
    ("Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
    ("Rb", "R2 F R U R U' R' F' R U2 R' U2 R"),
    ("T", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("Ua", "M2 U M U2 M' U M2"),
    ("Ub", "M2 U' M U2 M' U' M2"),
    ("V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"),
    ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"),
    ("Z", "M' U M2 U M2 U M' U2 M2"),
];

#[derive(Clone, Debug, Serialize, TS)]
pub struct Algorithm {
    /// Its kind and its length, in which neither rotations nor turns in brackets count.
    caption: Text,
    /// The U turns that fit it to the cube stand in brackets.
    pub moves: String,
}

fn fitted(kind: Text, moves: &str, cube: Packed) -> Option<Algorithm> {
    let effect = Cube::SOLVED.after(&read_moves(moves).ok()?.moves);
    let Adjustment { before, after } = Adjustment::fitting(cube, Packed::from(&effect))?;
    let bracketed = |turn: Option<Turn>| turn.map(|turn| format!("({turn})")).unwrap_or_default();
    let length = moves.split_whitespace().filter(|word| !word.starts_with(['x', 'y', 'z'])).count();
    Some(Algorithm {
        caption: texts::pll_algorithm(kind, length),
        moves: format!("{} {moves} {}", bracketed(before), bracketed(after)).trim().into(),
    })
}

/// Four solutions of `cube`, which is some member of the case's class. The popular one is first.
pub fn algorithms(case: &Case, cube: Packed) -> Vec<Algorithm> {
    let popular =
        POPULAR.iter().find(|(name, _)| *name == case.name).map_or("", |(_, moves)| moves);
    let all = [
        (texts::pll_popular(), popular),
        (texts::pll_shortest(), case.shortest),
        (texts::pll_shortest_ruf(), case.shortest_ruf),
        (texts::pll_shortest_free(), case.shortest_free),
    ];
    all.into_iter().filter_map(|(kind, moves)| fitted(kind, moves, cube)).collect()
}

/// The U turns that solve a cube which needs nothing more.
pub fn skip(cube: Packed) -> Option<Algorithm> {
    fitted(texts::pll_u_turns_alone(), "", cube)
}
