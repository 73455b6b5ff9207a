//! The masks that have names: stages, well-known steps and pieces.

use super::{Mask, PieceKind};
use crate::cube::{Cubelet, Face};
use crate::{Puzzle, Text, texts};

/// The staged method's stages, in order. Each names a mask.
pub const STAGES: [&str; 7] = [
    "top-edges",
    "top-corners",
    "middle-edges",
    "bottom-cross",
    "bottom-edges",
    "bottom-corners-placed",
    "bottom-corners-twisted",
];

/// The id of the only stage of a solution that has no parts.
pub const WHOLE: &str = "solution";

/// Naming every stage and every piece takes under 300 bytes.
pub(super) const MOST_TEXT: usize = 10_000;

pub(super) fn words(text: &str) -> Result<impl Iterator<Item = &str>, Text> {
    if text.len() > MOST_TEXT {
        return Err(texts::expected_fewer_names());
    }
    Ok(text.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty()))
}

impl Mask {
    /// Names add up, and none at all is everything. The error says what was expected instead.
    pub fn read(text: &str, puzzle: Puzzle) -> Result<Self, Text> {
        let (mut mask, mut seen) = (Self::none(puzzle), Vec::new());
        for word in words(text)? {
            let piece = Cubelet::named(&word.to_ascii_uppercase());
            let name = piece.map_or_else(|| word.to_ascii_lowercase(), Cubelet::name);
            // A big cube's masks are too slow to make thousands of times.
            if !seen.contains(&name) {
                let named = piece
                    .map(|piece| Self::piece(puzzle, piece))
                    .or_else(|| Self::step(puzzle, &name));
                mask = mask | named.ok_or_else(|| texts::expected_mask(Text::quoted(word)))?;
                seen.push(name);
            }
        }
        Ok(if seen.is_empty() { Self::all(puzzle) } else { mask })
    }

    /// On a big cube, `UF` is all the edges between U and F, and `U` all of that face's centres.
    fn piece(puzzle: Puzzle, piece: Cubelet) -> Self {
        let kind = [PieceKind::Center, PieceKind::Edge, PieceKind::Corner][piece.faces().len() - 1];
        let narrowed = |mask, &face| mask & Self::layers(puzzle, face, 0..1);
        piece.faces().iter().fold(Self::pieces(puzzle, kind), narrowed)
    }

    fn step(puzzle: Puzzle, name: &str) -> Option<Self> {
        let (all, edges) = (|| Self::all(puzzle), || Self::pieces(puzzle, PieceKind::Edge));
        let top = || Self::layers(puzzle, Face::U, 0..1);
        let bottom = || Self::layers(puzzle, Face::D, 0..1);
        let with_centers = |mask| mask | Self::pieces(puzzle, PieceKind::Center);
        Some(match name {
            "top-edges" => with_centers(top() & edges()),
            "top-corners" => with_centers(top()),
            "middle-edges" => with_centers(all() - bottom()),
            "bottom-cross" => {
                with_centers((all() - bottom()) | (edges() & Self::face(puzzle, Face::D)))
            }
            "bottom-edges" => with_centers((all() - bottom()) | edges()),
            "bottom-corners-placed" | "bottom-corners-twisted" | WHOLE => all(),
            "cross" => with_centers(bottom() & edges()),
            "f2l" => all() - top(),
            "oll" => Self::face(puzzle, Face::U),
            "pll" => top(),
            _ => return None,
        })
    }
}
