//! The optimal solver's progress reports, and how they read.

use super::amounts;
use crate::texts;
use puzzle::Text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What `onProgress` is given.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ProofProgress", optional_fields)]
pub struct Progress {
    pub phase: String,
    pub fraction: Option<f64>,
    pub depth: Option<u8>,
    pub nodes: Option<f64>,
    pub rate: Option<f64>,
    pub remaining_ms: Option<f64>,
    pub elapsed_ms: Option<f64>,
    pub best: Option<Answer>,
    pub notice: Option<String>,
    pub checkpoint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "ProofAnswer")]
pub struct Answer {
    pub moves: String,
    pub optimal: bool,
}

impl Answer {
    pub fn length(&self) -> usize {
        self.moves.split_ascii_whitespace().count()
    }
}

#[derive(Debug, Serialize, TS)]
pub struct ProgressView {
    pub activity: Text,
    fraction: f64,
    pub figures: Vec<Figure>,
}

#[derive(Debug, Serialize, TS)]
pub struct Figure {
    name: Text,
    pub value: Text,
}

impl Progress {
    pub fn view(&self) -> ProgressView {
        let activity = match (self.phase.as_str(), self.depth) {
            ("search", Some(depth)) => texts::proof_searching(amounts::moves(depth.into())),
            ("tables", _) => texts::proof_building(),
            ("loading", _) => texts::proof_loading(),
            ("saving", _) => texts::proof_saving(),
            ("copying", _) => texts::proof_copying(),
            ("waiting", _) => texts::proof_waiting(),
            _ => texts::proof_starting(),
        };
        let figure =
            |name, value: Option<Text>| Figure { name, value: value.unwrap_or("…".into()) };
        let figures = vec![
            figure(texts::proof_nodes(), self.nodes.map(amounts::count)),
            figure(texts::proof_rate(), self.rate.map(amounts::count)),
            figure(texts::proof_time_left(), self.remaining_ms.map(amounts::about)),
        ];
        ProgressView {
            activity,
            fraction: self.fraction.unwrap_or_default(),
            figures: if self.depth.is_some() { figures } else { Vec::new() },
        }
    }
}
