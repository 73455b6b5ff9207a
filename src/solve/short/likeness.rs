//! A symmetric cube's solutions come in images of each other, of which the first is enough.

use super::coset::upright_symmetries;
use crate::search::Packed;
use puzzle::cube::Turn;
use std::sync::LazyLock;

/// For each turn, the symmetries that make it an earlier one, and those that keep it.
static IMAGES: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
    let such_that = |turn: Turn, is: fn(&Turn, &Turn) -> bool| {
        let bit = |(number, image)| u16::from(is(&image, &turn)) << number;
        upright_symmetries().map(|symmetry| symmetry.turn(turn)).enumerate().map(bit).sum()
    };
    Turn::all().map(|turn| [such_that(turn, Turn::lt), such_that(turn, Turn::eq)]).collect()
});

/// A bit for each upright symmetry, besides the identity, that keeps a cube and the turns so far.
#[derive(Clone, Copy, Default)]
pub struct Likeness(u16);

impl Likeness {
    pub fn of(cube: Packed) -> Self {
        let keeps =
            upright_symmetries().map(|symmetry| u16::from(symmetry.conjugate(cube) == cube));
        Self(keeps.enumerate().skip(1).map(|(number, keeps)| keeps << number).sum())
    }

    /// `None` if an earlier turn is an image of this one.
    #[inline]
    pub fn after(self, turn: Turn) -> Option<Self> {
        if self.0 == 0 {
            return Some(self);
        }
        let [earlier, same] = IMAGES[turn.index()];
        (self.0 & earlier == 0).then_some(Self(self.0 & same))
    }
}
