//! The cube that the net holds as a scan begins, and the cube that goes back: both as colour words.

use super::Purpose;
use crate::naming::{Palette, hues};
use puzzle::cube::{Face, Paint, Size, Sticker, Stickers};
use puzzle::notation::Hue;

type Hues = Stickers<Option<&'static Hue>>;

pub struct Known(Hues);

impl Known {
    /// What cannot be read is a blank cube.
    pub fn read(words: &str) -> Self {
        let hues: Vec<_> = words.split(' ').map(Hue::named).collect();
        Self(Hues::from_values(&hues).unwrap_or(Hues::from_fn(Size::Three, |_| None)))
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The cube, if every sticker is there, and its palette.
    pub fn finished(&self) -> Option<(Paint, Palette)> {
        let painted = Hue::painted(&Vec::from_iter(self.0.values()), hues::usual());
        painted.filter(|(paint, _)| paint.is_finished())
    }

    /// A new 3x3x3 is held in the usual way, and a new 2x2x2 as it was first shown.
    pub fn words_for(&self, paint: Paint, palette: Palette, purpose: Purpose) -> String {
        let scanned: Hues = paint.map(|color| color.map(|color| palette[color.index()]));
        let agreement = |held: &Hues| -> usize {
            let points = |sticker: Sticker| {
                let (face, is_center) = (sticker.face(), sticker.place().is_center());
                let is_usual = is_center && held[sticker] == Some(palette[face.index()]);
                match purpose {
                    Purpose::New if is_usual && face == Face::U => 2,
                    Purpose::New => usize::from(is_usual && face == Face::F),
                    Purpose::Lost if held[sticker] == self.0[sticker] => {
                        1 + 50 * usize::from(is_center)
                    }
                    Purpose::Lost | Purpose::Face => 0,
                }
            };
            held.size().stickers().map(points).sum()
        };
        let better = |a: Hues, b: Hues| if agreement(&b) > agreement(&a) { b } else { a };
        let held = scanned.holds().fold(scanned, better);
        Vec::from_iter(held.values().map(|hue| hue.map_or("?", |hue| hue.name))).join(" ")
    }
}
