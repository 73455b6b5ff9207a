//! The user's hands on the widget: keys and drags.

use super::{Effect, Message, Widget};
use puzzle::cube::spell;
use puzzle::geometry::WrittenMove;
use puzzle::notation::read_moves_on;

const ARROW_KEY_DEGREES: f32 = 30.0;
/// Past this many moves, a history of turns is written as the stickers it leads to.
const LONGEST_SETUP: usize = 2000;

impl Widget {
    fn is_turnable(&self) -> bool {
        // Until a solver's editor has come, a turn could not be undone.
        self.demo.is_none() && (self.settings.has("turnable") || self.editing.is_some())
    }

    /// While a solver's solution is under way, a drag is more likely a slip than a turn.
    pub(super) fn drags_turn(&self) -> bool {
        self.is_turnable() && (self.settings.has("turnable") || self.timeline.is_at_end())
    }

    /// A key pressed on the picture. Returns whether it means anything here.
    pub fn press(&mut self, key: &str) -> bool {
        let has_moves = !self.timeline.moves().is_empty() && self.demo.is_none();
        if self.type_layer(key) {
            return true;
        }
        // Shift goes down between a layer's number and its letter.
        let layer = if key == "Shift" { 0 } else { std::mem::take(&mut self.typed_layer) };
        match key {
            "ArrowLeft" => self.camera.glide_by([ARROW_KEY_DEGREES, 0.0]),
            "ArrowRight" => self.camera.glide_by([-ARROW_KEY_DEGREES, 0.0]),
            "ArrowUp" => self.camera.glide_by([0.0, -ARROW_KEY_DEGREES]),
            "ArrowDown" => self.camera.glide_by([0.0, ARROW_KEY_DEGREES]),
            "0" => self.camera.aim(self.style.camera),
            "s" | "S" if self.demo.is_some() => self.effects.push(Effect::StopDemo),
            " " if has_moves => self.update(Message::Toggle),
            "," if has_moves => self.update(Message::Step(-1.0)),
            "." if has_moves => self.update(Message::Step(1.0)),
            "Home" if has_moves => self.update(Message::Seek(0.0)),
            "End" if has_moves => self.update(Message::Seek(f64::INFINITY)),
            _ => return self.move_for(layer, key).map(|next| self.turn(next)).is_some(),
        }
        true
    }

    /// On a big cube, digits number the layer that the next letter turns.
    fn type_layer(&mut self, key: &str) -> bool {
        let &[digit @ b'0'..=b'9'] = key.as_bytes() else { return false };
        let (digit, width) = (usize::from(digit - b'0'), self.puzzle().width());
        let longer = 10 * self.typed_layer + digit;
        let is_used = self.is_turnable() && self.puzzle().is_big() && longer > 0;
        if is_used {
            self.typed_layer = longer.min(width + 1);
        }
        is_used
    }

    /// Moves that cannot be read are none.
    pub(super) fn moves_in(&self, text: &str) -> Vec<WrittenMove> {
        read_moves_on(text, Some(self.puzzle())).unwrap_or_default().moves
    }

    /// A letter turns clockwise, and with Shift the other way.
    fn move_for(&self, layer: usize, key: &str) -> Option<WrittenMove> {
        let plain = *self.moves_in(&key.to_ascii_uppercase()).first().filter(|_| key.len() == 1)?;
        let next = if layer == 0 { plain } else { plain.numbered(layer, None)? };
        let exists = !self.puzzle().layers(next)?.is_empty();
        let is_shifted = key.bytes().all(|letter| letter.is_ascii_uppercase());
        (exists && self.is_turnable()).then_some(if is_shifted { next.inverse() } else { next })
    }

    pub(super) fn pull(&mut self, at: [f32; 2]) {
        let (lens, puzzle) = (self.lens(self.drags_back), self.puzzle());
        if let Some(next) = self.drag.move_to(at, &lens, puzzle, &mut self.camera) {
            self.turn(next);
        }
    }

    fn turn(&mut self, next: WrittenMove) {
        self.timeline.turn(next);
        self.changes += 1;
        self.rebase(Some(next));
        self.effects
            .push(Effect::Change { facelets: self.facelets(), r#move: Some(next.to_string()) });
    }

    /// Moves go into `setup`, so that a host's own `stickers` stay as the host wrote them.
    pub(super) fn rebase(&mut self, also: Option<WrittenMove>) {
        let (played, unplayed) = self.timeline.moves().split_at(self.timeline.index());
        let mut setup = self.moves_in(&self.source.setup);
        let before = setup.len();
        if self.source.anchor.trim().eq_ignore_ascii_case("end") {
            setup.extend(unplayed.iter().rev().map(|last| last.inverse()));
        } else {
            setup.extend(played);
        }
        setup.extend(also);
        let is_sound = self.cube_fault.is_none() && self.demo.is_none();
        let (stickers, setup) = match setup.len() {
            length if is_sound && length == before => {
                (self.source.stickers.clone(), self.source.setup.clone())
            }
            length if is_sound && length <= LONGEST_SETUP => {
                (self.source.stickers.clone(), spell(&setup))
            }
            _ => (self.facelets(), String::new()),
        };
        self.effects.push(Effect::Rebase { stickers, setup });
    }
}
