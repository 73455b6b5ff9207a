//! A set of the three axes: those that a solution's next turn, or its last, may be about.

use super::Faces;
use std::ops::BitAnd;

/// A bit for each of U, R and F, which are also the first three faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axes(u8);

impl Axes {
    pub const COUNT: usize = 3;

    #[inline]
    pub fn from_fn(has: impl Fn(usize) -> bool) -> Self {
        Self(u8::from(has(0)) | u8::from(has(1)) << 1 | u8::from(has(2)) << 2)
    }

    #[inline]
    pub fn of(faces: Faces) -> Self {
        Self((faces.to_byte() | faces.to_byte() >> Self::COUNT) & 0b111)
    }

    #[inline]
    pub fn has(self, axis: usize) -> bool {
        self.0 >> axis & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those of `faces` that turn about these.
    #[inline]
    pub fn among(self, faces: Faces) -> Faces {
        Faces::from_byte(faces.to_byte() & (self.0 | self.0 << Self::COUNT))
    }
}

impl BitAnd for Axes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
