//! The published form of a solution, which stays as it is when that of the jobs changes.

use serde::Serialize;

/// Moves that solve a cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Face turns, written as `R U2 F'`. A big cube also has such as `3Rw` and `5R`.
    pub moves: String,
    /// How many moves there are, counting a half turn as one.
    pub length: usize,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
    /// The same moves in parts: seven for the staged method, the phases of a cube from 4x4x4 to
    /// 7x7x7, and otherwise one named `solution`.
    pub stages: Vec<Stage>,
}

/// A named part of a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// What holds when the moves end, such as `top-edges`.
    pub name: &'static str,
    /// Face turns, perhaps none.
    pub moves: String,
}

impl Solution {
    pub(crate) fn new(jobs::Solution { moves, length, optimal, stages }: jobs::Solution) -> Self {
        let stage = |jobs::Stage { name, moves }| Stage { name, moves };
        Self { moves, length, optimal, stages: stages.into_iter().map(stage).collect() }
    }
}
