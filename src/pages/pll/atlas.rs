//! The 21 cases: a tile for each, and one of them in full.

use super::algorithms::{Algorithm, algorithms};
use super::diagram::last_layer;
use super::stickers;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Size, Turn, invert, spell};
use serde::{Deserialize, Serialize};
use solve::explore::pll::{self, Case};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AtlasMessage")]
pub enum Message {
    Case(usize),
    Algorithm(usize),
}

#[derive(Clone, Serialize, TS)]
#[ts(rename = "AtlasEntry")]
pub struct Entry {
    pub name: &'static str,
    pub diagram: String,
    pub cycles: Text,
    chance: Text,
    /// The chance, with the count that it comes from.
    frequency: Text,
    pub stickers: String,
    pub setup: String,
    pub algorithms: Vec<Algorithm>,
}

#[derive(Serialize, TS)]
#[ts(rename = "AtlasView")]
pub struct View<'a> {
    cases: &'a [Entry],
    /// The index of the case that is shown.
    case: usize,
    /// The index, among that case's algorithms, of the one that plays.
    algorithm: usize,
}

pub struct Atlas {
    pub entries: Vec<Entry>,
    case: usize,
    algorithm: usize,
}

impl Atlas {
    pub fn new() -> Self {
        let all = pll::permutations().len();
        let entry = |case: &Case| {
            let members = pll::class(case.cube).len();
            Entry {
                name: case.name,
                diagram: last_layer(case.cube),
                cycles: super::cycles(case.cube),
                chance: texts::pll_chance(all / members),
                frequency: texts::pll_frequency(all / members, members, all),
                stickers: stickers(case.cube, Size::Three),
                setup: spell(&invert(&Turn::sequence(case.shortest).unwrap_or_default())),
                algorithms: algorithms(case, case.cube),
            }
        };
        Self { entries: Case::all().iter().map(entry).collect(), case: 0, algorithm: 0 }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Case(index) => self.case = index.min(self.entries.len() - 1),
            Message::Algorithm(index) => {
                self.algorithm = index.min(self.entries[self.case].algorithms.len() - 1);
            }
        }
    }

    pub fn view(&self) -> View<'_> {
        View { cases: &self.entries, case: self.case, algorithm: self.algorithm }
    }
}
