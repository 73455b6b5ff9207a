//! What the circuit page shows of the move that comes next.

use super::CircuitPage;
use super::structure::name;
use crate::hold::Hold;
use crate::texts;
use puzzle::Text;
use serde::Serialize;
use solve::explore::circuit::Level;
use ts_rs::TS;

/// How many parts are shown on each side of the one being played.
const NEIGHBOURS: usize = 14;

/// One definition on the path, with the part that is being played picked out.
#[derive(Serialize, TS)]
#[ts(rename = "CircuitLine")]
pub struct Line {
    pub name: String,
    before: String,
    pub current: String,
    after: String,
    place: Text,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CircuitView")]
pub struct View {
    pub index: usize,
    length: usize,
    made: Text,
    spoken: Text,
    pub playing: bool,
    at_start: bool,
    at_end: bool,
    pub bad_index: bool,
    pub path: Vec<Line>,
    pub colors: Option<String>,
    pub found: Option<Text>,
    verdict: Option<Text>,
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
            place: texts::circuit_place(level.position + 1, parts),
        }
    }

    pub fn view(&self) -> View {
        let length = self.circuit.length();
        let found = |index| match index {
            0 => texts::circuit_found_solved(length),
            _ => texts::circuit_found(index, length - index),
        };
        View {
            index: self.index,
            length,
            made: texts::circuit_count(self.index),
            spoken: texts::circuit_moves_made(self.index),
            playing: self.playing,
            at_start: self.index == 0,
            at_end: self.index == length,
            bad_index: self.bad_index,
            path: self
                .circuit
                .path_to(self.index)
                .into_iter()
                .map(|level| self.line(level))
                .collect(),
            colors: self.colors.clone().or(self.hold.map(Hold::colors)),
            found: self.found.map(found),
            verdict: self.verdict.clone(),
            failure: self.failure.clone(),
        }
    }
}
