//! The net from the keyboard: a cursor that moves as the net lies, and colours by their initials.

use super::Editor;
use puzzle::cube::{Color, Size, Sticker};

/// A sticker's row and column in the unfolded cross.
fn grid_position(size: Size, sticker: Sticker) -> (usize, usize) {
    let (down, across) = [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)][sticker.face().index()];
    let (row, column) = size.row_and_column(sticker);
    (down * size.width() + row, across * size.width() + column)
}

impl Editor {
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
        self.guided().is_none_or(|face| face == sticker.face())
    }

    /// No sticker is skipped, so a face can be read out as it is, centre and all.
    fn type_color(&mut self, color: Option<Color>) {
        self.stroke(self.cursor, color);
        match self
            .size()
            .stickers()
            .find(|&sticker| sticker > self.cursor && self.is_reachable(sticker))
        {
            Some(next) => self.cursor = next,
            None if self.guided().is_some() => self.guide_on(),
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
