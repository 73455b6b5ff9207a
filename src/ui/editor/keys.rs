//! The net from the keyboard: a cursor that moves as the net lies, and colours by their initials.

use super::Editor;
use puzzle::Puzzle;
use puzzle::cube::Color;

/// A sticker's row and column in the unfolded cross.
fn grid_position(puzzle: Puzzle, sticker: usize) -> (usize, usize) {
    let (down, across) =
        [(0, 1), (1, 2), (1, 1), (2, 1), (1, 0), (1, 3)][puzzle.face(sticker).index()];
    let (row, column) = puzzle.row_and_column(sticker);
    (down * puzzle.width() + row, across * puzzle.width() + column)
}

impl Editor {
    /// Returns whether the key means anything in the net.
    pub fn press(&mut self, key: &str) -> bool {
        match key {
            _ if !self.draft.is_paintable() => return false,
            "ArrowLeft" => self.move_cursor(0, -1),
            "ArrowRight" => self.move_cursor(0, 1),
            "ArrowUp" => self.move_cursor(-1, 0),
            "ArrowDown" => self.move_cursor(1, 0),
            "Delete" | "?" => self.type_color(None),
            "Backspace" => self.backspace(),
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

    pub(super) fn is_reachable(&self, sticker: usize) -> bool {
        let is_on = |face| face == self.puzzle().face(sticker);
        self.puzzle().stickers().contains(&sticker) && self.guided().is_none_or(is_on)
    }

    /// No sticker is skipped, so a face can be read out as it is, centre and all.
    pub(super) fn type_color(&mut self, color: Option<Color>) {
        self.stroke(self.cursor, color);
        if self.is_reachable(self.cursor + 1) {
            self.cursor += 1;
        } else if self.guided().is_some() {
            self.guide_on();
        } else {
            self.check();
        }
    }

    pub(super) fn backspace(&mut self) {
        let before = self.cursor.checked_sub(1).filter(|&sticker| self.is_reachable(sticker));
        self.stroke(before.unwrap_or(self.cursor), None);
    }

    fn move_cursor(&mut self, down: isize, right: isize) {
        let puzzle = self.puzzle();
        let (row, column) = grid_position(puzzle, self.cursor);
        let wanted = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        let is_there = |&at: &usize| grid_position(puzzle, at) == wanted && self.is_reachable(at);
        self.cursor = puzzle.stickers().find(is_there).unwrap_or(self.cursor);
    }
}
