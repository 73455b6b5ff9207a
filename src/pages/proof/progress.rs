//! The optimal solver's progress reports, and how they read.

use super::amounts;
use serde::{Deserialize, Serialize};

/// What `onProgress` is given.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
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

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Answer {
    pub moves: String,
    pub optimal: bool,
}

impl Answer {
    pub fn length(&self) -> usize {
        self.moves.split_ascii_whitespace().count()
    }
}

#[derive(Debug, Serialize)]
pub struct ProgressView {
    pub activity: String,
    fraction: f64,
    pub figures: Vec<Figure>,
}

#[derive(Debug, Serialize)]
pub struct Figure {
    name: &'static str,
    pub value: String,
}

impl Progress {
    pub fn view(&self) -> ProgressView {
        let activity = match (self.phase.as_str(), self.depth) {
            ("search", Some(depth)) => {
                format!("Trying all sequences of {}", amounts::moves(depth.into()))
            }
            ("tables", _) => "Building the table".into(),
            ("loading", _) => "Loading the saved table".into(),
            ("saving", _) => "Saving the table".into(),
            ("copying", _) => "Copying the table to the workers".into(),
            ("waiting", _) => "Waiting for another tab or search to finish the table".into(),
            _ => "Starting".into(),
        };
        let figure =
            |name, value: Option<String>| Figure { name, value: value.unwrap_or("…".into()) };
        let figures = vec![
            figure("Nodes", self.nodes.map(amounts::count)),
            figure("Each second", self.rate.map(amounts::count)),
            figure("Left at this depth", self.remaining_ms.map(amounts::about)),
        ];
        ProgressView {
            activity,
            fraction: self.fraction.unwrap_or_default(),
            figures: if self.depth.is_some() { figures } else { Vec::new() },
        }
    }
}
