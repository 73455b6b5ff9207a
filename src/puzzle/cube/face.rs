//! The six faces, and the space they stand in.

/// A point of space: x points right, y up and z to the front.
pub type Vector = [i8; 3];

pub fn dot(a: Vector, b: Vector) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A face, or the colour that the face has when the cube is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

impl Face {
    /// The standard order.
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    #[inline]
    pub const fn letter(self) -> char {
        b"URFDLB"[self.index()] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 3) % 6]
    }

    /// 0, 1 or 2, shared with the opposite face.
    #[inline]
    pub const fn axis(self) -> usize {
        self.index() % 3
    }

    #[inline]
    pub const fn normal(self) -> Vector {
        [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, -1, 0], [-1, 0, 0], [0, 0, -1]][self.index()]
    }

    pub fn from_normal(normal: Vector) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.normal() == normal)
    }

    /// The faces to the right of this one and below it, as a net draws it.
    #[inline]
    pub const fn right_and_below(self) -> (Self, Self) {
        match self {
            Self::U => (Self::R, Self::F),
            Self::R => (Self::B, Self::D),
            Self::F => (Self::R, Self::D),
            Self::D => (Self::R, Self::B),
            Self::L => (Self::F, Self::D),
            Self::B => (Self::L, Self::D),
        }
    }
}
