//! The three tables. They differ in how far they reach, and in how many strangers they let through.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableSize {
    Small,
    Medium,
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

    /// As in format 1, so that both are stored alike.
    pub fn bytes(self) -> usize {
        [31_494_104, 239_369_920, 698_944_064][self as usize]
    }

    pub(super) fn words(self) -> usize {
        self.bytes() / 4
    }

    /// It holds every coset that turns about one axis bring within this many of the subgroup.
    pub(super) fn reach(self) -> u8 {
        [8, 9, 10][self as usize]
    }

    /// How many bits each of the furthest sets. More would fill the table, and fewer would waste it.
    pub(super) fn bits_at_reach(self) -> usize {
        [5, 4, 1][self as usize]
    }

    /// The checksum of the whole table. A build that gives another is refused.
    pub(super) fn checksum(self) -> u64 {
        [12_604_406_191_893_591_192, 11_323_780_689_230_677_729, 14_607_603_228_665_340_138]
            [self as usize]
    }
}
