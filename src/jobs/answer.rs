//! What a job reports, in the form that JavaScript sees.

use puzzle::cube::{Turn, spell};
use serde::Serialize;

/// The value that a call resolves to.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Solution(Solution),
    Optimal(super::optimal::Reply),
    Scramble { moves: String, facelets: String },
    Text(String),
    Index(usize),
    Census { moves: usize, distinct: usize, closed: bool },
    Cases(Vec<super::pll::Entry>),
    Identity(Option<super::pll::Identity>),
}

/// Moves that solve a cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Face turns, written as `R U2 F'`.
    pub moves: String,
    /// How many moves there are, counting a half turn as one.
    pub length: usize,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
    /// The same moves in parts: seven for the staged method, otherwise one named `solution`.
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
    pub(crate) fn new(turns: &[Turn], optimal: bool) -> Self {
        Self { optimal, ..Self::in_stages(&[("solution", turns)]) }
    }

    pub(crate) fn in_stages(stages: &[(&'static str, &[Turn])]) -> Self {
        let turns: Vec<Turn> = stages.iter().flat_map(|(_, turns)| *turns).copied().collect();
        Self {
            moves: spell(&turns),
            length: turns.len(),
            optimal: turns.is_empty(),
            stages: stages
                .iter()
                .map(|&(name, turns)| Stage { name, moves: spell(turns) })
                .collect(),
        }
    }
}

/// News of a job that is still working. It fills in what applies.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Progress {
    /// `tables`, `search` or `waiting`.
    pub phase: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fraction: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Solution>,
    /// Nodes a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<f64>,
    /// An estimate of the time that this depth still needs.
    #[serde(rename = "remainingMs", skip_serializing_if = "Option::is_none")]
    pub remaining_ms: Option<f64>,
    /// How long the call had run when this was made, which may be well before it is read.
    #[serde(rename = "elapsedMs", skip_serializing_if = "Option::is_none")]
    pub elapsed_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<String>,
}
