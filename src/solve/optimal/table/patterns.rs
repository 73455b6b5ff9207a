//! The bits that an entry sets in its word of the table. The nearer it is, the more it sets, and they
//! include all that it would set from further away.

use super::super::axes::Axes;
use super::TableSize;

pub const PATTERNS: usize = 1024;
/// For each turn nearer than the table's reach. Entries this near are few, so their bits are cheap.
const MORE_BITS: [usize; 10] = [3, 3, 3, 3, 2, 2, 1, 1, 1, 1];

/// What the table says of a cube. For each axis: a word, and which of the patterns is the cube's.
#[derive(Clone, Copy)]
pub struct Reading {
    pub words: [u32; Axes::COUNT],
    pub patterns: [u16; Axes::COUNT],
}

/// The patterns of one distance.
pub struct Radius([u32; PATTERNS]);

impl Radius {
    #[inline]
    pub fn bits(&self, pattern: u16) -> u32 {
        self.0[usize::from(pattern) % PATTERNS]
    }

    /// Includes every axis whose turns can bring the cube this near to the subgroup.
    #[inline]
    pub fn axes(&self, Reading { words, patterns }: &Reading) -> Axes {
        Axes::from_fn(|axis| self.bits(patterns[axis]) & !words[axis] == 0)
    }
}

/// For each distance up to the table's reach, and then one with no bits, for all that are further.
pub struct Patterns(Vec<Radius>);

impl Patterns {
    pub fn new(size: TableSize) -> Self {
        // Not a library's generator, whose numbers may change. Stored tables depend on these.
        let mut state = 1u64;
        let mut random_bit = || {
            state = state.wrapping_mul(super::GOLDEN).wrapping_add(1);
            1 << (state >> 59)
        };
        // The first bits are spread evenly, since they may be nearly all of the table's.
        let mut bits: [u32; PATTERNS] = std::array::from_fn(|pattern| 1 << (pattern % 32));
        let (mut radii, mut count) = (vec![Radius([0; PATTERNS])], 0);
        for more in [size.bits_at_reach()].iter().chain(&MORE_BITS[..size.reach().into()]) {
            count += more;
            for pattern in &mut bits {
                while (pattern.count_ones() as usize) < count {
                    *pattern |= random_bit();
                }
            }
            radii.insert(0, Radius(bits));
        }
        Self(radii)
    }

    #[inline]
    pub fn at(&self, distance: u8) -> &Radius {
        &self.0[usize::from(distance).min(self.0.len() - 1)]
    }
}
