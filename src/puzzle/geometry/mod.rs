//! A cube of any size, in whole-number coordinates. Its middle is the origin, and a piece is two
//! units wide.

mod arrangement;
mod coloring;
mod orbit;
mod surface;
#[cfg(test)]
mod tests;
mod written;

pub use arrangement::Arrangement;
pub use coloring::Coloring;
pub use orbit::Orbit;
pub use surface::Surface;
pub use written::{Family, WrittenMove};

use crate::cube::{Face, Move, Rotation, Size, Sticker, Stickers, Vector, dot};
use std::array::from_fn;
use std::ops::Range;

/// An n×n×n cube. Its stickers are numbered in the standard order: U R F D L B, each row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    width: u8,
}

impl Puzzle {
    pub const WIDEST: usize = 40;
    pub const THREE: Self = Self { width: 3 };

    pub fn new(width: usize) -> Option<Self> {
        (2..=Self::WIDEST).contains(&width).then_some(Self { width: width as u8 })
    }

    pub fn with_stickers(count: usize) -> Option<Self> {
        (2..=Self::WIDEST).filter_map(Self::new).find(|puzzle| puzzle.stickers().len() == count)
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// Whether it is beyond the fixed-size types.
    pub const fn is_big(self) -> bool {
        self.width > 3
    }

    /// Whether it is odd, and so has a piece in the middle of each face and edge.
    pub const fn has_middles(self) -> bool {
        self.width % 2 == 1
    }

    /// Whether a sticker is one of an odd cube's six fixed centres.
    pub const fn is_middle(self, sticker: usize) -> bool {
        let (row, column) = self.row_and_column(sticker);
        self.has_middles() && row == self.width() / 2 && column == row
    }

    pub const fn per_face(self) -> usize {
        self.width() * self.width()
    }

    pub const fn stickers(self) -> Range<usize> {
        0..6 * self.per_face()
    }

    pub const fn sticker(self, face: Face, row: usize, column: usize) -> usize {
        (face.index() * self.width() + row) * self.width() + column
    }

    pub const fn face(self, sticker: usize) -> Face {
        Face::ALL[sticker / self.per_face()]
    }

    /// Where a sticker lies on its face, from the top left.
    pub const fn row_and_column(self, sticker: usize) -> (usize, usize) {
        (sticker / self.width() % self.width(), sticker % self.width())
    }

    /// The middle of the piece that a sticker is on.
    pub fn piece(self, sticker: usize) -> Vector {
        let (face, outermost) = (self.face(sticker), self.width as i8 - 1);
        let (right, below) = face.right_and_below();
        let [row, column] =
            [sticker / self.width(), sticker].map(|at| 2 * (at % self.width()) as i8 - outermost);
        from_fn(|i| {
            outermost * face.normal()[i] + column * right.normal()[i] + row * below.normal()[i]
        })
    }

    /// How many layers lie between a face and a piece.
    pub fn depth(self, piece: Vector, face: Face) -> usize {
        (self.width as i8 - 1 - dot(piece, face.normal())) as usize / 2
    }

    /// The faces on which a piece has stickers.
    pub fn faces(self, piece: Vector) -> impl Iterator<Item = Face> + Clone {
        Face::ALL.into_iter().filter(move |&face| self.depth(piece, face) == 0)
    }

    /// The sticker of `face` that is on this piece, or straight above it.
    pub fn sticker_on(self, piece: Vector, face: Face) -> usize {
        let (right, below) = face.right_and_below();
        self.sticker(face, self.depth(piece, below.opposite()), self.depth(piece, right.opposite()))
    }

    pub fn carried(self, sticker: usize, rotation: Rotation) -> usize {
        self.sticker_on(rotation.apply(self.piece(sticker)), rotation.carry(self.face(sticker)))
    }

    /// The depths, from the move's face, of the layers that it turns. `None` if there are no such.
    pub fn layers(self, written: WrittenMove) -> Option<Range<usize>> {
        let width = self.width();
        if width == 2 {
            // A 2x2x2 is the corners of a 3x3x3, so a slice takes nothing.
            let Range { start, end } = Self::THREE.layers(written)?;
            return Some(start.div_ceil(2)..end.div_ceil(2));
        }
        match written.family {
            Family::Middle => (width % 2 == 1).then_some(width / 2..width / 2 + 1),
            Family::Inner => Some(1..width - 1),
            Family::Rotation => Some(0..width),
            Family::Face | Family::Wide | Family::LowerCase => {
                let (first, last) = (usize::from(written.first), usize::from(written.last));
                (last <= width).then_some(first - 1..last)
            }
        }
    }

    /// The move as this puzzle spells it, if it has such layers. Up to the 3x3x3, `3Rw` is `x`.
    pub fn resolve(self, written: WrittenMove) -> Option<WrittenMove> {
        if self.is_big() {
            self.layers(written).map(|_| written)
        } else {
            Move::of_written(written).map(WrittenMove::from)
        }
    }

    /// The longest algorithm that is read. It bounds the stickers moved, and so the time taken,
    /// but leaves room for the biggest cube's solution.
    pub fn most_moves(self) -> usize {
        (40_000_000 / self.width().pow(2)).min(1_000_000)
    }

    /// The 2x2x2 of an even cube's corners, or the 3x3x3 of an odd cube's corners and middles.
    pub fn skeleton<T: Copy>(self, value: impl Fn(usize) -> T) -> Stickers<T> {
        self.reduced(self.skeleton_size(), value)
    }

    pub const fn skeleton_size(self) -> Size {
        if self.has_middles() { Size::Three } else { Size::Two }
    }

    /// A small cube, in which one sticker of each edge and centre stands for them all.
    pub fn reduced<T: Copy>(self, size: Size, value: impl Fn(usize) -> T) -> Stickers<T> {
        Stickers::from_fn(size, |own| value(self.enlarged(own)))
    }

    /// The sticker that a small cube's sticker stands for.
    pub fn enlarged(self, own: Sticker) -> usize {
        let lines = [0, self.width() / 2, self.width() - 1];
        self.sticker(own.face(), lines[own.cell() / 3], lines[own.cell() % 3])
    }
}

impl From<Size> for Puzzle {
    fn from(size: Size) -> Self {
        Self { width: size.width() as u8 }
    }
}
