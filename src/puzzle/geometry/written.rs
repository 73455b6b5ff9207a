//! A move as it is written, which knows no puzzle.

use super::Puzzle;
use crate::cube::{Face, Layers, Move, Turn};
use std::fmt::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// `R`, `2R` or `2-3R`.
    Face,
    /// `Rw`, `3Rw` or `2-3Rw`.
    Wide,
    /// `r`, `3r` or `2-3r`, which mean the same as the wide turns.
    LowerCase,
    /// `M`, `E` or `S`: the middle layer, which only an odd cube has.
    Middle,
    /// `m`, `e` or `s`: all the layers but the two outer ones.
    Inner,
    Rotation,
}

/// A turn of some layers, clockwise as seen facing `face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub face: Face,
    pub family: Family,
    /// The layers, counted from 1, of a family that takes numbers.
    pub(crate) first: u8,
    pub(crate) last: u8,
    /// ±1 or ±2. `U2'` has the effect of `U2`, but is played the other way round.
    pub quarters: i8,
}

impl Family {
    pub const fn takes_numbers(self) -> bool {
        matches!(self, Self::Face | Self::Wide | Self::LowerCase)
    }
}

impl WrittenMove {
    /// Slices and rotations are kept on the face that their letter follows, so equal moves compare equal.
    pub fn new(face: Face, family: Family, quarters: i8) -> Self {
        let (layers, last) = match family {
            Family::Face => (Layers::Outer, 1),
            Family::Wide | Family::LowerCase => (Layers::Wide, 2),
            Family::Middle | Family::Inner => (Layers::Slice, 1),
            Family::Rotation => (Layers::Whole, 1),
        };
        let Move { face, quarters, .. } = Move::new(face, layers, quarters);
        Self { face, family, first: 1, last, quarters }
    }

    /// With SiGN's layer numbers: `2R` is the second layer, `3Rw` the first three, and `2-3Rw` the
    /// second and third. `None` if no cube has them.
    pub fn numbered(self, number: usize, second_number: Option<usize>) -> Option<Self> {
        let (first, last) = match second_number {
            Some(last) => (number, last),
            None if self.family == Family::Face => (number, number),
            None => (1, number),
        };
        let exists = (1..=last).contains(&first) && last <= Puzzle::WIDEST;
        let numbered = Self { first: first as u8, last: last as u8, ..self };
        (exists && self.family.takes_numbers()).then_some(numbered)
    }

    pub fn inverse(self) -> Self {
        Self { quarters: -self.quarters, ..self }
    }

    /// Left for right.
    pub fn mirrored(self) -> Self {
        let face =
            if self.face.axis() == Face::R.axis() { self.face.opposite() } else { self.face };
        Self { first: self.first, last: self.last, ..Self::new(face, self.family, -self.quarters) }
    }
}

impl Move {
    /// What a written move does to a 3x3x3, if that has its layers.
    pub fn of_written(written: WrittenMove) -> Option<Self> {
        let WrittenMove { face, quarters, .. } = written;
        let layers = Puzzle::THREE.layers(written)?;
        let kind = match layers.len() {
            3 => Layers::Whole,
            2 => Layers::Wide,
            _ if layers.start == 1 => Layers::Slice,
            _ => Layers::Outer,
        };
        Some(if layers.start > 0 && layers.end == 3 {
            Self::new(face.opposite(), kind, -quarters)
        } else {
            Self::new(face, kind, quarters)
        })
    }
}

impl From<Move> for WrittenMove {
    fn from(Move { face, layers, quarters }: Move) -> Self {
        let family = match layers {
            Layers::Outer => Family::Face,
            Layers::Wide => Family::LowerCase,
            Layers::Slice => Family::Middle,
            Layers::Whole => Family::Rotation,
        };
        Self::new(face, family, quarters)
    }
}

impl From<Turn> for WrittenMove {
    fn from(turn: Turn) -> Self {
        Move::from(turn).into()
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { face, family, first, last, quarters } = *self;
        if last != Self::new(face, family, quarters).last || first != 1 {
            if first != if family == Family::Face { last } else { 1 } {
                write!(f, "{}-", usize::from(first))?;
            }
            write!(f, "{}", usize::from(last))?;
        }
        f.write_char(match family {
            Family::Face | Family::Wide => face.letter(),
            Family::LowerCase => face.letter().to_ascii_lowercase(),
            Family::Middle => ['E', 'M', 'S'][face.axis()],
            Family::Inner => ['e', 'm', 's'][face.axis()],
            Family::Rotation => ['y', 'x', 'z'][face.axis()],
        })?;
        f.write_str(if family == Family::Wide { "w" } else { "" })?;
        f.write_str(["0", "", "2", "'"][quarters.rem_euclid(4) as usize])
    }
}
