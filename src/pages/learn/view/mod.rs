//! What the Learn page shows.

mod cube;
mod lesson;
mod notation;
mod parts;
mod practice;
mod sheet;

use super::address::Address;
use super::cubes::Palette;
use super::{LearnPage, Message};
use crate::texts;
use parts::Button;
use puzzle::Text;
use serde::Serialize;
use teach::Stage;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnView")]
pub struct View {
    address: String,
    size: usize,
    chapters: Vec<Chapter>,
    /// A title and an aim. The first lesson's are in the page's HTML.
    heading: Option<(Text, Text)>,
    /// The colours of the first and last layers.
    layers: (Text, Text),
    cube: cube::Cube,
    player: Option<cube::Player>,
    /// One of these four is there.
    notation: Option<notation::Notation>,
    lesson: Option<lesson::Lesson>,
    practice: Option<practice::Practice>,
    sheet: Option<sheet::Sheet>,
    progress: Text,
    reset: Option<Button>,
    notice: Option<Text>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LearnChapter")]
struct Chapter {
    address: String,
    name: Text,
    /// Of a stage.
    number: Option<usize>,
    is_done: bool,
    is_current: bool,
}

fn title(stage: Stage, palette: Palette) -> Text {
    stage.title(palette.first(), palette.last())
}

fn aim(stage: Stage, palette: Palette) -> Text {
    stage.aim(palette.first(), palette.last())
}

fn name(address: Address, palette: Palette) -> Text {
    match address {
        Address::Notation => texts::learn_notation(),
        Address::Lesson(stage) => title(stage, palette),
        Address::Practice(stage) => texts::learn_practice(title(stage, palette)),
        Address::Sheet => texts::learn_sheet(),
    }
}

impl LearnPage {
    pub fn view(&self) -> View {
        let (address, size, palette) = (self.saved.address, self.saved.size, self.palette());
        let chapters: Vec<_> =
            Address::all(size).enumerate().map(|(index, at)| self.chapter(index, at)).collect();
        let count = |is_counted: fn(&&Chapter) -> bool| chapters.iter().filter(is_counted).count();
        let heading = match address {
            Address::Notation => None,
            Address::Sheet => {
                Some((texts::learn_sheet_title(size.width()), aim(Stage::Hold, palette)))
            }
            Address::Lesson(stage) | Address::Practice(stage) => Some((
                name(address, palette),
                self.start_of_scramble().unwrap_or_else(|| aim(stage, palette)),
            )),
        };
        View {
            address: address.to_string(),
            size: size.width(),
            heading,
            layers: (palette.first(), palette.last()),
            cube: self.cube_view(),
            player: self.player(),
            notation: (address == Address::Notation).then(|| self.notation()),
            lesson: self.lesson(),
            practice: self.practice().map(|practice| self.practice_view(practice)),
            sheet: (address == Address::Sheet).then(|| sheet::sheet(size, palette)),
            progress: texts::learn_progress(
                count(|at| at.is_done),
                count(|at| at.number.is_some()),
            ),
            reset: self.reset(),
            notice: self.storage_notice(),
            chapters,
        }
    }

    fn chapter(&self, index: usize, address: Address) -> Chapter {
        let is_done = |stage| self.saved.done.contains(&(self.saved.size, stage));
        Chapter {
            address: address.to_string(),
            name: name(address, self.palette()),
            number: address.stage().map(|_| index),
            is_done: address.stage().is_some_and(is_done),
            is_current: address == self.saved.address.chapter(),
        }
    }

    fn reset(&self) -> Option<Button> {
        match (self.saved.done.is_empty(), self.forgotten.is_empty()) {
            (false, _) => Some(Button::new(texts::learn_forget(), Message::Forget)),
            (true, false) => Some(Button::new(texts::learn_remember(), Message::Remember)),
            (true, true) => None,
        }
    }

    fn next_chapter(&self) -> Button {
        let next = self.saved.address.next(self.saved.size);
        Button::to(texts::learn_next(name(next, self.setting)), next)
    }
}
