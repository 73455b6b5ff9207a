//! The corners' coordinate in format 1.

use super::super::TableSize;
use super::super::corners::is_in_first_tetrad;
use super::rank::SplitRank;
use crate::search::{Lanes, Packed};
use puzzle::cube::Turn;

const PERMUTATIONS: usize = 40_320;
const ORDERS_OF_FOUR: usize = 24;
/// The first corner's twist follows from the other seven.
const TWISTS: u32 = 3u32.pow(7);
const UNSEEN: u16 = u16::MAX;

/// The coordinate is a coset of the permutation (70, 140 or 420 of them) and the twist.
pub struct Corners {
    permutations: Box<SplitRank>,
    cosets: Vec<u16>,
    pub coordinates: usize,
}

impl Corners {
    pub fn new(size: TableSize) -> Self {
        let tally = |half: usize| (0..4).map(|place| 1 << (4 * (half >> (3 * place) & 7))).sum();
        let mut corners = Self {
            permutations: SplitRank::new(tally, 0x1111_1111),
            cosets: vec![UNSEEN; PERMUTATIONS],
            coordinates: 0,
        };
        let subgroup = corners.closure(&generators(size));
        corners.coordinates = corners.number_cosets(&subgroup) * TWISTS as usize;
        // The search's random reads would push a table of all 40,320 out of the cache.
        corners.cosets = corners.permutations.share_rows(&corners.cosets, ORDERS_OF_FOUR);
        corners
    }

    #[inline]
    pub fn coordinate(&self, corners: Lanes) -> u32 {
        // Each byte of the product is four neighbouring twists read in base 3.
        let twists = (corners.halves()[0] >> 4 & 0x0303_0303_0303_0300).wrapping_mul(0x1b09_0301);
        let twist = u32::from((twists >> 24) as u8) + 27 * (twists >> 56) as u32;
        u32::from(self.cosets[self.permutation(corners)]) * TWISTS + twist
    }

    #[inline]
    fn permutation(&self, corners: Lanes) -> usize {
        let pieces = corners.halves()[0] & 0x0707_0707_0707_0707;
        let pairs = (pieces | pieces >> 5) & 0x003f_003f_003f_003f;
        let fours = pairs | pairs >> 10;
        self.permutations.rank(fours as u32, (fours >> 32) as u32) as usize
    }

    /// One cube for each corner permutation that `generators` can make.
    fn closure(&self, generators: &[Packed]) -> Vec<Packed> {
        let mut seen = vec![false; PERMUTATIONS];
        let (mut members, mut waiting) = (Vec::new(), vec![Packed::SOLVED]);
        while let Some(cube) = waiting.pop() {
            if !std::mem::replace(&mut seen[self.permutation(cube.corners)], true) {
                members.push(cube);
                waiting.extend(generators.iter().map(|&generator| cube.then(generator)));
            }
        }
        members
    }

    fn number_cosets(&mut self, subgroup: &[Packed]) -> usize {
        let (mut count, mut waiting) = (0, vec![Packed::SOLVED]);
        while let Some(cube) = waiting.pop() {
            if self.cosets[self.permutation(cube.corners)] == UNSEEN {
                for member in subgroup {
                    let permutation = self.permutation(member.then(cube).corners);
                    self.cosets[permutation] = count;
                }
                count += 1;
                waiting.extend(Packed::turns().map(|turn| cube.then(turn)));
            }
        }
        count.into()
    }
}

/// The half turns, and the shuffles within a tetrad that the size does not tell apart.
fn generators(size: TableSize) -> Vec<Packed> {
    let tetrad: Vec<usize> = (0..8).filter(|&i| is_in_first_tetrad(i)).collect();
    let swap = |a: usize, b: usize| {
        let mut corners = Packed::SOLVED.corners.bytes();
        corners.swap(tetrad[a], tetrad[b]);
        Packed { corners: Lanes::new(corners), ..Packed::SOLVED }
    };
    let shuffle = match size {
        TableSize::Small => swap(0, 1),
        TableSize::Medium => swap(0, 1).then(swap(1, 2)),
        TableSize::Large => Packed::SOLVED,
    };
    let halves = Turn::all().filter(|turn| turn.is_half());
    halves.map(|turn| Packed::turns()[turn.index()]).chain([shuffle]).collect()
}
