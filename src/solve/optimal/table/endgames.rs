//! Every cube within five turns of solved. Half turns never change a table's bound, so without
//! this a cube inside the subgroup would try every sequence of them.

use crate::search::Packed;

/// Hashed into bytes. Each holds the least distance of all that share it, so a collision only weakens a bound.
pub struct Endgames(Vec<u8>);

impl Endgames {
    pub const REACH: u8 = 5;
    const BITS: u32 = 22;

    pub fn new() -> Self {
        let mut endgames = Self(vec![Self::REACH + 1; 1 << Self::BITS]);
        endgames.add(Packed::SOLVED, 0, None);
        endgames
    }

    #[inline]
    pub fn bound(&self, cube: Packed) -> u8 {
        self.0[Self::slot(cube)]
    }

    fn add(&mut self, cube: Packed, distance: u8, last_face: Option<usize>) {
        let least = &mut self.0[Self::slot(cube)];
        *least = distance.min(*least);
        if distance == Self::REACH {
            return;
        }
        for (index, &turn) in Packed::turns().iter().enumerate() {
            if last_face != Some(index / 3) {
                self.add(cube.then(turn), distance + 1, Some(index / 3));
            }
        }
    }

    #[inline]
    fn slot(cube: Packed) -> usize {
        let [low, high] = cube.edges.halves();
        let words = [cube.corners.halves()[0], low, high];
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(super::GOLDEN);
        (words.into_iter().fold(0, mix) >> (64 - Self::BITS)) as usize
    }
}
