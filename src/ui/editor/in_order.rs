//! Tapping colours in order: each paints the sticker at the cursor, so the cursor must keep its place.

use super::{Draft, Editor};
use crate::history::Way;
use puzzle::cube::Color;

impl Editor {
    pub fn is_in_order(&self) -> bool {
        self.in_order && self.puzzle().is_big() && self.draft.is_paintable()
    }

    /// Begins at the next blank, so that nothing is painted over.
    pub(super) fn set_in_order(&mut self, is_on: bool) {
        self.in_order = is_on;
        let first = self.first_of(self.puzzle().face(self.cursor));
        let mut onward = (first..).take_while(|&at| self.is_reachable(at));
        let blank = onward.find(|&at| self.paint()[at].is_none());
        self.cursor = blank.filter(|_| self.is_in_order()).unwrap_or(self.cursor);
    }

    /// No colour is the eraser. A guided face stays on show when it is full, until Next face.
    pub(super) fn tap(&mut self, color: Option<Color>) {
        let is_last = !self.is_reachable(self.cursor + 1);
        match color {
            None if is_last && self.paint()[self.cursor].is_some() => {
                self.stroke(self.cursor, None)
            }
            None => self.backspace(),
            Some(_) if is_last && self.guided().is_some() => self.stroke(self.cursor, color),
            Some(_) => self.type_color(color),
        }
    }

    /// Shows a draft of the history, with the cursor where it was then.
    pub fn revisit(&mut self, draft: Draft, way: Way) {
        let before = self.paint().clone();
        self.show(draft);
        if !self.is_in_order() || before.puzzle() != self.puzzle() {
            return;
        }
        let mut changed = self.puzzle().stickers().filter(|&at| before[at] != self.paint()[at]);
        let (Some(at), None) = (changed.next(), changed.next()) else { return };
        let is_behind = self.paint()[at].is_some() && (way == Way::Redo || before[at].is_none());
        if self.is_reachable(at) {
            self.cursor = if is_behind && self.is_reachable(at + 1) { at + 1 } else { at };
        }
    }
}
