//! A solution may be the rest of a longer one, whose words are worked out from its very first move.

use super::solution::Solution;
use super::work::Work;
use puzzle::cube::{Color, Cubelet, Face, Move, Paint, Sticker, undoing};
use puzzle::geometry::WrittenMove;
use std::ops::Range;

#[derive(Debug)]
pub struct Past {
    /// The cube that the whole began with, and all its moves.
    pub origin: Paint,
    pub moves: Vec<Move>,
    /// How many of them were made before the solution's first.
    pub skipped: usize,
    /// The colour that ends underneath.
    pub first: Color,
    start: Paint,
}

/// Where in the solution a step's moves begin and end.
pub struct Span {
    /// How many of them come before the solution's first.
    pub cut: usize,
    pub moves: Range<usize>,
}

impl Span {
    /// How many of the step's moves come before the solution's move at `index`.
    pub fn made(&self, index: usize) -> usize {
        self.cut + index - self.moves.start
    }
}

impl Past {
    pub fn of(work: &Work, solution: &Solution) -> Option<Self> {
        let small = |moves: &[WrittenMove]| -> Vec<Move> {
            moves.iter().copied().filter_map(Move::of_written).collect()
        };
        let (start, earlier) = (work.start.small()?, small(&solution.earlier));
        let moves = small(solution.moves());
        Some(Self {
            origin: start.after(&undoing(&earlier)),
            skipped: earlier.len(),
            first: start.after(&moves)[Sticker::new(Face::D, 0)]?,
            moves: [earlier, moves].concat(),
            start,
        })
    }

    /// Of `count` moves from the whole's move `first`. `None` if they were all made before the solution.
    pub fn span(&self, first: usize, count: usize) -> Option<Span> {
        let end = (first + count).checked_sub(self.skipped).filter(|&end| end > 0)?;
        let cut = self.skipped.saturating_sub(first);
        Some(Span { cut, moves: first.saturating_sub(self.skipped)..end })
    }

    /// Pieces of the origin as they are named in the start, which is how the element will look for them.
    pub fn renamed(&self, pieces: &[Cubelet]) -> Option<Vec<Cubelet>> {
        let (was, is) = self.origin.scheme().zip(self.start.scheme())?;
        let rename = |piece: &Cubelet| {
            let faces = piece.faces().iter().filter_map(|&face| is.face(was.color(face)));
            Cubelet::named(&faces.map(Face::letter).collect::<String>())
        };
        pieces.iter().map(rename).collect()
    }
}
