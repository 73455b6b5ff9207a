//! Finds the method and the stages of a solve, from its moves alone: docs/review.md tells how.
//!
//! The solve is read as each method, with the cube's colours named in each of the 24 ways, and the
//! reading that brings order soonest wins.

#![cfg_attr(test, allow(clippy::unwrap_used))]

mod case;
mod name;
mod pieces;
mod read;
mod reading;
mod reviewer;
mod shorter;
#[cfg(test)]
mod tests;
mod view;

pub use name::title;
pub use reviewer::Reviewer;

use puzzle::cube::Move;

puzzle::texts!();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Whether the cube ends solved, however it is held.
    pub solved: bool,
    /// `cfop`, `roux`, `zz` or `beginner`.
    pub method: Option<&'static str>,
    /// `hold`, then each stage that was reached, then `rest` if any moves are left over.
    /// Their moves, joined, are the solution's.
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub name: &'static str,
    pub moves: Vec<Move>,
    /// The case that it began with, in the set of its kind. A skip has none.
    pub case: Option<&'static str>,
    /// Fewer turns that solve the same pieces, from the cube as it was held at the stage's start.
    pub shorter: Option<Vec<Move>>,
}
