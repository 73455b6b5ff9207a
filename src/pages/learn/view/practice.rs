//! A practice: how it stands, the hints so far, and what the pupil can do.

use super::parts::{Button, Turn, pad, turns};
use crate::learn::address::Address;
use crate::learn::cubes::Palette;
use crate::learn::practice::{self, Course, Hands, Hint};
use crate::learn::{LearnPage, Message};
use crate::texts;
use crate::turning::{holding, scrambling};
use puzzle::Text;
use serde::Serialize;
use teach::Stage;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnPractice")]
pub struct Practice {
    mood: Mood,
    status: Text,
    hints: Vec<Text>,
    /// The last hint.
    moves: Vec<Turn>,
    /// Empty unless the pupil turns the cube on the screen.
    pad: Vec<Turn>,
    /// `None` until there is a cube to turn.
    can_undo: Option<bool>,
    onward: Option<Button>,
    others: Vec<Button>,
    failure: Option<Text>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnMood")]
enum Mood {
    Scrambling,
    Working,
    Broken,
    Reached,
}

fn working(practice: &practice::Practice) -> (Text, Button) {
    let is_real = practice.hands == Hands::Real;
    let status = match (is_real, practice.hint) {
        (true, _) => holding(&practice.palette().draft(&practice.now().cube)).unwrap_or_default(),
        (false, None) => texts::learn_your_turn(),
        (false, Some(_)) => Text::default(),
    };
    let onward = match Hint::after(practice.hint) {
        Some(hint) => Button::new(hint.question(), Message::Hint),
        None if is_real => Button::new(texts::learn_done_that(), Message::FollowHint),
        None => Button::new(texts::learn_do_it(), Message::FollowHint),
    };
    (status, onward)
}

fn broken(stage: Stage, palette: Palette) -> Text {
    texts::learn_broken(match stage {
        Stage::Hold | Stage::Cross => texts::learn_broken_cross(palette.first()),
        Stage::FirstLayer => texts::learn_broken_first_layer(),
        Stage::SecondLayer => texts::learn_broken_second_layer(),
        Stage::LastCross => texts::learn_broken_last_cross(palette.last()),
        Stage::LastEdges => texts::learn_broken_last_edges(palette.last()),
        Stage::LastCornersPlaced | Stage::LastCornersTwisted => {
            texts::learn_broken_placing(palette.last())
        }
    })
}

fn others(practice: &practice::Practice, mood: Mood) -> Vec<Button> {
    let mut buttons = match practice.hands {
        Hands::Screen => vec![
            Button::new(texts::learn_restart(), Message::Restart),
            Button::new(texts::learn_new_cube(), Message::NewCube),
            Button::new(texts::learn_use_real_cube(), Message::UseRealCube),
        ],
        _ => vec![Button::new(texts::learn_use_screen(), Message::Restart)],
    };
    if practice.hands == Hands::Real && mood == Mood::Working {
        buttons.insert(0, Button::new(texts::learn_finished(), Message::Finished));
    }
    buttons.push(Button::to(texts::learn_back_to_lesson(), Address::Lesson(practice.stage)));
    buttons
}

impl LearnPage {
    /// How to begin on a real cube, which must be read before the first turn is made.
    pub(super) fn start_of_scramble(&self) -> Option<Text> {
        let start = self.palette().draft(&self.playback.start);
        matches!(self.practice()?.hands, Hands::Scrambling { .. })
            .then(|| texts::learn_start_solved().then(scrambling(&start)))
    }

    fn standing(&self, practice: &practice::Practice) -> (Mood, Text, Option<Button>) {
        match (&practice.hands, &practice.now().course) {
            (Hands::AwaitingScramble, _) => (Mood::Scrambling, texts::learn_awaiting(), None),
            (Hands::Scrambling { moves, made }, _) => {
                let ready = Button::new(texts::learn_ready(), Message::Scrambled);
                let ready = (*made == moves.len()).then_some(ready);
                (Mood::Scrambling, texts::learn_scramble(), ready)
            }
            _ if practice.is_reached() => {
                let status = match practice.stage {
                    Stage::LastCornersTwisted => texts::learn_solved(),
                    _ => texts::learn_reached(),
                };
                (Mood::Reached, status, Some(self.next_chapter()))
            }
            (_, Course::Broken(stage)) => {
                let back = Button::new(texts::learn_go_back(), Message::GoBack);
                (Mood::Broken, broken(*stage, practice.palette()), Some(back))
            }
            _ => {
                let (status, onward) = working(practice);
                (Mood::Working, status, Some(onward))
            }
        }
    }

    pub(super) fn practice_view(&self, practice: &practice::Practice) -> Practice {
        let (mood, status, onward) = self.standing(practice);
        let (now, hint) = (practice.now(), practice.hint.filter(|_| mood == Mood::Working));
        Practice {
            mood,
            status,
            hints: now.hints(hint),
            moves: if hint == Some(Hint::Moves) { turns(&now.next_moves()) } else { Vec::new() },
            pad: if practice.hands == Hands::Screen { pad() } else { Vec::new() },
            can_undo: (mood != Mood::Scrambling).then(|| practice.acts().len() > 0),
            onward,
            others: others(practice, mood),
            failure: self.failure.clone(),
        }
    }
}
