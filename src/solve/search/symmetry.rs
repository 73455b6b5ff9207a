//! The 48 symmetries: each of the 24 rotations, alone or after a mirror.

use super::{Lanes, Packed};
use puzzle::cube::{Cube, Cubelet, Face, Rotation, Turn};
use std::sync::LazyLock;

/// A way to look at the cube that keeps every distance.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    rotation: Rotation,
    /// Left and right are exchanged before the rotation.
    pub mirrored: bool,
    /// How the symmetry moves the pieces, and how it moves them back.
    pub there: Packed,
    pub back: Packed,
}

/// Exchanges left and right. Every piece's first face stays its first, so orientations stay 0.
fn mirror() -> Packed {
    let reflect = |first: Cubelet, places: &mut dyn Iterator<Item = Cubelet>| {
        let mut bytes = Packed::SOLVED.edges.bytes();
        for (byte, place) in bytes.iter_mut().zip(places) {
            let [x, y, z] = place.home();
            let image = Cubelet::at([-x, y, z]).expect("a mirror keeps the centre");
            *byte = (image.index() - first.index()) as u8;
        }
        Lanes::new(bytes)
    };
    Packed {
        corners: reflect(Cubelet::corner(0), &mut Cubelet::corners()),
        edges: reflect(Cubelet::edge(0), &mut Cubelet::edges()),
    }
}

static ALL: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for rotation in Rotation::all() {
        let turned = Packed::from(&Cube::from_fn(|_| rotation));
        for (mirrored, there) in [(false, turned), (true, mirror().then(turned))] {
            all.push(Symmetry { rotation, mirrored, there, back: there.inverse() });
        }
    }
    all
});

impl Symmetry {
    /// All 48, the identity first.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// If some turns make `cube`, their images under [`Self::turn`] make the result.
    #[inline]
    pub fn conjugate(&self, cube: Packed) -> Packed {
        let cube = if self.mirrored { cube.twisted_back() } else { cube };
        self.back.then(cube).then(self.there)
    }

    /// The cube that [`Self::conjugate`] turns into `cube`.
    pub fn inverse_conjugate(&self, cube: Packed) -> Packed {
        let cube = self.there.then(cube).then(self.back);
        if self.mirrored { cube.twisted_back() } else { cube }
    }

    pub fn face(&self, face: Face) -> Face {
        let reflected = self.mirrored && face.axis() == Face::R.axis();
        self.rotation.carry(if reflected { face.opposite() } else { face })
    }

    pub fn turn(&self, turn: Turn) -> Turn {
        let turn = if self.mirrored { turn.inverse() } else { turn };
        Turn::new(self.face(turn.face()), turn.quarters())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use puzzle::cube::testing::*;

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn conjugating_a_cube_is_mapping_its_turns(turns in any_turns(25)) {
            for symmetry in Symmetry::all() {
                let images: Vec<_> = turns.iter().map(|&turn| symmetry.turn(turn)).collect();
                prop_assert_eq!(symmetry.conjugate(Packed::SOLVED.after(&turns)), Packed::SOLVED.after(&images));
                prop_assert_eq!(symmetry.inverse_conjugate(Packed::SOLVED.after(&images)), Packed::SOLVED.after(&turns));
            }
        }
    }
}
