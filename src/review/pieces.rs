//! Sets of corners and edges, for a cube with its first layer at the bottom.

use puzzle::cube::Face::{B, D, F, L, R, U};
use puzzle::cube::{Cubelet, Face};
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pieces(u32);

pub const CORNERS: Pieces = Pieces(0xff);
pub const EDGES: Pieces = Pieces(0xfff << 8);
pub const ALL: Pieces = CORNERS.or(EDGES);
pub const TOP: Pieces = Pieces::on(U);
pub const BOTTOM: Pieces = Pieces::on(D);
pub const TWO_LAYERS: Pieces = ALL.without(TOP);
pub const MIDDLE: Pieces = TWO_LAYERS.without(BOTTOM);
pub const CROSS: Pieces = BOTTOM.without(CORNERS);
pub const LEFT_BLOCK: Pieces = Pieces::on(L).without(TOP);
pub const RIGHT_BLOCK: Pieces = Pieces::on(R).without(TOP);
pub const LINE: Pieces = CROSS.without(LEFT_BLOCK).without(RIGHT_BLOCK);
pub const PAIRS: [Pieces; 4] = [pair(F, R), pair(F, L), pair(B, L), pair(B, R)];

const fn pair(one: Face, other: Face) -> Pieces {
    Pieces(Pieces::on(one).0 & Pieces::on(other).0).without(TOP)
}

impl Pieces {
    const fn on(face: Face) -> Self {
        let (mut set, mut at) = (0, 0);
        // Each corner and edge has two faces or three, so its first two and its last are all.
        while at < 20 {
            let faces = piece(at).faces();
            let (first, second, last) = (faces[0], faces[1], faces[faces.len() - 1]);
            let face = face.index();
            let is_on = first.index() == face || second.index() == face || last.index() == face;
            set |= (is_on as u32) << at;
            at += 1;
        }
        Self(set)
    }

    const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Cubelet> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| piece(left.trailing_zeros() as usize));
            left &= left.wrapping_sub(1);
            lowest
        })
    }

    pub fn such_that(self, holds: impl Fn(Cubelet) -> bool) -> Self {
        self.iter().filter(|&piece| holds(piece)).fold(Self(0), |set, piece| set | piece.into())
    }

    pub fn has(self, other: impl Into<Self>) -> bool {
        (other.into() - self).0 == 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Those of them that make whole pairs.
    pub fn paired(self) -> Self {
        PAIRS.into_iter().filter(|&pair| self.has(pair)).fold(Self(0), Self::or)
    }

    /// How many pairs they are worth. A corner and an edge of different slots count as one.
    pub fn pairs(self) -> usize {
        (self & BOTTOM & CORNERS).count().min((self & MIDDLE).count())
    }
}

const fn piece(index: usize) -> Cubelet {
    if index < 8 { Cubelet::corner(index) } else { Cubelet::edge(index - 8) }
}

impl From<Cubelet> for Pieces {
    fn from(piece: Cubelet) -> Self {
        Self(1 << piece.index())
    }
}

impl BitOr for Pieces {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

impl BitAnd for Pieces {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Pieces {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}
