//! The three tables, each of which measures the distance to a subgroup.

/// Each size's subgroup lies inside the one before, so its bounds are at least as high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableSize {
    /// Corners untwisted and in their tetrads, edges in their slices.
    Small,
    /// Also an even permutation of the corners, and an even number of flips in each slice.
    Medium,
    /// Also corners that half turns alone can solve.
    Large,
}

impl TableSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// The largest table of at most `megabytes`.
    pub fn fitting(megabytes: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|size| size.megabytes() <= megabytes)
    }

    /// Millions of bytes, rounded up.
    pub fn megabytes(self) -> u32 {
        self.bytes().div_ceil(1_000_000) as u32
    }

    pub fn bytes(self) -> usize {
        self.classes() * self.block_bytes() + (1 << self.nearby_bits())
    }

    /// How many ways the corners can stand, up to the subgroup and the 48 symmetries.
    pub(super) fn classes(self) -> usize {
        [3393, 6786, 19_926][self as usize]
    }

    pub(super) fn flip_bits(self) -> u32 {
        [0, 2, 2][self as usize]
    }

    /// A corner class has an entry for each edge coordinate, padded to whole words.
    pub(super) fn block_bytes(self) -> usize {
        (super::edges::SLICINGS << self.flip_bits()).next_multiple_of(32) / 4
    }

    /// An entry tells apart four distances: up to this, one more, two more, and further.
    pub(super) fn base(self) -> u8 {
        [7, 8, 8][self as usize]
    }

    pub(super) fn nearby_bits(self) -> u32 {
        [21, 22, 23][self as usize]
    }

    /// How many entries lie at each distance. A build that counts otherwise is refused.
    pub(super) fn census(self) -> &'static [u32] {
        match self {
            Self::Small => &[1, 1, 4, 34, 331, 3612, 41_605, 474_128, 4_953_846, 34_776_317],
            Self::Medium => {
                &[1, 1, 4, 34, 331, 3640, 43_096, 512_559, 6_060_336, 64_256_426, 402_546_171]
            }
            Self::Large => {
                &[1, 1, 4, 34, 331, 3636, 42_923, 512_651, 6_135_008, 69_510_764, 604_594_284]
            }
        }
    }
}
