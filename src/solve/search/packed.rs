//! A cube in two vectors, so that composing two cubes is two byte shuffles.

use super::Lanes;
use puzzle::cube::{Cube, Cubelet, Rotation, Turn};
use std::array::from_fn;
use std::sync::LazyLock;

/// A byte for each place: the piece there in the low four bits, its twist or flip above them.
/// Places and pieces are numbered as [`Cubelet::corners`] and [`Cubelet::edges`]. Spare lanes stay solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    pub corners: Lanes,
    pub edges: Lanes,
}

const IN_ORDER: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const PIECE: Lanes = Lanes::splat(0x0f);
const ORIENTATION: Lanes = Lanes::splat(0x30);

static TURNS: LazyLock<[Packed; Turn::COUNT]> = LazyLock::new(|| {
    // Every search begins by asking for these.
    Lanes::choose_instructions();
    from_fn(|i| Packed::from(&Cube::SOLVED.after(&[Turn::from_index(i)])))
});

/// Brings twists of 3 and 4 back to 0 and 1. Smaller twists wrap round, and so lose the minimum.
#[inline]
fn reduce_twists(corners: Lanes) -> Lanes {
    corners.min(corners.sub(ORIENTATION))
}

impl Packed {
    pub const SOLVED: Self = Self { corners: Lanes::new(IN_ORDER), edges: Lanes::new(IN_ORDER) };

    /// The cube that each of the 18 turns makes.
    pub fn turns() -> &'static [Self; Turn::COUNT] {
        &TURNS
    }

    /// The cube made by the moves that made `self`, then those that made `next`.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        let corners = self.corners.swizzle(next.corners.and(PIECE));
        let edges = self.edges.swizzle(next.edges.and(PIECE));
        Self {
            corners: reduce_twists(corners.add(next.corners.and(ORIENTATION))),
            edges: edges.xor(next.edges.and(ORIENTATION)),
        }
    }

    pub fn after(self, turns: &[Turn]) -> Self {
        turns.iter().fold(self, |cube, turn| cube.then(TURNS[turn.index()]))
    }

    pub fn inverse(self) -> Self {
        let invert = |lanes: Lanes| {
            let mut inverse = [0; 16];
            for (place, byte) in (0..).zip(lanes.bytes()) {
                inverse[usize::from(byte & 0x0f)] = place | (byte & 0x30);
            }
            Lanes::new(inverse)
        };
        Self { corners: invert(self.corners), edges: invert(self.edges) }.twisted_back()
    }

    /// Every corner twisted the other way, as a mirror shows it.
    #[inline]
    pub fn twisted_back(self) -> Self {
        Self { corners: reduce_twists(self.corners.add(self.corners.and(ORIENTATION))), ..self }
    }
}

impl From<&Cube> for Packed {
    fn from(cube: &Cube) -> Self {
        let pack = |first: Cubelet, pieces: &mut dyn Iterator<Item = Cubelet>| {
            let mut bytes = IN_ORDER;
            for (number, piece) in (0..).zip(pieces) {
                bytes[cube.place(piece).index() - first.index()] =
                    number | cube.orientation(piece) << 4;
            }
            Lanes::new(bytes)
        };
        Self {
            corners: pack(Cubelet::corner(0), &mut Cubelet::corners()),
            edges: pack(Cubelet::edge(0), &mut Cubelet::edges()),
        }
    }
}

impl From<Packed> for Cube {
    fn from(packed: Packed) -> Self {
        let mut rotations = [Rotation::IDENTITY; 26];
        let mut unpack = |lanes: Lanes, count: usize, nth: fn(usize) -> Cubelet| {
            for (place, byte) in lanes.bytes().into_iter().enumerate().take(count) {
                let piece = nth(usize::from(byte & 0x0f));
                rotations[piece.index()] =
                    piece.rotation_to(nth(place), byte >> 4).unwrap_or_default();
            }
        };
        unpack(packed.corners, 8, Cubelet::corner);
        unpack(packed.edges, 12, Cubelet::edge);
        Cube::from_fn(|cubelet| rotations[cubelet.index()])
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use puzzle::cube::{Size, testing::*};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn packing_keeps_the_group(a in any_cube(Size::Three), b in any_cube(Size::Three)) {
            prop_assert_eq!(Cube::from(Packed::from(&a)), a);
            prop_assert_eq!(Packed::from(&a).then(Packed::from(&b)), Packed::from(&a.then(&b)));
            prop_assert_eq!(Packed::from(&a).inverse(), Packed::from(&a.inverse()));
        }
    }
}
