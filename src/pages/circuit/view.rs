//! What the circuit page shows of the move that comes next.

use super::structure::name;
use super::{CircuitPage, grouped};
use serde::Serialize;
use solve::explore::circuit::Level;

/// How many parts are shown on each side of the one being played.
const NEIGHBOURS: usize = 14;

/// One definition on the path, with the part that is being played picked out.
#[derive(Serialize)]
pub struct Line {
    pub name: String,
    before: String,
    pub current: String,
    after: String,
    place: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub index: usize,
    length: usize,
    made: String,
    spoken: String,
    pub playing: bool,
    toggle: &'static str,
    at_start: bool,
    at_end: bool,
    pub bad_index: bool,
    pub path: Vec<Line>,
    colors: Option<String>,
    pub found: Option<String>,
    verdict: Option<String>,
    failure: Option<String>,
}

impl CircuitPage {
    fn line(&self, level: Level) -> Line {
        let names = |from: usize, count| {
            let parts = self.circuit.parts(level.whole).skip(from).take(count);
            parts.map(|part| name(self.circuit, part)).collect::<Vec<_>>().join(" ")
        };
        let parts = self.circuit.parts(level.whole).count();
        Line {
            name: name(self.circuit, level.whole),
            before: names(
                level.position.saturating_sub(NEIGHBOURS),
                level.position.min(NEIGHBOURS),
            ),
            current: names(level.position, 1),
            after: names(level.position + 1, NEIGHBOURS),
            place: format!("{} of {}", grouped(level.position + 1), grouped(parts)),
        }
    }

    pub fn view(&self) -> View {
        let length = self.circuit.length();
        let found = |index| match index {
            0 => format!(
                "A solved cube is where the circuit starts, so all {} moves remain.",
                grouped(length)
            ),
            _ => format!(
                "Your cube comes after move {}. From there, {} moves remain.",
                grouped(index),
                grouped(length - index)
            ),
        };
        View {
            index: self.index,
            length,
            made: grouped(self.index),
            spoken: format!("{} moves made", grouped(self.index)),
            playing: self.playing,
            toggle: if self.playing { "Pause" } else { "Play" },
            at_start: self.index == 0,
            at_end: self.index == length,
            bad_index: self.bad_index,
            path: self
                .circuit
                .path_to(self.index)
                .into_iter()
                .map(|level| self.line(level))
                .collect(),
            colors: self.colors.clone(),
            found: self.found.map(found),
            verdict: self.verdict.clone(),
            failure: self.failure.clone(),
        }
    }
}
