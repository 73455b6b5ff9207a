//! Buttons and turns, which every part of the page has.

use crate::learn::Message;
use crate::learn::address::Address;
use crate::learn::cubes::{Palette, solved};
use crate::texts;
use crate::turning::turning;
use puzzle::Text;
use puzzle::cube::{Face, Layers, Move, Size};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "LearnButton")]
pub struct Button {
    label: Text,
    message: Message,
}

impl Button {
    pub fn new(label: Text, message: Message) -> Self {
        Self { label, message }
    }

    pub fn to(label: Text, address: Address) -> Self {
        Self::new(label, Message::Visit(address.to_string()))
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnTurn")]
pub struct Turn {
    name: String,
    /// The pupil learns no letters for turning the whole cube.
    is_whole: bool,
    words: Text,
}

impl From<Move> for Turn {
    fn from(next: Move) -> Self {
        Self { name: next.to_string(), is_whole: next.layers == Layers::Whole, words: words(next) }
    }
}

/// A letter means the same on any cube, so its words name no centre. A 2x2x2 has none.
pub fn words(next: Move) -> Text {
    texts::learn_turn(turning(next, &Palette::default().draft(&solved(Size::Two))))
}

pub fn turns(moves: &[Move]) -> Vec<Turn> {
    moves.iter().map(|&next| next.into()).collect()
}

/// Each layer that the method turns, both ways.
pub fn layer_turns() -> Vec<Move> {
    let faces = [Face::L, Face::U, Face::F, Face::D, Face::R];
    faces.map(|face| both_ways(face, Layers::Outer)).concat()
}

pub fn both_ways(face: Face, layers: Layers) -> [Move; 2] {
    [1, -1].map(|quarters| Move::new(face, layers, quarters))
}

/// The buttons that turn a cube: its layers, and then all of it.
pub fn pad() -> Vec<Turn> {
    let whole = [Face::U, Face::R].map(|face| both_ways(face, Layers::Whole)).concat();
    turns(&[layer_turns(), whole].concat())
}

/// The one half turn in the sequences.
pub const HALF_TURN: Move = Move { face: Face::U, layers: Layers::Outer, quarters: 2 };
