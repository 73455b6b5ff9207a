//! The 18 face turns, of which every solution is made.

use super::Face;
use std::fmt;

/// A face turn, numbered U U2 U' R R2 R' and so on through U R F D L B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(u8);

impl Turn {
    pub const COUNT: usize = 18;

    /// `quarters` is 1, 2 or 3, clockwise.
    #[inline]
    pub const fn new(face: Face, quarters: u8) -> Self {
        debug_assert!(matches!(quarters, 1..=3));
        Self(face as u8 * 3 + quarters - 1)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    #[inline]
    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    #[inline]
    pub const fn is_half(self) -> bool {
        self.quarters() == 2
    }

    #[inline]
    pub const fn inverse(self) -> Self {
        Self::new(self.face(), 4 - self.quarters())
    }

    /// Reads turns as [`spell`] writes them. What people type goes through `notation`.
    pub fn sequence(text: &str) -> Option<Vec<Self>> {
        let read = |word: &str| {
            let mut letters = word.chars();
            let face = Face::from_letter(letters.next()?)?;
            let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == letters.as_str())?;
            Some(Self::new(face, quarters as u8 + 1))
        };
        text.split_ascii_whitespace().map(read).collect()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.face().letter(), ["", "2", "'"][self.index() % 3])
    }
}

/// The turns that undo `turns`.
pub fn invert(turns: &[Turn]) -> Vec<Turn> {
    turns.iter().rev().map(|turn| turn.inverse()).collect()
}

/// Merges turns of one face, across the opposite face too: `R L R'` is `L`.
pub fn cancel(turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let mut kept: Vec<Turn> = Vec::new();
    for turn in turns {
        let face = turn.face();
        let commuting = kept.iter().enumerate().rev();
        let mut commuting =
            commuting.take_while(|(_, earlier)| earlier.face().axis() == face.axis());
        match commuting.find(|(_, earlier)| earlier.face() == face) {
            None => kept.push(turn),
            Some((at, earlier)) => match (earlier.quarters() + turn.quarters()) % 4 {
                0 => drop(kept.remove(at)),
                quarters => kept[at] = Turn::new(face, quarters),
            },
        }
    }
    kept
}

/// Writes turns or moves as `R U2 F'`.
pub fn spell<M: fmt::Display>(moves: &[M]) -> String {
    moves.iter().map(M::to_string).collect::<Vec<_>>().join(" ")
}
