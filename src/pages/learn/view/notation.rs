//! The first lesson: the parts of a cube, and the letters for its turns.

use super::parts::{Button, HALF_TURN, Turn, both_ways, layer_turns, turns};
use crate::learn::LearnPage;
use crate::learn::message::Part;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Face, Layers, Size};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "LearnNotation")]
pub struct Notation {
    parts: Vec<PartButton>,
    /// Of the part that is lit.
    about: Option<Text>,
    pad: Vec<Turn>,
    /// The turn just made.
    turned: Option<Turn>,
    onward: Button,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnPartButton")]
struct PartButton {
    part: Part,
    name: Text,
    is_lit: bool,
}

fn name_and_about(part: Part, size: Size) -> (Text, Text) {
    match part {
        Part::Centers => (texts::learn_centers(), texts::learn_about_centers()),
        Part::Edges => (texts::learn_edges(), texts::learn_about_edges()),
        Part::Corners => (texts::learn_corners(), texts::learn_about_corners()),
        Part::Layer => (texts::learn_layer(), texts::learn_about_layer(size.width())),
    }
}

impl LearnPage {
    pub(super) fn notation(&self) -> Notation {
        let size = self.saved.size;
        let parts: &[Part] = match size {
            Size::Two => &[Part::Corners, Part::Layer],
            Size::Three => &[Part::Centers, Part::Edges, Part::Corners, Part::Layer],
        };
        let button = |&part: &Part| PartButton {
            part,
            name: name_and_about(part, size).0,
            is_lit: self.part == Some(part),
        };
        Notation {
            parts: parts.iter().map(button).collect(),
            about: self.part.map(|part| name_and_about(part, size).1),
            pad: turns(
                &[layer_turns(), both_ways(Face::U, Layers::Whole).into(), vec![HALF_TURN]]
                    .concat(),
            ),
            turned: self.turned.map(Turn::from),
            onward: self.next_chapter(),
        }
    }
}
