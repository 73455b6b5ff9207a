//! A set of faces: those that a solution may turn, or those that may turn next.

use puzzle::cube::{Face, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces(u8);

impl Faces {
    pub const ALL: Self = Self(0b11_1111);

    /// Reads letters such as `RUF`. At least one face is needed.
    pub fn from_letters(letters: &str) -> Option<Self> {
        let faces: Self = letters.chars().map(Face::from_letter).collect::<Option<_>>()?;
        (faces.count() > 0).then_some(faces)
    }

    pub fn to_byte(self) -> u8 {
        self.0
    }

    pub fn from_byte(byte: u8) -> Self {
        Self(byte & Self::ALL.0)
    }

    #[inline]
    pub fn has(self, face: Face) -> bool {
        self.0 >> face.index() & 1 == 1
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Face> + Clone {
        Face::ALL.into_iter().filter(move |&face| self.has(face))
    }

    pub fn turns(self) -> impl Iterator<Item = Turn> + Clone {
        Turn::all().filter(move |turn| self.has(turn.face()))
    }

    pub fn without(self, face: Face) -> Self {
        Self(self.0 & !(1 << face.index()))
    }

    /// Those worth turning after `face`. Opposite faces commute, so `U D` is tried and `D U` is not.
    pub fn after(self, face: Face) -> Self {
        self.without(face).without(face.min(face.opposite()))
    }
}

impl FromIterator<Face> for Faces {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        Self(faces.into_iter().fold(0, |set, face| set | 1 << face.index()))
    }
}
