//! The pieces that a big cube has beyond its skeleton. They come in orbits of 24, which no move
//! mixes, and a place in an orbit is the rotation that carries the orbit's first place there.

use super::Puzzle;
use crate::cube::{Face, Rotation};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orbit {
    /// The edge pieces that are `depth` layers from a corner. None can be flipped where it is, so
    /// the two with the same colours differ in which of them comes first.
    Wings { depth: usize },
    /// The first place is at this row and column of U. Mirror images are two orbits.
    Centers { row: usize, column: usize },
}

impl Orbit {
    /// The faces of a wing's first place, in the order that its colours are read.
    pub const WING_FACES: [Face; 2] = [Face::U, Face::F];

    /// The one or two stickers at `place`.
    pub fn stickers(self, puzzle: Puzzle, place: Rotation) -> impl Iterator<Item = usize> + Clone {
        let (stickers, count) = match self {
            Self::Wings { depth } => (puzzle.wing(depth, place), 2),
            Self::Centers { row, column } => ([puzzle.center(row, column, place); 2], 1),
        };
        stickers.into_iter().take(count)
    }

    /// All 24 or 48, place by place.
    pub fn all_stickers(self, puzzle: Puzzle) -> Vec<usize> {
        Rotation::all().flat_map(|place| self.stickers(puzzle, place)).collect()
    }
}

impl Puzzle {
    /// The wings from the corners inwards, and then the centres. A small cube has none.
    pub fn orbits(self) -> impl Iterator<Item = Orbit> + Clone {
        let (depths, columns) = (self.wing_depths(), 1..self.width().div_ceil(2));
        let in_row = move |row| columns.clone().map(move |column| Orbit::Centers { row, column });
        depths.clone().map(|depth| Orbit::Wings { depth }).chain(depths.flat_map(in_row))
    }

    pub const fn wing_depths(self) -> Range<usize> {
        1..self.width() / 2
    }

    /// The stickers of the wing at `place`. The first place is the left wing of UF.
    pub fn wing(self, depth: usize, place: Rotation) -> [usize; 2] {
        [self.sticker(Face::U, self.width() - 1, depth), self.sticker(Face::F, 0, depth)]
            .map(|sticker| self.carried(sticker, place))
    }

    pub fn center(self, row: usize, column: usize, place: Rotation) -> usize {
        self.carried(self.sticker(Face::U, row, column), place)
    }
}
