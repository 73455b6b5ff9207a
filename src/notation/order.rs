//! The orders in which other programs list a cube's stickers.

use crate::cube::{Face, Size, Stickers};

/// Every order keeps each face as the net draws it. They differ in which sticker comes when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Standard,
    Ulfrbd,
    Matrix,
    Net,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Ulfrbd, Self::Matrix, Self::Net];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "URFDLB",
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
    pub fn position(self, size: Size, face: Face, row: usize, column: usize) -> usize {
        let width = size.width();
        let faces = if self == Self::Net { Self::Ulfrbd.name() } else { self.name() };
        match faces.find(face.letter()).unwrap_or(0) {
            // The net's rows run across all four side faces.
            side @ 1..=4 if self == Self::Net => (width + 4 * row + side - 1) * width + column,
            rank => (rank * width + row) * width + column,
        }
    }

    /// Lays out 24 or 54 values that were written in this order.
    pub fn arrange<T: Copy>(self, size: Size, values: &[T]) -> Stickers<T> {
        Stickers::from_fn(size, |sticker| {
            let (row, column) = size.row_and_column(sticker);
            values[self.position(size, sticker.face(), row, column)]
        })
    }
}
