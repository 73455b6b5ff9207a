//! The page's element, and the buttons that step through its moves.

use super::parts::{Turn, turns, words};
use crate::learn::LearnPage;
use crate::learn::address::Address;
use crate::learn::cubes::LAST;
use crate::learn::marks::Marks;
use crate::learn::message::Part;
use crate::learn::practice::{Course, Hands, Hint, Practice};
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cubelet, Face};
use serde::Serialize;
use ts_rs::TS;
use ui::editor::css;

/// The element's properties, but for its cube and moves.
#[derive(Serialize, TS)]
#[ts(rename = "LearnCube")]
pub struct Cube {
    colors: String,
    highlight: String,
    outline: String,
    camera: String,
    turnable: bool,
    hints: bool,
    arrow: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnPlayer")]
pub struct Player {
    caption: Text,
    moves: Vec<Turn>,
    position: usize,
    is_playing: bool,
}

fn names(pieces: &[Cubelet]) -> String {
    pieces.iter().map(|piece| piece.name()).collect::<Vec<_>>().join(" ")
}

fn is_in(part: Part, piece: Cubelet) -> bool {
    match part {
        Part::Centers => piece.is_center(),
        Part::Edges => piece.is_edge(),
        Part::Corners => piece.is_corner(),
        Part::Layer => piece.is_on(LAST),
    }
}

fn hinted(practice: &Practice) -> Marks {
    let now = practice.now();
    let is_hinted = practice.hint >= Some(Hint::Piece) && !practice.is_reached();
    match now.course {
        Course::Planned(next) if is_hinted => {
            let mut marks = now.plan.marks(now.position);
            // Part of the way through a turn, its pieces are not where the plan has them.
            let ahead = now.plan.moves[now.position].rotation().then(next.inverse().rotation());
            for place in marks.outlined.iter_mut().filter(|place| next.takes(place.home())) {
                *place = place.place(ahead);
            }
            // A real cube is checked against this one, which must then show all its colours.
            marks.lit.take_if(|_| practice.hands == Hands::Real);
            marks
        }
        _ => Marks::default(),
    }
}

impl LearnPage {
    fn marks(&self) -> Marks {
        let (size, position) = (self.saved.size, self.playback.position);
        match (self.practice(), self.example(), self.saved.address, self.part) {
            (Some(practice), ..) => hinted(practice),
            (_, Some(example), ..) if position < self.playback.moves.len() => {
                example.plan.marks(example.position + position)
            }
            // The plan has gone on to another piece, and the example has not.
            (_, Some(example), ..) => Marks {
                outlined: Vec::new(),
                ..example.plan.marks(example.position + position - 1)
            },
            (.., Address::Lesson(stage), _) => Marks::goal(stage, size),
            (.., Some(part)) => Marks::lighting(size, |piece| is_in(part, piece)),
            _ => Marks::default(),
        }
    }

    pub(super) fn cube_view(&self) -> Cube {
        let (marks, hands) = (self.marks(), self.practice().map(|practice| &practice.hands));
        let [round, up] = marks.camera;
        Cube {
            colors: Face::ALL.map(|color| css(self.palette().hue(color).rgb)).join(" "),
            highlight: names(&marks.lit_in(&self.playback.start)),
            outline: names(&marks.outlined),
            camera: format!("{round} {up}"),
            turnable: self.saved.address == Address::Notation || hands == Some(&Hands::Screen),
            hints: hands.is_some() && !self.is_watching(),
            arrow: self.is_watching(),
        }
    }

    pub(super) fn player(&self) -> Option<Player> {
        let playback = Some(&self.playback).filter(|_| self.is_watching())?;
        let end = || match self.example().and_then(|example| example.task().steps.last()) {
            Some(step) => step.after.clone(),
            None => texts::learn_scrambled(),
        };
        Some(Player {
            caption: playback.moves.get(playback.position).map_or_else(end, |&next| words(next)),
            moves: turns(&playback.moves),
            position: playback.position,
            is_playing: playback.is_playing,
        })
    }
}
