//! The states within some number of turns of a goal, kept as a Bloom filter.
//!
//! A pruning table holds an exact distance for a small part of the cube. A ball holds one rough fact about
//! all that matters. It lets through about one stranger in a hundred, and it never refuses a member.

use crate::search::{Packed, TurnSet};

/// Both phases come to know what lies within this many turns of their goals.
pub const RADIUS: usize = 7;

/// Fewer bits let more strangers through; more of them fit the processor's caches less well.
const BITS_PER_MEMBER: usize = 12;

const PATTERNS: usize = 512;

/// Each member sets a pattern of four bits in one word, so that a test is a single read.
pub struct Ball {
    words: Box<[u32]>,
    patterns: [u32; PATTERNS],
}

/// A whole cube in one word. It is exact within phase 2's subgroup; elsewhere two cubes may share it.
#[inline]
pub fn key(cube: Packed) -> u64 {
    let ([corners, _], [edges, middle]) = (cube.corners.halves(), cube.edges.halves());
    corners ^ edges << 3 ^ middle << 6
}

impl Ball {
    /// An empty ball with room for about this many members.
    pub fn for_members(members: usize) -> Self {
        let words = (members * BITS_PER_MEMBER / 32).next_power_of_two().max(1024);
        let mut rng = fastrand::Rng::with_seed(0);
        let patterns = [(); PATTERNS].map(|()| {
            let mut pattern = 0u32;
            while pattern.count_ones() < 4 {
                pattern |= 1 << rng.u8(..32);
            }
            pattern
        });
        Self { words: vec![0; words].into(), patterns }
    }

    #[inline]
    fn locate(&self, key: u64) -> (usize, u32) {
        // Fibonacci hashing: the high bits of the product depend on all of the key.
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = self.patterns[(hash >> 55) as usize];
        ((hash >> 34) as usize & (self.words.len() - 1), bits)
    }

    #[inline]
    pub fn insert(&mut self, key: u64) {
        let (word, bits) = self.locate(key);
        self.words[word] |= bits;
    }

    /// Inserts `cube`, and what up to `radius` of `turns` make of it, beginning with one of `first`.
    pub fn insert_around(&mut self, cube: Packed, turns: TurnSet, first: TurnSet, radius: usize) {
        self.insert(key(cube));
        let effects = Packed::turns();
        for turn in turns & first {
            let next = cube.then(effects[turn.index()]);
            match radius {
                0 => break,
                1 => self.insert(key(next)),
                _ => self.insert_around(next, turns, TurnSet::after(turn), radius - 1),
            }
        }
    }

    #[inline]
    pub fn may_hold(&self, key: u64) -> bool {
        let (word, bits) = self.locate(key);
        bits & !self.words[word] == 0
    }
}
