//! A stage's lesson: its goal, its cases, and the steps of the one that is chosen.

use super::parts::Button;
use crate::learn::address::Address;
use crate::learn::cubes::Palette;
use crate::learn::drawing::drawing;
use crate::learn::examples::{self, Example};
use crate::learn::marks::Marks;
use crate::learn::showing::goal;
use crate::learn::{LearnPage, Message};
use crate::texts;
use puzzle::Text;
use puzzle::cube::Size;
use serde::Serialize;
use teach::{Case, Sequence, Stage};
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "LearnLesson")]
pub struct Lesson {
    method: Text,
    tiles: Vec<Tile>,
    steps: Vec<Step>,
    onward: Button,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnTile")]
struct Tile {
    button: Button,
    drawing: String,
    /// Its sequences, by name.
    remedy: Text,
    is_chosen: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnStep")]
struct Step {
    /// What there is to see, if that is news.
    look: Text,
    action: Text,
    /// Which of the player's moves are its own.
    moves: [usize; 2],
}

/// The whole of a stage in a few lines.
pub fn method(stage: Stage, size: Size, palette: Palette) -> Text {
    match stage {
        Stage::Hold | Stage::Cross => texts::learn_method_cross(palette.first()),
        Stage::FirstLayer => texts::learn_method_first_layer(size.width(), palette.first()),
        Stage::SecondLayer => texts::learn_method_second_layer(palette.last(), palette.first()),
        Stage::LastCross => texts::learn_method_last_cross(palette.last()),
        Stage::LastEdges => texts::learn_method_last_edges(palette.last()),
        Stage::LastCornersPlaced => texts::learn_method_placing(size.width()),
        Stage::LastCornersTwisted => texts::learn_method_twisting(palette.last()),
    }
}

fn case_name(case: Case, palette: Palette) -> Text {
    use Case::*;
    match case {
        CrossEdgeUp | CornerUp => texts::learn_case_up(palette.first()),
        CrossEdgeOut => texts::learn_case_out(palette.first()),
        CrossEdgeBesideHome => texts::learn_case_beside_home(),
        CrossEdgeInMiddle => texts::learn_case_in_middle(),
        CrossEdgeInBottom | CornerStuck => texts::learn_case_in_bottom(),
        CornerRight => texts::learn_case_right(palette.first().capitalized()),
        CornerFront => texts::learn_case_front(palette.first().capitalized()),
        EdgeGoesRight => texts::learn_case_goes_right(),
        EdgeGoesLeft => texts::learn_case_goes_left(),
        EdgeStuck => texts::learn_case_stuck(),
        Line => texts::learn_case_line(),
        Hook => texts::learn_case_hook(),
        Dot => texts::learn_case_dot(),
        AllEdgesMatch => texts::learn_case_all_match(),
        NeighborsMatch => texts::learn_case_neighbors(),
        OppositesMatch => texts::learn_case_opposites(),
        AllCornersPlaced => texts::learn_case_all_placed(),
        OneCornerPlaced => texts::learn_case_one_placed(),
        NoCornerPlaced => texts::learn_case_none_placed(),
        TwistFromSide => texts::learn_case_twist_side(palette.last().capitalized()),
        TwistFromFront => texts::learn_case_twist_front(palette.last().capitalized()),
        TurnOver | BottomTurned | LastTurn => texts::learn_case_line_up(),
    }
}

fn remedy(example: &Example) -> Text {
    let mut sequences: Vec<Sequence> = example.sequences().collect();
    let times = sequences.len();
    sequences.dedup();
    match sequences[..] {
        [] => texts::learn_no_sequence(),
        // How many times it takes depends on the cube.
        [only] if example.task().case == Case::OneCornerPlaced => {
            texts::learn_once_or_twice(only.name())
        }
        [only] => texts::learn_times(times, only.name()),
        [first, .., last] => texts::learn_then(first.name(), last.name()),
    }
}

fn steps(example: &Example) -> Vec<Step> {
    let (task, mut end) = (example.task(), 0);
    let step = |(index, step): (usize, &teach::Step)| {
        let look = match index.checked_sub(1) {
            None => task.find.clone().then(step.look.clone()),
            Some(last) if task.steps[last].look == step.look => Text::default(),
            Some(_) => step.look.clone(),
        };
        end += step.moves.len();
        let moves = [end - step.moves.len(), end];
        Step { look, action: step.action.clone(), moves }
    };
    task.steps.iter().enumerate().map(step).collect()
}

impl LearnPage {
    pub(super) fn lesson(&self) -> Option<Lesson> {
        let (Address::Lesson(stage), size) = (self.saved.address, self.saved.size) else {
            return None;
        };
        let (chosen, palette) = (self.example().and(self.example), self.palette());
        let tile = |index, name, drawing, remedy| Tile {
            button: Button::new(name, Message::Example(index)),
            drawing,
            remedy,
            is_chosen: index == chosen,
        };
        let picture = drawing(&goal(stage, size, palette), &Marks::goal(stage, size), palette);
        let goal = tile(None, texts::learn_goal(), picture, Text::default());
        let cases = examples::of_stage(stage, size, palette).enumerate().map(|(index, example)| {
            tile(
                Some(index),
                case_name(example.task().case, palette),
                example.drawing(),
                remedy(example),
            )
        });
        Some(Lesson {
            method: method(stage, size, palette),
            tiles: [goal].into_iter().chain(cases).collect(),
            steps: self.example().map(steps).unwrap_or_default(),
            onward: Button::to(texts::learn_practise(), Address::Practice(stage)),
        })
    }
}
