//! The review of a solve: its text, what the module makes of it, and what is being played.

mod asides;
mod reconstruction;
mod view;

pub use view::View;

use super::address::{linked_review, put_text};
use super::calls::{Call, Calls, Effect, News, Reviewed};
use super::reading::moves_in;
use crate::record::Record;
use puzzle::Text;
use puzzle::cube::{Move, spell};
use puzzle::notation::linked_texts;
use reconstruction::Reconstruction;
use serde::Deserialize;
use ts_rs::TS;

/// The two boxes.
const SCRAMBLE: usize = 0;
const SOLVE: usize = 1;

/// A CFOP solve with a roundabout cross and pairs.
const EXAMPLE: [&str; 2] = [
    "B D2 L B2 L' U F U F D B2 D' R2 U' R2 D' L2 D B2 L2",
    "z2 // inspection
F R' D L2 D' B2 R' D2 // cross
U R U' R' // first pair
U' L' U L U2 L' U L // second pair
y U R' U R U' R' U' R // third pair
U2 R U R' U R U' R' // fourth pair
U R U R' U R U2 R' // Sune
R U R' U' R' F R2 U' R' U' R U R' F' U' // T perm",
];

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewMessage")]
pub enum Message {
    Scramble(String),
    Solve(String),
    Example,
    /// Brings back the texts that a link replaced.
    PutBack,
    /// To the cube after so many moves of the solve.
    Seek(usize),
    /// Plays the shorter way through that stage.
    Shorter(usize),
}

#[derive(Default)]
pub struct Review {
    scramble: String,
    solve: String,
    /// What the boxes held before a link filled them.
    replaced: Option<[String; 2]>,
    reconstruction: Reconstruction,
    mistake: Option<Text>,
    reviewed: Option<Reviewed>,
    /// The stage whose shorter way is on show, in place of the solve.
    detour: Option<usize>,
    pub current: Option<usize>,
    pub call: Call,
}

impl Review {
    pub fn update(&mut self, message: Message, calls: &mut Calls) {
        match message {
            Message::Scramble(text) => self.enter([text, self.solve.clone()], SCRAMBLE, calls),
            Message::Solve(text) => self.enter([self.scramble.clone(), text], SOLVE, calls),
            Message::Example => self.set(EXAMPLE.map(String::from), calls),
            Message::PutBack => {
                self.replaced.take().into_iter().for_each(|texts| self.set(texts, calls));
            }
            Message::Seek(index) => {
                self.detour = None;
                calls.effects.push(Effect::Seek { index: index.min(self.moves().len()) });
            }
            Message::Shorter(stage) => {
                self.detour = self.shorter(stage).map(|_| stage);
                calls.effects.extend(self.detour.map(|_| Effect::Play));
            }
        }
    }

    /// A link in either box gives way to its texts, so that they can be read and changed.
    fn enter(&mut self, typed: [String; 2], at: usize, calls: &mut Calls) {
        let own = linked_review(&typed[at]).map(|record| texts_of(&record));
        let Some(linked) = own.or_else(|| linked_texts(&typed[at])?.ok()) else {
            return self.set(typed, calls);
        };
        let (old, other) = ([self.scramble.clone(), self.solve.clone()], 1 - at);
        let new = match linked {
            [only, none] if none.is_empty() => [only, old[SOLVE].clone()],
            [none, only] if none.is_empty() && at == SOLVE => [old[SCRAMBLE].clone(), only],
            [none, only] if none.is_empty() => [only, old[SOLVE].clone()],
            both => both,
        };
        if !old[other].trim().is_empty() && old[other] != new[other] {
            self.replaced = Some(old);
        }
        self.set(new, calls);
    }

    /// A change of the comments alone keeps the review.
    fn set(&mut self, [scramble, solve]: [String; 2], calls: &mut Calls) {
        let read = Reconstruction::read(&scramble, &solve);
        (self.scramble, self.solve, self.mistake) = (scramble, solve, read.as_ref().err().cloned());
        let old = std::mem::replace(&mut self.reconstruction, read.unwrap_or_default());
        let Reconstruction { scramble, solve, .. } = &self.reconstruction;
        if self.reviewed.is_some() && (&old.scramble, &old.solve.moves) == (scramble, &solve.moves)
        {
            return;
        }
        (self.reviewed, self.detour) = (None, None);
        self.call.cancel(calls);
        if !scramble.is_empty() && !solve.moves.is_empty() {
            let (scramble, solution) = (spell(scramble), spell(&solve.moves));
            self.call.make(calls, |ticket| Effect::Review { ticket, scramble, solution });
        }
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Reviewed(reviewed) => self.reviewed = Some(reviewed),
            News::Failed(reason) => self.mistake = Some(reason.into()),
            _ => return,
        }
        self.call.end();
    }

    fn moves(&self) -> &[Move] {
        &self.reconstruction.solve.moves
    }

    /// The solve's moves before a stage, and the shorter way through it.
    fn shorter(&self, stage: usize) -> Option<[Vec<Move>; 2]> {
        let stages = &self.reviewed.as_ref()?.stages;
        let shorter = moves_in(stages.get(stage)?.shorter.as_ref()?);
        Some([stages[..stage].iter().flat_map(|stage| moves_in(&stage.moves)).collect(), shorter])
    }

    pub fn write(&self, record: &mut Record) {
        put_text(record, "scramble", &self.scramble);
        put_text(record, "solve", &self.solve);
    }

    pub fn restore(&mut self, record: &Record, calls: &mut Calls) {
        self.set(texts_of(record), calls);
    }
}

fn texts_of(record: &Record) -> [String; 2] {
    ["scramble", "solve"].map(|name| record.get(name).unwrap_or_default().into())
}
