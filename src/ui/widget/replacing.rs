//! Another whole cube in the solver: scrambled, pasted, or of another size.

use super::editing::written;
use super::{Effect, Settings, Source, Widget};
use puzzle::calls::read_any_cube;
use puzzle::cube::{Scheme, spell};
use puzzle::geometry::{Arrangement, Coloring, Surface};
use puzzle::notation::{looks_like_stickers, other_sizes, read_moves_on};
use puzzle::{Error, Puzzle, Text};
use serde::Serialize;
use ts_rs::TS;

/// What there is to say of a pasted text.
#[derive(Clone, Default, Serialize, TS)]
#[ts(rename = "PasteReply")]
pub(super) struct Reply {
    mistake: Option<Text>,
    /// The bigger cubes that its moves may be meant for.
    sizes: Vec<usize>,
}

impl Source {
    /// Only these stickers. `size` is left alone, unless it could not stay true.
    pub(super) fn replaced(&self, puzzle: Puzzle, stickers: String) -> Self {
        let asked = self.puzzle().unwrap_or(None);
        let is_told = self.size.trim().is_empty() && !stickers.is_empty() && !puzzle.is_big();
        let stays = asked == Some(puzzle) || is_told;
        let size = if stays { self.size.clone() } else { puzzle.width().to_string() };
        Self { stickers, order: "URFDLB".into(), size, ..Self::default() }
    }
}

impl Widget {
    /// A 3x3x3 stays as it is held. A scramble of any other cube may move the pieces that say so.
    pub(super) fn scramble(&mut self, moves: String) {
        match self.puzzle() {
            Puzzle::THREE => self.make(Puzzle::THREE, moves, self.scheme_of(&self.content.start)),
            other => self.start_afresh(other, moves),
        }
    }

    /// The moves start from the solved cube in the colours that the user has set.
    pub(super) fn start_afresh(&mut self, puzzle: Puzzle, moves: String) {
        self.make(puzzle, moves, self.scheme_of(&Arrangement::new(self.puzzle())));
    }

    fn scheme_of(&self, cube: &Arrangement) -> Scheme {
        self.paint(cube).likeliest_scheme()
    }

    fn make(&mut self, puzzle: Puzzle, moves: String, scheme: Scheme) {
        let is_default = self.source.stickers.trim().is_empty() && scheme == Scheme::USUAL;
        let stickers = if is_default && puzzle.is_big() {
            String::new()
        } else {
            written(&Coloring::of(&Surface::solved(puzzle), scheme), &self.content.cube.legend)
        };
        self.replace(Source { setup: moves, ..self.source.replaced(puzzle, stickers) });
    }

    pub(super) fn paste(&mut self, text: &str, puzzle: Puzzle) {
        let mut sizes = Vec::new();
        let outcome = if looks_like_stickers(text, puzzle) {
            self.paste_stickers(text)
        } else {
            sizes.extend(other_sizes(text, puzzle).into_iter().map(Puzzle::width));
            self.paste_moves(text, puzzle)
        };
        if let Some(editing) = self.editing.as_deref_mut() {
            editing.reply = Reply { mistake: outcome.err().map(|error| error.message), sizes };
        }
    }

    fn paste_stickers(&mut self, text: &str) -> Result<(), Error> {
        let cube = read_any_cube(text, None, None)?;
        self.replace(self.source.replaced(cube.puzzle, cube.write(&Arrangement::new(cube.puzzle))));
        Ok(())
    }

    fn paste_moves(&mut self, text: &str, puzzle: Puzzle) -> Result<(), Error> {
        let moves = read_moves_on(text, Some(puzzle))?.moves;
        if !moves.is_empty() {
            self.start_afresh(puzzle, spell(&moves));
        }
        Ok(())
    }

    /// It can be undone, and its problems are shown at once.
    fn replace(&mut self, source: Source) {
        self.configure(source.clone(), Settings { stages: String::new(), ..self.settings.clone() });
        self.follow();
        if let Some(editing) = self.editing.as_deref_mut() {
            if editing.editor.guided().is_some() {
                self.camera.aim(self.style.camera);
            }
            editing.editor.check();
        }
        self.effects.push(Effect::Restore { source, stages: String::new() });
        self.effects.push(Effect::Change { facelets: self.facelets(), r#move: None });
    }
}
