//! The cube that the net holds as a scan begins, and the cube that goes back: both as colour words.

use super::Purpose;
use crate::naming::{Palette, hues};
use puzzle::Puzzle;
use puzzle::cube::{Color, Face};
use puzzle::geometry::Coloring;
use puzzle::notation::Hue;
use sight::SIZES;

pub struct Known {
    pub paint: Coloring,
    pub palette: Palette,
}

impl Known {
    /// `None` if it cannot be read, or is too big to scan.
    pub fn read(words: &str) -> Option<Self> {
        let (paint, palette) = Hue::read_words(words, hues::usual())?;
        SIZES.contains(&paint.puzzle().width()).then_some(Self { paint, palette })
    }

    pub fn blank(puzzle: Puzzle) -> Self {
        Self { paint: Coloring::from_fn(puzzle, |_| None), palette: hues::usual() }
    }

    /// A new odd cube is held in the usual way, and a new even one as it was first shown.
    pub fn words_for(&self, paint: &Coloring, palette: Palette, purpose: Purpose) -> String {
        let puzzle = paint.puzzle();
        let points =
            |sticker: usize, color: Color| {
                let (face, is_middle) = (puzzle.face(sticker), puzzle.is_middle(sticker));
                let is_usual = is_middle && color == Color::of(face);
                let known = || self.paint[sticker].map(|known| self.palette[known.index()].letter);
                match purpose {
                    Purpose::New if is_usual && face == Face::U => 2,
                    Purpose::New => usize::from(is_usual && face == Face::F),
                    Purpose::Lost if known() == Some(palette[color.index()].letter) => {
                        if is_middle { puzzle.stickers().len() } else { 1 }
                    }
                    Purpose::Lost | Purpose::Face => 0,
                }
            };
        let mut best = (0, paint.clone());
        for held in paint.holds() {
            let sum = puzzle.stickers().map(|at| held[at].map_or(0, |it| points(at, it))).sum();
            if sum > best.0 {
                best = (sum, held);
            }
        }
        Hue::words(&best.1, palette)
    }
}
