//! Why there are 21 cases: the 288 permutations, sorted twice.

use super::atlas::{Choice, choices};
use super::diagram::last_layer;
use serde::{Deserialize, Serialize};
use solve::explore::pll;
use solve::search::Packed;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Class(usize),
}

#[derive(Serialize)]
pub struct Class {
    pub name: &'static str,
    size: usize,
    /// Its members, grouped where they differ only in the side they are seen from.
    #[serde(skip)]
    by_side: Vec<Vec<Packed>>,
}

#[derive(Serialize)]
pub struct Member {
    diagram: String,
    cycles: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    pub permutations: usize,
    pub by_side: usize,
    pub with_free_turns: usize,
    classes: Vec<Choice<&'a Class>>,
    pub shown: &'a Class,
    pub members: Vec<Vec<Member>>,
}

pub struct Derivation {
    classes: Vec<Class>,
    shown: usize,
}

impl Derivation {
    pub fn new() -> Self {
        let class = |members: &Vec<Packed>| {
            let (name, _) = pll::identify(members[0])?;
            Some(Class { name, size: members.len(), by_side: pll::classes_by_side(members) })
        };
        let mut classes: Vec<_> =
            pll::classes_with_free_turns(&pll::permutations()).iter().filter_map(class).collect();
        classes.sort_unstable_by_key(|class| class.name);
        Self { classes, shown: 0 }
    }

    pub fn update(&mut self, Message::Class(index): Message) {
        self.shown = index.min(self.classes.len() - 1);
    }

    pub fn view(&self) -> View<'_> {
        let shown = &self.classes[self.shown];
        let member =
            |&cube: &Packed| Member { diagram: last_layer(cube), cycles: super::cycles(cube) };
        View {
            permutations: self.classes.iter().map(|class| class.size).sum(),
            by_side: self.classes.iter().map(|class| class.by_side.len()).sum(),
            with_free_turns: self.classes.len(),
            classes: choices(&self.classes, self.shown),
            shown,
            members: shown.by_side.iter().map(|alike| alike.iter().map(member).collect()).collect(),
        }
    }
}
