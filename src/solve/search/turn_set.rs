//! Sets of turns, as the bits of one word.

use puzzle::cube::{Face, Turn};
use std::ops::{BitAnd, BitOr, Sub};

/// The three turns of a face are neighbours.
const ONE_FACE: u32 = 0b111;

/// Some of the 18 turns. As an iterator it gives them up in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnSet(pub u32);

impl TurnSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Turn::COUNT) - 1);

    /// These, and each of `faces` turned clockwise by each of `quarters`.
    pub const fn with(mut self, faces: &[Face], quarters: &[u8]) -> Self {
        let mut i = 0;
        while i < faces.len() * quarters.len() {
            self.0 |= 1 << Turn::new(faces[i % faces.len()], quarters[i / faces.len()]).index();
            i += 1;
        }
        self
    }

    /// The three turns of the face that `turn` turns.
    pub const fn same_face(turn: Turn) -> Self {
        Self(ONE_FACE << (turn.index() / 3 * 3))
    }

    /// What may follow `turn`: no turn of the same face, and of two opposite faces U, R or F goes first.
    #[inline]
    pub const fn after(turn: Turn) -> Self {
        let face = Self::same_face(turn).0;
        Self(Self::ALL.0 & !(face | face >> 9))
    }

    /// `turn` alone if `wanted`, or else nothing, without a branch.
    #[inline]
    pub const fn only_if(turn: Turn, wanted: bool) -> Self {
        Self((wanted as u32) << turn.index())
    }

    pub const fn contains(self, turn: Turn) -> bool {
        self.0 >> turn.index() & 1 == 1
    }

    /// The members that pass `test`. No branch waits on a result, so their table reads overlap.
    #[inline]
    pub fn sift(self, mut test: impl FnMut(Turn) -> bool) -> Self {
        self.into_iter().fold(Self::NONE, |kept, turn| kept | Self::only_if(turn, test(turn)))
    }

    /// As [`Self::sift`], but it tests whole faces, which is quicker when the set is made of them.
    #[inline]
    pub fn sift_by_face(self, mut test: impl FnMut(Turn) -> bool) -> Self {
        let mut kept = 0;
        for first in (0..Turn::COUNT).step_by(3) {
            if self.0 >> first & ONE_FACE != 0 {
                let mut bit = |i| u32::from(test(Turn::from_index(first + i))) << i;
                kept |= (bit(0) | bit(1) | bit(2)) << first;
            }
        }
        self & Self(kept)
    }
}

impl Iterator for TurnSet {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let first = (self.0 != 0).then(|| Turn::from_index(self.0.trailing_zeros() as usize))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl BitAnd for TurnSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TurnSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for TurnSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sequences(allowed: TurnSet, length: u32) -> usize {
        if length == 0 {
            return 1;
        }
        allowed.map(|turn| sequences(TurnSet::after(turn), length - 1)).sum()
    }

    #[test]
    fn sequences_that_cannot_cancel_have_the_known_counts() {
        assert_eq!(
            [1, 2, 3, 4].map(|length| sequences(TurnSet::ALL, length)),
            [18, 243, 3240, 43254]
        );
    }
}
