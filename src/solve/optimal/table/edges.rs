//! What the table sees of the edges: the flip in each place, and which slice its edge is from.

use crate::search::{Lanes, Packed};
use puzzle::cube::Cubelet;

/// The bits of a marked edge. They are also the numbers of UF and FR, and an edge of S has UR's,
/// which is 0. So marked edges can be turned, and marked again.
pub const IN_M: u32 = 0;
pub const IN_E: u32 = 3;
pub const FLIPPED: u32 = 4;

const PIECE: Lanes = Lanes::splat(0x0f);
const FLIP: Lanes = Lanes::splat(1 << FLIPPED);

/// A cube to put before some edges, which marks them at no more cost.
#[derive(Clone, Copy)]
pub struct Marks(Lanes);

impl Marks {
    pub fn of(cube: Packed) -> Self {
        let slice = |byte: u8| match Cubelet::edge(usize::from(byte & 0x0f) % 12).home() {
            [0, _, _] => 1 << IN_M,
            [_, 0, _] => 1 << IN_E,
            _ => 0,
        };
        Self(Lanes::new(cube.edges.bytes().map(|byte| slice(byte) | byte & 1 << FLIPPED)))
    }

    #[inline]
    pub fn before(self, edges: Lanes) -> Lanes {
        self.0.swizzle(edges.and(PIECE)).xor(edges.and(FLIP))
    }
}

/// A cube to put after some edges.
#[derive(Clone, Copy)]
pub struct Places {
    sources: Lanes,
    flips: Lanes,
}

impl Places {
    #[inline]
    pub fn of(cube: Packed) -> Self {
        Self { sources: cube.edges.and(PIECE), flips: cube.edges.and(FLIP) }
    }

    #[inline]
    pub fn after(self, edges: Lanes) -> Lanes {
        edges.swizzle(self.sources).xor(self.flips)
    }
}

/// Twelve marked edges in one word. The last four fit between the bits of the first.
#[inline]
pub fn key([first, last]: [u64; 2]) -> u64 {
    first + (u64::from(last as u32) << 2)
}
