//! The orders in which other programs list a cube's stickers.

use crate::Puzzle;
use crate::cube::Face;
use std::fmt;
use ts_rs::TS;

/// Every order keeps each face as the net draws it. They differ in which sticker comes when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, TS)]
#[ts(rename = "OrderName", type = r#""URFDLB" | "ULFRBD" | "UDFBRL" | "net""#)]
pub enum Order {
    Standard,
    Ulfrbd,
    Matrix,
    Net,
    /// Whole faces, in the order that their centres spell. No caller can ask for it.
    Centers([Face; 6]),
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Ulfrbd, Self::Matrix, Self::Net];

    /// Faces that name themselves count as the standard order, as labelled ones do.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard | Self::Centers(_) => "URFDLB",
            Self::Ulfrbd => "ULFRBD",
            Self::Matrix => "UDFBRL",
            Self::Net => "net",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = if name == "standard" { Self::Standard.name() } else { name };
        Self::ALL.into_iter().find(|order| order.name().eq_ignore_ascii_case(name))
    }

    /// Where in the text a face's sticker comes.
    pub fn position(
        self,
        puzzle: impl Into<Puzzle>,
        face: Face,
        row: usize,
        column: usize,
    ) -> usize {
        let width = puzzle.into().width();
        let faces = if self == Self::Net { Self::Ulfrbd.name() } else { self.name() };
        let rank = match self {
            Self::Centers(faces) => faces.iter().position(|&spelled| spelled == face),
            _ => faces.find(face.letter()),
        };
        match rank.unwrap_or(0) {
            // The net's rows run across all four side faces.
            side @ 1..=4 if self == Self::Net => (width + 4 * row + side - 1) * width + column,
            rank => (rank * width + row) * width + column,
        }
    }

    /// Where in the text a sticker comes, by its number in the standard order.
    pub(super) fn position_of(self, puzzle: Puzzle, sticker: usize) -> usize {
        let (row, column) = puzzle.row_and_column(sticker);
        self.position(puzzle, puzzle.face(sticker), row, column)
    }
}

/// The order as it stands in the text, for telling the user how that was read.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Centers(faces) => {
                faces.iter().try_for_each(|face| write!(f, "{}", face.letter()))
            }
            _ => f.write_str(self.name()),
        }
    }
}
