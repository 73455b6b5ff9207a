//! The states within some number of turns of a goal, kept as a Bloom filter.
//!
//! A pruning table holds an exact distance for a small part of the cube. A ball holds one rough fact about
//! all that matters. It lets through a few strangers in a hundred, and it never refuses a member.

use crate::search::{Packed, on_huge_pages};
use std::sync::LazyLock;

const PATTERNS: usize = 512;

static FOUR_BITS: LazyLock<[u32; PATTERNS]> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(0);
    [(); PATTERNS].map(|()| {
        let mut pattern = 0u32;
        while pattern.count_ones() < 4 {
            pattern |= 1 << rng.u8(..32);
        }
        pattern
    })
});

/// Each member sets a pattern of four bits in one word, so that a test is a single read.
pub struct Ball {
    words: &'static mut [u32],
    patterns: &'static [u32; PATTERNS],
}

/// A whole cube in one word. It is exact within phase 2's subgroup; elsewhere two cubes may share it.
#[inline]
pub fn key(cube: Packed) -> u64 {
    let ([corners, _], [edges, middle]) = (cube.corners.halves(), cube.edges.halves());
    corners ^ edges << 3 ^ middle << 6
}

/// Fibonacci hashing: the high bits of the product depend on all of the key.
#[inline]
pub fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Ball {
    /// An empty ball. Its size is a power of two, up to 8,192.
    pub fn new(kibibytes: u16) -> Self {
        Self { words: on_huge_pages(usize::from(kibibytes) * 256), patterns: &FOUR_BITS }
    }

    #[inline]
    fn locate(&self, key: u64) -> (usize, u32) {
        let hash = hash(key);
        ((hash >> 34) as usize & (self.words.len() - 1), self.patterns[(hash >> 55) as usize])
    }

    #[inline]
    pub fn insert(&mut self, key: u64) {
        let (word, bits) = self.locate(key);
        self.words[word] |= bits;
    }

    #[inline]
    pub fn may_hold(&self, key: u64) -> bool {
        let (word, bits) = self.locate(key);
        bits & !self.words[word] == 0
    }
}
