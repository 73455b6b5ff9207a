//! The user's hands on the widget: keys, drags and paint.

use super::attributes::Controls;
use super::{Effect, Message, Widget};
use puzzle::cube::{Color, Facelets, Paint, Scheme, spell};
use puzzle::geometry::{Arrangement, WrittenMove};
use puzzle::notation::{Legend, read_moves_on};

const ARROW_KEY_DEGREES: f32 = 30.0;
/// Past this many moves, a history of turns is written as the stickers it leads to.
const LONGEST_SETUP: usize = 2000;

impl Widget {
    fn is_turnable(&self) -> bool {
        self.demo.is_none()
            && (self.settings.has("turnable") || self.style.controls == Controls::Solver)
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
    fn moves_in(&self, text: &str) -> Vec<WrittenMove> {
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

    /// A key pressed in the editor's net.
    pub fn press_in_net(&mut self, key: &str) -> bool {
        self.revision += 1;
        self.edit(false, |editor| editor.press(key)) == Some(true)
    }

    pub(super) fn pull(&mut self, at: [f32; 2]) {
        if let Some(next) = self.drag.move_to(at, &self.lens(), self.puzzle(), &mut self.camera) {
            self.turn(next);
        }
    }

    fn turn(&mut self, next: WrittenMove) {
        let replaced = self.snapshot();
        self.timeline.turn(next);
        self.sync_editor(replaced);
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

    /// The scramble starts from the solved cube in the colours that the user has set.
    pub(super) fn scramble(&mut self, moves: String) {
        if self.puzzle().is_big() {
            return;
        }
        let paint = self.paint(&self.content.start);
        let solved = paint.likeliest_scheme().paint(&Facelets::solved(paint.size()));
        let moved = Arrangement::new(self.puzzle()).after(&self.moves_in(&moves));
        let colors = Vec::from_iter(solved.values());
        let scrambled = self.puzzle().skeleton(|place| colors[moved.at(place)]);
        self.effects.push(Effect::Rebase {
            stickers: written(&solved, &self.content.cube.legend),
            setup: moves,
        });
        self.effects.push(Effect::Change {
            facelets: written(&scrambled, &self.content.cube.legend),
            r#move: None,
        });
    }
}

/// In the host's own symbols if they say which colour they are, and otherwise in face letters.
pub(super) fn written(paint: &Paint, legend: &Legend) -> String {
    let Some(symbols) = legend.telling_symbols() else { return paint.letters(Scheme::USUAL) };
    let symbol = |color: Option<Color>| symbols.get(color?.index()).copied();
    let stickers: Vec<&str> = paint.values().map(|color| symbol(color).unwrap_or("?")).collect();
    stickers.join(if symbols.iter().any(|symbol| symbol.chars().count() > 1) { " " } else { "" })
}
