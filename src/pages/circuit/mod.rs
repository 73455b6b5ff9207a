//! The circuit page. Its player holds a few hundred moves at a time, and is reloaded as they run out.

pub mod structure;
#[cfg(test)]
mod tests;
mod view;

pub use view::View;

use super::cube_input::{CubeInput, Input};
use crate::hold::Hold;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Paint, Size, spell};
use serde::{Deserialize, Serialize};
use solve::explore::circuit::Circuit;
use std::ops::Range;
use ts_rs::TS;
use ui::editor::Draft;

/// How many moves before and after an index the player is given.
const BEHIND: usize = 20;
const AHEAD: usize = 200;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CircuitMessage")]
pub enum Message {
    Seek(f64),
    /// What is in the box for a move's number.
    Typed(String),
    Toggle,
    Step(i8),
    /// The player has made this many of its moves.
    Position(usize),
    Ended,
    Input(Input),
    Find,
    Found(usize),
    Verify,
    Verified {
        moves: usize,
        distinct: usize,
        closed: bool,
        ms: f64,
    },
    Failed(String),
    /// The site's setting, as it is saved.
    Hold(Option<String>),
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase", tag = "type")]
#[ts(rename = "CircuitEffect")]
pub enum Effect {
    Load { stickers: String, alg: String, position: usize },
    Play,
    Pause,
    Step { count: i8 },
    Find { stickers: String },
    Verify,
}

pub struct CircuitPage {
    circuit: &'static Circuit,
    /// How many moves have been made.
    index: usize,
    /// The moves that the player holds.
    window: Range<usize>,
    playing: bool,
    pub input: CubeInput,
    /// Those of the cube that was last looked for.
    colors: Option<String>,
    hold: Option<Hold>,
    found: Option<usize>,
    verdict: Option<Text>,
    bad_index: bool,
    failure: Option<String>,
    effects: Vec<Effect>,
}

impl CircuitPage {
    pub fn new() -> Self {
        let mut page = Self {
            circuit: Circuit::published(),
            index: 0,
            window: 0..0,
            playing: false,
            input: CubeInput::new(Size::Two),
            colors: None,
            hold: None,
            found: None,
            verdict: None,
            bad_index: false,
            failure: None,
            effects: Vec::new(),
        };
        page.seek(0);
        page
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Seek(index) => self.seek(index as usize),
            Message::Typed(text) => self.seek_typed(&text),
            Message::Toggle => self.set_playing(!self.playing),
            Message::Step(count) => self.step(count),
            Message::Position(made) => self.index = (self.window.start + made).min(self.window.end),
            Message::Ended if self.window.end == self.circuit.length() => self.playing = false,
            Message::Ended => self.seek(self.window.end),
            Message::Input(input) => {
                self.found = None;
                self.input.update(input);
            }
            Message::Find => self.find(),
            Message::Found(index) => {
                self.found = Some(index);
                self.set_playing(false);
                self.seek(index);
            }
            Message::Verify => {
                (self.verdict, self.failure) = (Some(texts::circuit_walking()), None);
                self.effects.push(Effect::Verify);
            }
            Message::Verified { moves, distinct, closed, ms } => {
                let verdict =
                    if closed { texts::circuit_closed } else { texts::circuit_not_closed };
                self.verdict = Some(verdict(moves, ms as usize, distinct));
            }
            Message::Hold(saved) => self.take_hold(saved.as_deref().and_then(Hold::read)),
            Message::Failed(message) => (self.verdict, self.failure) = (None, Some(message)),
        }
    }

    /// A cube that the user has entered keeps its colours.
    fn take_hold(&mut self, hold: Option<Hold>) {
        let solved = |hold: Option<Hold>| {
            Draft::new(Paint::usual(Size::Two), hold.unwrap_or_default().legend())
        };
        if *self.input.editor.draft() == solved(std::mem::replace(&mut self.hold, hold)) {
            self.input.editor.show(solved(hold));
            self.colors = None;
        }
    }

    fn seek(&mut self, index: usize) {
        self.index = index.min(self.circuit.length());
        self.bad_index = false;
        self.window =
            self.index.saturating_sub(BEHIND)..(self.index + AHEAD).min(self.circuit.length());
        let moves: Vec<_> =
            self.circuit.moves_from(self.window.start).take(self.window.len()).collect();
        self.effects.push(Effect::Load {
            stickers: self.circuit.cube_at(self.window.start).facelets(Size::Two).to_string(),
            alg: spell(&moves),
            position: self.index - self.window.start,
        });
        self.playing &= self.index < self.circuit.length();
        self.effects.extend(self.playing.then_some(Effect::Play));
    }

    /// Digits may be grouped, as the page itself writes them.
    fn seek_typed(&mut self, text: &str) {
        match read_number(text).filter(|&index| index <= self.circuit.length()) {
            Some(index) => self.seek(index),
            None => self.bad_index = true,
        }
    }

    fn set_playing(&mut self, playing: bool) {
        if playing && self.index == self.circuit.length() {
            self.seek(0);
        }
        self.playing = playing;
        self.effects.push(if playing { Effect::Play } else { Effect::Pause });
    }

    fn step(&mut self, count: i8) {
        self.set_playing(false);
        if self.index == self.window.start || self.index == self.window.end {
            self.seek(self.index);
        }
        self.effects.push(Effect::Step { count });
    }

    fn find(&mut self) {
        self.input.editor.check();
        if let Some(cube) = self.input.cube() {
            (self.colors, self.failure) = (self.input.colors(), None);
            self.effects.push(Effect::Find { stickers: cube.facelets(Size::Two).to_string() });
        }
    }
}

/// With its thousands marked as any language does. A point is such a mark only before three digits.
fn read_number(text: &str) -> Option<usize> {
    let text = text.replace(|mark: char| mark == ',' || mark.is_whitespace(), "");
    let is_whole = text.split('.').skip(1).all(|group| group.len() == 3);
    text.replace('.', "").parse().ok().filter(|_| is_whole)
}
