//! Sets of stickers of the solved cube, of any size, and their algebra.

mod names;
#[cfg(test)]
mod tests;

pub use names::{STAGES, WHOLE};

use crate::Puzzle;
use crate::cube::{Color, Face, Rotation};
use std::ops::{BitAnd, BitOr, Range, Sub};

/// Its value is how many stickers such a piece has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Center = 1,
    Edge = 2,
    Corner = 3,
}

/// Masks of one puzzle combine with `|`, `&` and `-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    puzzle: Puzzle,
    stickers: Vec<bool>,
}

impl Mask {
    fn of(puzzle: Puzzle, has: &dyn Fn(usize) -> bool) -> Self {
        Self { puzzle, stickers: puzzle.stickers().map(has).collect() }
    }

    pub fn all(puzzle: Puzzle) -> Self {
        Self::layers(puzzle, Face::U, 0..puzzle.width())
    }

    pub fn none(puzzle: Puzzle) -> Self {
        Self::layers(puzzle, Face::U, 0..0)
    }

    /// The stickers of one colour.
    pub fn face(puzzle: Puzzle, face: Face) -> Self {
        Self::of(puzzle, &|sticker| puzzle.face(sticker) == face)
    }

    /// The whole pieces at these depths from a face.
    pub fn layers(puzzle: Puzzle, face: Face, depths: Range<usize>) -> Self {
        Self::of(puzzle, &|sticker| depths.contains(&puzzle.depth(puzzle.piece(sticker), face)))
    }

    pub fn pieces(puzzle: Puzzle, kind: PieceKind) -> Self {
        Self::of(puzzle, &|sticker| puzzle.faces(puzzle.piece(sticker)).count() == kind as usize)
    }

    pub fn has(&self, sticker: usize) -> bool {
        self.stickers[sticker]
    }

    /// Finds these stickers on a cube by the `color` at each place, so it matters how it is held.
    /// A piece that is no real one is taken to be at home.
    pub fn find(&self, color: &dyn Fn(usize) -> Option<Color>) -> Self {
        if !self.stickers.contains(&false) {
            return self.clone();
        }
        let puzzle = self.puzzle;
        let scheme = puzzle.skeleton(color).likeliest_scheme();
        Self::of(puzzle, &|place| {
            let piece = puzzle.piece(place);
            let home_of = |face| scheme.face(color(puzzle.sticker_on(piece, face))?);
            let homes: Vec<_> = puzzle.faces(piece).map(|face| (face, home_of(face))).collect();
            let leads_home =
                |way: &Rotation| homes.iter().all(|&(face, home)| Some(way.carry(face)) == home);
            self.has(puzzle.carried(place, Rotation::all().find(leads_home).unwrap_or_default()))
        })
    }

    fn combined(self, other: &Self, keeps: fn(bool, bool) -> bool) -> Self {
        Self::of(self.puzzle, &|sticker| keeps(self.has(sticker), other.has(sticker)))
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(&other, |a, b| a || b)
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(&other, |a, b| a && b)
    }
}

impl Sub for Mask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(&other, |a, b| a && !b)
    }
}
