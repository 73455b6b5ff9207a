//! Sets of stickers of the solved cube, of any size, and their algebra.

mod highlight;
mod names;
mod stickerings;
#[cfg(test)]
mod tests;

pub use highlight::{Highlight, Look};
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

    /// The sticker of each piece by which it is oriented: that on U or D, or else on F or B.
    fn primary(puzzle: Puzzle) -> Self {
        Self::of(puzzle, &|sticker| {
            let is_on = |&face: &Face| puzzle.depth(puzzle.piece(sticker), face) == 0;
            let first = [Face::U, Face::D, Face::F, Face::B].into_iter().find(is_on);
            first.is_none_or(|face| face == puzzle.face(sticker))
        })
    }

    pub fn has(&self, sticker: usize) -> bool {
        self.stickers[sticker]
    }

    fn combined(self, other: &Self, keeps: fn(bool, bool) -> bool) -> Self {
        Self::of(self.puzzle, &|sticker| keeps(self.has(sticker), other.has(sticker)))
    }
}

/// For each place, where its sticker is on the solved cube. That goes by the `color` at each place, so it
/// matters how the cube is held. A piece that is no real one is taken to be at home.
pub fn homes(puzzle: Puzzle, color: &dyn Fn(usize) -> Option<Color>) -> Vec<usize> {
    let scheme = puzzle.skeleton(color).likeliest_scheme();
    let home = |place| {
        let piece = puzzle.piece(place);
        let home_of = |face| scheme.face(color(puzzle.sticker_on(piece, face))?);
        let homes: Vec<_> = puzzle.faces(piece).map(|face| (face, home_of(face))).collect();
        let leads_home =
            |way: &Rotation| homes.iter().all(|&(face, home)| Some(way.carry(face)) == home);
        puzzle.carried(place, Rotation::all().find(leads_home).unwrap_or_default())
    };
    puzzle.stickers().map(home).collect()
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
