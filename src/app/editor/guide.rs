//! Moving about the net: face by face in guided entry, and sticker by sticker from the keyboard.

use super::Editor;
use super::view::grid_position;
use crate::cube::{Color, Face, Paint, Size, Sticker};

/// Round the sides first, since each is one easy turn from the last.
pub(super) const ROUTE: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

impl Editor {
    pub(super) fn guide_step(&self) -> Option<usize> {
        ROUTE.iter().position(|&face| Some(face) == self.guided)
    }

    pub(super) fn guide_on(&mut self) {
        match self.guide_step() {
            None => {
                if self.shown == Paint::usual(self.size()) {
                    self.restart(self.draft.paint_blank());
                }
                self.guide_to(ROUTE[0]);
            }
            Some(step) if step + 1 < ROUTE.len() => self.guide_to(ROUTE[step + 1]),
            Some(_) => drop(self.check()),
        }
    }

    pub(super) fn guide_back(&mut self) {
        if let Some(step) = self.guide_step() {
            self.guide_to(ROUTE[step.saturating_sub(1)]);
        }
    }

    pub fn guide_to(&mut self, face: Face) {
        self.guided = Some(face);
        self.cursor = Sticker::new(face, 0);
    }

    /// How to hold the cube for this face, as phrases that a host may translate.
    pub(super) fn holding(&self, face: Face) -> Vec<String> {
        let action = match face {
            Face::F if self.size() == Size::Two => "Hold the cube with any face towards you.",
            Face::F => "",
            Face::R | Face::B | Face::L => "Turn the whole cube to the left.",
            Face::U => "Go back to the first face, then tip the top towards you.",
            Face::D => "Tip the cube away from you twice.",
        };
        let center =
            |face| self.shown[Sticker::center(face)].filter(|_| self.size() == Size::Three);
        let mut phrases = vec![action.to_string()];
        if let (Some(front), Some(top)) =
            (center(face), center(face.right_and_below().1.opposite()))
        {
            let [front, top] = [front, top].map(|color| self.legend().name(color));
            phrases.extend(
                [" Hold the ", &front, " centre towards you, with ", &top, " on top."]
                    .map(String::from),
            );
        }
        phrases
    }

    /// Returns whether the key means anything in the net.
    pub fn press(&mut self, key: &str) -> bool {
        match key {
            "ArrowLeft" => self.move_cursor(0, -1),
            "ArrowRight" => self.move_cursor(0, 1),
            "ArrowUp" => self.move_cursor(-1, 0),
            "ArrowDown" => self.move_cursor(1, 0),
            "Delete" | "?" => self.type_color(None),
            "Backspace" => {
                let before =
                    self.size().stickers().take_while(|&sticker| sticker != self.cursor).last();
                let at =
                    before.filter(|&sticker| self.is_reachable(sticker)).unwrap_or(self.cursor);
                self.stroke_recorded = false;
                self.stroke(at, None);
            }
            _ => {
                let is_named = |color: &Color| {
                    let names =
                        [self.legend().hues()[color.index()].letter, char::from(b'1' + color.0)];
                    key.len() == 1 && key.to_ascii_uppercase().starts_with(names)
                };
                let Some(color) = Color::PALETTE.into_iter().find(is_named) else { return false };
                self.type_color(Some(color));
            }
        }
        true
    }

    fn is_reachable(&self, sticker: Sticker) -> bool {
        self.guided.is_none_or(|face| face == sticker.face())
    }

    /// No sticker is skipped, so a face can be read out as it is, centre and all.
    fn type_color(&mut self, color: Option<Color>) {
        self.stroke_recorded = false;
        self.stroke(self.cursor, color);
        match self
            .size()
            .stickers()
            .find(|&sticker| sticker > self.cursor && self.is_reachable(sticker))
        {
            Some(next) => self.cursor = next,
            None if self.guided.is_some() => self.guide_on(),
            None => drop(self.check()),
        }
    }

    fn move_cursor(&mut self, down: isize, right: isize) {
        let (row, column) = grid_position(self.size(), self.cursor);
        let wanted = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        let is_there = |&sticker: &Sticker| {
            grid_position(self.size(), sticker) == wanted && self.is_reachable(sticker)
        };
        self.cursor = self.size().stickers().find(is_there).unwrap_or(self.cursor);
    }
}
