//! Where moves have taken the stickers of a cube of any size.

use super::{Puzzle, WrittenMove};
use crate::cube::{Face, Rotation};
use std::array::from_fn;
use std::ops::Range;

/// For each place, the number of the sticker that is there now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    puzzle: Puzzle,
    stickers: Vec<u16>,
}

/// The places of one face, in rows that may start at any corner and run either way.
struct Grid {
    start: isize,
    across: isize,
    down: isize,
}

impl Grid {
    /// Its rows run towards the face `across`, and follow each other towards the face `down`.
    fn new(puzzle: Puzzle, face: Face, across: Face, down: Face) -> Self {
        let (width, (right, below)) = (puzzle.width() as isize, face.right_and_below());
        let step = |towards: Face| {
            let length = if towards.axis() == right.axis() { 1 } else { width };
            if towards == right || towards == below { length } else { -length }
        };
        let (across, down) = (step(across), step(down));
        let top_left = puzzle.sticker(face, 0, 0) as isize;
        Self { start: top_left - (width - 1) * (across.min(0) + down.min(0)), across, down }
    }
}

impl Arrangement {
    /// Each sticker is in the place of its own number.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, stickers: (0..puzzle.stickers().end as u16).collect() }
    }

    pub const fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn at(&self, place: usize) -> usize {
        self.stickers[place].into()
    }

    /// A move of layers that the puzzle lacks does nothing. The readers refuse those.
    pub fn apply(&mut self, next: WrittenMove) {
        let (puzzle, width, face) = (self.puzzle, self.puzzle.width(), next.face);
        let Some(layers) = puzzle.layers(next) else { return };
        let first = face.right_and_below().0;
        let second = Rotation::about(face, 1).carry(first);
        let sides = [first, second, first.opposite(), second.opposite(), first];
        // An outer layer takes its face along, which is four quadrants.
        for (end, depth) in [(face, 0), (face.opposite(), width - 1)] {
            if layers.contains(&depth) {
                let quadrants = from_fn(|at| Grid::new(puzzle, end, sides[at], sides[at + 1]));
                self.cycle(quadrants, 0..width / 2, width.div_ceil(2), next.quarters);
            }
        }
        let rim = from_fn(|at| Grid::new(puzzle, sides[at], sides[at + 1], face.opposite()));
        self.cycle(rim, layers, width, next.quarters);
    }

    pub fn after<M: Copy + Into<WrittenMove>>(mut self, moves: &[M]) -> Self {
        moves.iter().for_each(|&next| self.apply(next.into()));
        self
    }

    /// The cube that these moves lead from, to this one.
    pub fn before(mut self, moves: &[WrittenMove]) -> Self {
        moves.iter().rev().for_each(|last| self.apply(last.inverse()));
        self
    }

    /// Passes a block of stickers from each grid to the one that is `steps` further on.
    fn cycle(&mut self, grids: [Grid; 4], rows: Range<usize>, columns: usize, steps: i8) {
        let (stickers, [a, b, c, d]) = (&mut self.stickers[..], grids);
        for row in rows.start as isize..rows.end as isize {
            for column in 0..columns as isize {
                let place =
                    |grid: &Grid| (grid.start + row * grid.down + column * grid.across) as usize;
                let (a, b, c, d) = (place(&a), place(&b), place(&c), place(&d));
                let (w, x, y, z) = (stickers[a], stickers[b], stickers[c], stickers[d]);
                (stickers[a], stickers[b], stickers[c], stickers[d]) = match steps & 3 {
                    1 => (z, w, x, y),
                    2 => (y, z, w, x),
                    3 => (x, y, z, w),
                    _ => return,
                };
            }
        }
    }
}
