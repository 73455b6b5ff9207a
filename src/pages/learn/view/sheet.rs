//! The sheet to print: the stages, the sequences, and a key to the letters.

use super::lesson::method;
use super::parts::{HALF_TURN, Turn, layer_turns, turns};
use super::title;
use crate::learn::address::stages;
use crate::learn::cubes::Palette;
use crate::learn::examples;
use crate::texts;
use puzzle::Text;
use puzzle::cube::Size;
use serde::Serialize;
use teach::{Sequence, Stage};
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "LearnSheet")]
pub struct Sheet {
    /// Each one's title and method.
    stages: Vec<(Text, Text)>,
    sequences: Vec<Entry>,
    key: Vec<Turn>,
}

#[derive(Serialize, TS)]
#[ts(rename = "LearnSequence")]
struct Entry {
    name: Text,
    moves: Vec<Turn>,
    when: Text,
    drawing: String,
}

fn when(sequence: Sequence, palette: Palette) -> Text {
    match sequence {
        Sequence::RightHand => texts::learn_when_right_hand(palette.first()),
        Sequence::LeftHand => texts::learn_when_left_hand(palette.first()),
        Sequence::Line => texts::learn_when_line(palette.last()),
        Sequence::Hook => texts::learn_when_hook(palette.last()),
        Sequence::Swap => texts::learn_when_swap(palette.last()),
        Sequence::Carousel => texts::learn_when_carousel(palette.last()),
        Sequence::SideTwist => texts::learn_when_side_twist(palette.last()),
        Sequence::FrontTwist => texts::learn_when_front_twist(palette.last()),
    }
}

/// `None` if a cube of this size never needs the sequence.
fn entry(sequence: Sequence, size: Size, palette: Palette) -> Option<Entry> {
    // The cross borrows the hands, which are the corners' own.
    let mut examples =
        examples::all(size, palette).iter().filter(|at| at.task().case.stage() > Stage::Cross);
    Some(Entry {
        drawing: examples.find_map(|example| example.drawing_for(sequence))?,
        name: sequence.name(),
        moves: turns(&sequence.moves()),
        when: when(sequence, palette),
    })
}

pub fn sheet(size: Size, palette: Palette) -> Sheet {
    Sheet {
        stages: stages(size)
            .map(|stage| (title(stage, palette), method(stage, size, palette)))
            .collect(),
        sequences: Sequence::ALL.into_iter().filter_map(|at| entry(at, size, palette)).collect(),
        key: turns(&[layer_turns(), vec![HALF_TURN]].concat()),
    }
}
