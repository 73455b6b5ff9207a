//! The cube that the net holds as a scan begins, and the cube that goes back: both as colour words.

use super::Purpose;
use crate::naming::{Palette, hues};
use puzzle::cube::{Color, Face, Paint, Size, Sticker};
use puzzle::notation::Hue;

pub struct Known {
    pub paint: Paint,
    pub palette: Palette,
}

impl Known {
    /// What cannot be read is a blank cube.
    pub fn read(words: &str) -> Self {
        let blank = (Paint::usual(Size::Three).map(|_| None), hues::usual());
        let read = Hue::read_words(words, hues::usual());
        let (paint, palette) =
            read.and_then(|(paint, hues)| Some((paint.small()?, hues))).unwrap_or(blank);
        Self { paint, palette }
    }

    /// A new 3x3x3 is held in the usual way, and a new 2x2x2 as it was first shown.
    pub fn words_for(&self, paint: Paint, palette: Palette, purpose: Purpose) -> String {
        let points = |sticker: Sticker, color: Color| {
            let (face, is_center) = (sticker.face(), sticker.place().is_center());
            let is_usual = is_center && color == Color::of(face);
            let known = self.paint[sticker].map(|known| self.palette[known.index()].letter);
            match purpose {
                Purpose::New if is_usual && face == Face::U => 2,
                Purpose::New => usize::from(is_usual && face == Face::F),
                Purpose::Lost if known == Some(palette[color.index()].letter) => {
                    1 + 50 * usize::from(is_center)
                }
                Purpose::Lost | Purpose::Face => 0,
            }
        };
        let mut best = (0, paint);
        for held in paint.holds() {
            let sum =
                held.size().stickers().map(|at| held[at].map_or(0, |it| points(at, it))).sum();
            if sum > best.0 {
                best = (sum, held);
            }
        }
        Hue::words(&best.1.into(), palette)
    }
}
