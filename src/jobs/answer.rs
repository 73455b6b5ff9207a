//! What a job reports, in the form that JavaScript sees.

use crate::{Scramble, algorithms, big, circuit, lesson, optimal, pll, review, search, texts};
use puzzle::cube::{Turn, spell};
use puzzle::mask::WHOLE;
use puzzle::{Code, Error};
use serde::Serialize;
use solve::optimal::Faces;
use ts_rs::TS;

/// The value that a call resolves to.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "JobAnswer")]
pub enum Answer {
    Solution(Solution),
    Scramble(Scramble),
    Optimal(optimal::Answer),
    Algorithms(algorithms::Answer),
    Pll(pll::Answer),
    Circuit(circuit::Answer),
    Search(search::Found),
    Lesson(lesson::Lesson),
    Review(review::Review),
    BigTables(big::Tables),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "JobSolution")]
pub struct Solution {
    pub moves: String,
    pub length: usize,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "JobStage")]
pub struct Stage {
    #[ts(as = "StageName")]
    pub name: &'static str,
    pub moves: String,
}

/// To TypeScript, the names that the methods give their stages.
struct StageName;

impl TS for StageName {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name() -> String {
        let names = solve::staged::stage_names().chain([WHOLE]);
        names.map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" | ")
    }

    fn inline() -> String {
        Self::name()
    }

    fn inline_flattened() -> String {
        Self::name()
    }

    fn decl() -> String {
        format!("type StageName = {};", Self::name())
    }

    fn decl_concrete() -> String {
        Self::decl()
    }
}

impl Solution {
    pub fn new(turns: &[Turn], optimal: bool) -> Self {
        Self { optimal, ..Self::in_stages(&[(WHOLE, turns)]) }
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

pub fn none_within(max_length: usize) -> Error {
    Error::new(Code::NoSolution, texts::none_within(max_length))
}

pub fn none_in(faces: Faces) -> Error {
    let letters: String = faces.iter().map(|face| face.letter()).collect();
    Error::new(Code::NoSolution, texts::not_in_faces(letters))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "JobPhase")]
pub enum Phase {
    Tables,
    #[default]
    Search,
    Waiting,
}

/// News of a job that is still working. It fills in what applies.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JobProgress", optional_fields)]
pub struct Progress {
    pub phase: Phase,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining_ms: Option<f64>,
    /// How long the call had run when this was made, which may be well before it is read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elapsed_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<String>,
    /// The solutions that a search has found since its last report.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<Vec<String>>,
}
