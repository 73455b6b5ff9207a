//! What a search may do in one step: a quarter turn, or a sequence known from solving by hand.

use super::pieces::{Table, table};
use puzzle::cube::{Cube, Turn};
use std::sync::LazyLock;

pub struct Action {
    pub turns: Vec<Turn>,
    /// In quarter turns.
    pub cost: u16,
    /// The rotation that each piece gets, by the one it has.
    pub effect: Table<u8>,
}

impl Action {
    fn new(turns: Vec<Turn>) -> Self {
        let made = Cube::SOLVED.after(&turns);
        Self {
            cost: turns.iter().map(|turn| if turn.is_half() { 2 } else { 1 }).sum(),
            effect: table(|cubelet, rotation| {
                rotation.then(made.rotation(cubelet.place(rotation))).index() as u8
            }),
            turns,
        }
    }
}

pub fn sequence(text: &str) -> Vec<Turn> {
    Turn::sequence(text).expect("the method's own sequences are face turns")
}

/// Turns of the bottom, which line a piece up, and then the sequences given.
fn macros(sequences: &[&str]) -> Vec<Action> {
    ["D", "D'", "D2"].iter().chain(sequences).map(|text| Action::new(sequence(text))).collect()
}

pub static QUARTER_TURNS: LazyLock<Vec<Action>> = LazyLock::new(|| {
    Turn::all().filter(|turn| !turn.is_half()).map(|turn| Action::new(vec![turn])).collect()
});

/// Each lifts an edge from the bottom into a middle slot, from one side or the other, and keeps the top.
pub static INSERTIONS: LazyLock<Vec<Action>> = LazyLock::new(|| {
    macros(&[
        "D L D' L' D' F' D F",
        "D' F' D F D L D' L'",
        "D B D' B' D' L' D L",
        "D' L' D L D B D' B'",
        "D R D' R' D' B' D B",
        "D' B' D B D R D' R'",
        "D F D' F' D' R' D R",
        "D' R' D R D F D' F'",
    ])
});

/// Each keeps the top two layers.
pub static LAST_LAYER: LazyLock<Vec<Action>> = LazyLock::new(|| {
    macros(&[
        // Flips two edges.
        "F L D L' D' F'",
        // Sune and its mirror image cycle three edges.
        "L D L' D L D2 L'",
        "R' D' R D' R' D2 R",
        // These cycle three corners.
        "D L D' R' D L' D' R",
        "R' D L D' R D L' D'",
    ])
});
