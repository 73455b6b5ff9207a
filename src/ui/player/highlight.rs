//! Which stickers keep their colour when the rest turn grey.

use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cubelet, Face, Paint, Sticker, Stickers};

/// The staged method's stages, in order.
pub const STAGES: [&str; 7] = [
    "top-edges",
    "top-corners",
    "middle-edges",
    "bottom-cross",
    "bottom-edges",
    "bottom-corners-placed",
    "bottom-corners-twisted",
];

/// Naming every stage and every piece takes under 300 bytes.
const MOST_TEXT: usize = 10_000;

/// A set of stickers of the solved cube.
#[derive(Clone, Copy, Debug)]
pub struct Highlight(u64);

impl Highlight {
    pub const ALL: Self = Self(u64::MAX);

    /// Names and pieces add up. The error says what was expected instead.
    pub fn read(text: &str) -> Result<Self, Text> {
        if text.len() > MOST_TEXT {
            return Err(texts::expected_fewer_names());
        }
        let mut words =
            text.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty()).peekable();
        let mut lit = if words.peek().is_none() { u64::MAX } else { 0 };
        for word in words {
            let unknown = || texts::expected_highlight(Text::quoted(word));
            let name = word.to_ascii_lowercase();
            let named = Cubelet::named(&word.to_ascii_uppercase());
            for sticker in puzzle::cube::Size::Three.stickers() {
                let is_lit = named.map(|piece| piece == sticker.place()).or(lights(&name, sticker));
                lit |= u64::from(is_lit.ok_or_else(unknown)?) << sticker.index();
            }
        }
        Ok(Self(lit))
    }

    /// Finds those stickers on a cube by their colours, so it matters how the cube is held.
    pub fn find(self, paint: &Paint) -> Stickers<bool> {
        if self.0 == u64::MAX {
            return paint.map(|_| true);
        }
        let scheme = paint.likeliest_scheme();
        Stickers::from_fn(paint.size(), |sticker| {
            let piece = paint.piece(sticker.place(), scheme).map(|(piece, _)| piece);
            let face = paint[sticker].and_then(|color| scheme.face(color));
            let home = piece.zip(face).map_or(sticker, |(piece, face)| Sticker::on(piece, face));
            self.0 >> home.index() & 1 == 1
        })
    }
}

fn lights(name: &str, sticker: Sticker) -> Option<bool> {
    let piece = sticker.place();
    let (top, bottom) = (piece.is_on(Face::U), piece.is_on(Face::D));
    let so_far = |also: bool| piece.is_center() || also;
    Some(match name {
        "top-edges" => so_far(top && piece.is_edge()),
        "top-corners" => so_far(top),
        "middle-edges" => so_far(!bottom),
        "bottom-cross" => so_far(!bottom || (piece.is_edge() && sticker.face() == Face::D)),
        "bottom-edges" => so_far(!bottom || piece.is_edge()),
        "bottom-corners-placed" | "bottom-corners-twisted" | "solution" => true,
        "cross" => so_far(bottom && piece.is_edge()),
        "f2l" => !top,
        "oll" => sticker.face() == Face::U,
        "pll" => top,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact() {
        let longest = "UFR ".repeat(MOST_TEXT / 4);
        assert_eq!(Highlight::read(&longest).unwrap().0.count_ones(), 3);
        assert!(Highlight::read(&format!("{longest} ")).unwrap_err().to_string().contains("10 KB"));
    }
}
