//! Any move of a 3x3x3: face turns, wide turns, slices and rotations differ only in the layers they take.

use super::{Face, Rotation, Turn, Vector, dot};
use crate::geometry::WrittenMove;
use std::fmt;

/// Which layers turn, counted inwards from a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    Outer,
    Wide,
    Slice,
    Whole,
}

/// A turn of some layers, clockwise as seen facing `face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub face: Face,
    pub layers: Layers,
    /// ±1 or ±2. `U2'` has the effect of `U2`, but is played the other way round.
    pub quarters: i8,
}

impl Move {
    /// Slices and rotations are kept on the face that their letter follows, so equal moves compare equal.
    pub fn new(face: Face, layers: Layers, quarters: i8) -> Self {
        let follows_opposite = match layers {
            Layers::Slice => matches!(face, Face::R | Face::U | Face::B),
            Layers::Whole => matches!(face, Face::L | Face::D | Face::B),
            Layers::Outer | Layers::Wide => false,
        };
        if follows_opposite {
            Self { face: face.opposite(), layers, quarters: -quarters }
        } else {
            Self { face, layers, quarters }
        }
    }

    pub fn inverse(self) -> Self {
        Self { quarters: -self.quarters, ..self }
    }

    pub fn rotation(self) -> Rotation {
        Rotation::about(self.face, self.quarters)
    }

    /// Whether the cubelet at `point` turns.
    pub fn takes(self, point: Vector) -> bool {
        let height = dot(self.face.normal(), point);
        match self.layers {
            Layers::Outer => height > 0,
            Layers::Wide => height >= 0,
            Layers::Slice => height == 0,
            Layers::Whole => true,
        }
    }
}

/// The moves that take these back.
pub fn undoing(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|last| last.inverse()).collect()
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Self {
        Self::new(turn.face(), Layers::Outer, [1, 2, -1][turn.index() % 3])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        WrittenMove::from(*self).fmt(f)
    }
}
