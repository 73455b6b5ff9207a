//! Format 1, which is read but no longer built: a cached one works, though it prunes less.
//!
//! It has a block for each class of corners, with two bits for each edge coordinate: the distance to
//! a subgroup is up to the base, one more, two more, or further. Hashed bytes follow, each with the
//! least distance below the base of all entries that share it.

mod corners;
mod rank;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::classes::Classes;
use super::edges::{FLIPPED, IN_E, IN_M, Marks, Places};
use super::{Memory, TableSize};
use crate::search::{Lanes, Packed, Symmetry};
use corners::Corners;
use rank::SplitRank;

/// 12! / 4!³ ways to deal the places among the three slices.
const SLICINGS: u32 = 34_650;
const ENTRIES_PER_WORD: u32 = 16;

pub struct FirstFormat {
    corners: Corners,
    classes: Classes,
    slicings: Box<SplitRank>,
    views: Vec<(Marks, Places)>,
    /// The larger tables also tell whether M's flips are even, and whether E's are.
    flip_bits: u32,
    block_entries: u32,
    base: u8,
    nearby_bits: u32,
}

impl FirstFormat {
    pub fn new(size: TableSize) -> Self {
        // A half is six places' M bits, then their E bits.
        let tally = |half: usize| {
            let symbol = |place: usize| (half >> place & 1) + 2 * (half >> (place + 6) & 1);
            (0..6).map(|place| 1 << (4 * symbol(place))).sum()
        };
        let corners = Corners::new(size);
        let (flip_bits, base, nearby_bits) = [(0, 7, 21), (2, 8, 22), (2, 8, 23)][size as usize];
        Self {
            classes: Classes::new(corners.coordinates, |cube| corners.coordinate(cube.corners)),
            corners,
            slicings: SplitRank::new(tally, 0x444),
            views: Symmetry::all()
                .iter()
                .map(|it| (Marks::of(it.back), Places::of(it.there)))
                .collect(),
            flip_bits,
            block_entries: (SLICINGS << flip_bits).next_multiple_of(32),
            base,
            nearby_bits,
        }
    }

    /// The slicing, then the flip bits.
    #[inline]
    fn edge_coordinate(&self, marked: Lanes) -> u32 {
        let (m, e) = (marked.plane::<IN_M>() & 0xfff, marked.plane::<IN_E>() & 0xfff);
        let slicing = self.slicings.rank(m & 0x3f | e << 6, m >> 6 | e & 0xfc0);
        let is_odd = |slice: u32| (marked.plane::<FLIPPED>() & slice).count_ones() & 1;
        (slicing << 2 | is_odd(m) | is_odd(e) << 1) >> (2 - self.flip_bits)
    }

    #[inline]
    fn entry(&self, cube: Packed) -> u32 {
        let reduced = self.classes.reduce(self.corners.coordinate(cube.corners));
        let (marks, places) = self.views[reduced.symmetry()];
        let edges = self.edge_coordinate(places.after(marks.before(cube.edges)));
        reduced.class() as u32 * self.block_entries + edges
    }

    /// Where an entry's hashed byte is, from the start of the table.
    fn nearby(&self, entry: u32) -> u32 {
        let first = self.classes.representatives.len() as u32 * (self.block_entries / 4);
        first + (entry.wrapping_mul(0x9e37_79b1) >> (32 - self.nearby_bits))
    }

    pub fn bounds(&self, cubes: impl Iterator<Item = Packed>, memory: &dyn Memory) -> Vec<u8> {
        let entries: Vec<_> = cubes.map(|cube| self.entry(cube)).collect();
        let mut words: Vec<_> = entries.iter().map(|entry| entry / ENTRIES_PER_WORD).collect();
        memory.gather(&mut words);
        let bound = |(entry, word): (u32, u32)| {
            self.base + (word >> (entry % ENTRIES_PER_WORD * 2) & 3) as u8
        };
        let mut bounds: Vec<_> = entries.iter().copied().zip(words).map(bound).collect();

        let unsure = bounds.iter_mut().zip(entries).filter(|(bound, _)| **bound == self.base);
        let unsure: Vec<_> = unsure.map(|(bound, entry)| (bound, self.nearby(entry))).collect();
        let mut words: Vec<_> = unsure.iter().map(|(_, byte)| byte / 4).collect();
        memory.gather(&mut words);
        for ((bound, byte), word) in unsure.into_iter().zip(words) {
            *bound = word.to_le_bytes()[byte as usize % 4];
        }
        bounds
    }
}
