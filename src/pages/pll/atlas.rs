//! The 21 cases: a tile for each, and one of them in full.

use super::algorithms::{Algorithm, algorithms};
use super::diagram::last_layer;
use super::stickers;
use puzzle::cube::{Size, Turn, invert, spell};
use serde::{Deserialize, Serialize};
use solve::explore::pll::{self, Case};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Case(usize),
    Algorithm(usize),
}

#[derive(Clone, Serialize)]
pub struct Entry {
    pub name: &'static str,
    pub diagram: String,
    pub cycles: String,
    pub chance: String,
    members: usize,
    pub stickers: String,
    pub setup: String,
    pub algorithms: Vec<Algorithm>,
}

/// One of several things that can be picked.
#[derive(Serialize)]
pub struct Choice<T> {
    index: usize,
    chosen: bool,
    item: T,
}

pub fn choices<T>(items: &[T], chosen: usize) -> Vec<Choice<&T>> {
    items
        .iter()
        .enumerate()
        .map(|(index, item)| Choice { index, chosen: index == chosen, item })
        .collect()
}

#[derive(Serialize)]
pub struct View<'a> {
    cases: Vec<Choice<&'a Entry>>,
    pub shown: &'a Entry,
    algorithms: Vec<Choice<&'a Algorithm>>,
    pub playing: Option<&'a Algorithm>,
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
                chance: format!("1 in {}", all / members),
                members,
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
            Message::Algorithm(index) => self.algorithm = index,
        }
    }

    pub fn view(&self) -> View<'_> {
        let shown = &self.entries[self.case];
        View {
            cases: choices(&self.entries, self.case),
            shown,
            algorithms: choices(&shown.algorithms, self.algorithm),
            playing: shown.algorithms.get(self.algorithm),
        }
    }
}
