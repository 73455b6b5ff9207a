//! The tables of a size, as parts that a program may store between its runs. A part is a phase's.

use super::{phases, plan, shelf};
use crate::shell;
use puzzle::Puzzle;

pub use shelf::{FORMAT, load};

/// The parts that this size needs, and that are not yet in use.
pub fn missing(puzzle: Puzzle) -> Vec<u8> {
    let steps = shell::size(puzzle).into_iter().flat_map(|shell| plan::steps(shell.width()));
    let mut parts: Vec<u8> = steps.map(|it| it.kind.number()).collect();
    parts.sort_unstable();
    parts.dedup();
    parts.retain(|&part| phases::built(part).is_none());
    parts
}

/// The bytes to give [`load`], if the part is in use.
pub fn stored(part: u8) -> Option<Vec<u8>> {
    phases::built(part).map(|_| shelf::stored(part))
}
