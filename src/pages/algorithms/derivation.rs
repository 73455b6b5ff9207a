//! Why there are 21 cases: the 288 permutations, sorted twice.

use super::diagram::of_permutation;
use super::permutation::cycles;
use crate::hold::Hold;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Face, Size};
use serde::{Deserialize, Serialize};
use solve::explore::pll;
use solve::search::Packed;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ClassMessage")]
pub enum Message {
    Class(usize),
}

#[derive(Serialize, TS)]
#[ts(rename = "PllClass")]
pub struct Class {
    name: Text,
    size: usize,
    /// Its members, grouped where they differ only in the side they are seen from.
    #[serde(skip)]
    by_side: Vec<Vec<Packed>>,
}

#[derive(Serialize, TS)]
#[ts(rename = "PllMember")]
pub struct Member {
    diagram: String,
    cycles: Text,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DerivationView")]
pub struct View<'a> {
    pub permutations: usize,
    pub by_side: usize,
    pub with_free_turns: usize,
    classes: &'a [Class],
    /// The index of the class whose members are shown.
    shown: usize,
    heading: Text,
    pub members: Vec<Vec<Member>>,
}

pub struct Derivation {
    classes: Vec<Class>,
    shown: usize,
}

impl Derivation {
    pub fn new() -> Self {
        let with_name = |members: Vec<Packed>| Some((pll::identify(members[0])?.0, members));
        let all = pll::classes_with_free_turns(&pll::permutations());
        let mut named: Vec<_> = all.into_iter().filter_map(with_name).collect();
        named.sort_unstable_by_key(|&(name, _)| name);
        let class = |(name, members): (&str, Vec<Packed>)| Class {
            name: if name == cases::SKIP { texts::pll_skip() } else { name.into() },
            size: members.len(),
            by_side: pll::classes_by_side(&members),
        };
        Self { classes: named.into_iter().map(class).collect(), shown: 0 }
    }

    pub fn update(&mut self, Message::Class(index): Message) {
        self.shown = index.min(self.classes.len() - 1);
    }

    pub fn view(&self, hold: Hold) -> View<'_> {
        let shown = &self.classes[self.shown];
        let member = |&cube: &Packed| Member {
            diagram: of_permutation(cube, Size::Three, Face::U, hold),
            cycles: cycles(cube),
        };
        View {
            permutations: self.classes.iter().map(|class| class.size).sum(),
            by_side: self.classes.iter().map(|class| class.by_side.len()).sum(),
            with_free_turns: self.classes.len(),
            classes: &self.classes,
            shown: self.shown,
            heading: texts::pll_members(shown.size, shown.name.clone()),
            members: shown.by_side.iter().map(|alike| alike.iter().map(member).collect()).collect(),
        }
    }
}
