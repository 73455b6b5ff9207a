//! Fills a table breadth-first, in place, one corner class at a time.

use super::{Table, TableError, TableSize, nearby};
use crate::search::{Lanes, Packed};

/// While the table grows, an entry is behind the frontier (0), on it, just reached (2) or unseen.
/// After the last pass the same four values read as the base distance plus 0, 1, 2 and 3.
const FRONTIER: u64 = 1;
const REACHED: u64 = 2;
const ALL_UNSEEN: u8 = 0xff;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// How much of a fresh table is cleared in one step.
const CLEARED_AT_ONCE: usize = 4 << 20;

/// A table under construction. Each [`Self::step`] is a few milliseconds at most.
pub struct Builder {
    table: Table,
    /// Edges for each edge coordinate.
    representatives: Vec<Lanes>,
    /// The frontier's distance, and the class that is next in this pass.
    distance: u8,
    class: usize,
    /// The pass that follows each expansion, in which the frontier moves up.
    advancing: bool,
    census: Vec<u32>,
    /// This class's part of the frontier: its edge coordinates, their edges, and where a turn leads.
    frontier: Vec<u32>,
    edges: Vec<Lanes>,
    images: Vec<u32>,
}

impl Builder {
    pub fn new(size: TableSize) -> Result<Self, TableError> {
        let table = Table::empty(size)?;
        Ok(Self {
            representatives: table.edges.representatives(),
            table,
            distance: 0,
            class: 0,
            advancing: false,
            census: vec![0; usize::from(size.base()) + 3],
            frontier: Vec::new(),
            edges: Vec::new(),
            images: Vec::new(),
        })
    }

    /// Does a little more, and says whether the table is complete.
    pub fn step(&mut self) -> bool {
        if self.table.bytes.len() < self.table.size.bytes() {
            self.clear_more();
        } else if !self.is_complete() {
            self.pass_class();
        }
        self.is_complete()
    }

    /// Nearly all the time goes into expanding entries, so this is their share.
    pub fn fraction(&self) -> f64 {
        let expanded = ..usize::from(self.table.size.base()) + 2;
        let sum = |census: &[u32]| census[expanded].iter().map(|&n| f64::from(n)).sum::<f64>();
        sum(&self.census) / sum(self.table.size.census())
    }

    /// The table, if it is complete and has the known number of entries at each distance.
    pub fn finish(self) -> Result<Table, TableError> {
        let sound = self.is_complete() && self.census == self.table.size.census();
        sound.then_some(self.table).ok_or(TableError::Damaged)
    }

    fn is_complete(&self) -> bool {
        self.distance == self.table.size.base() + 2
    }

    fn clear_more(&mut self) {
        let Table { size, bytes, corners, edges, .. } = &mut self.table;
        let entries = size.classes() * size.block_bytes();
        bytes.resize(entries.min(bytes.len() + CLEARED_AT_ONCE), ALL_UNSEEN);
        if bytes.len() == entries {
            bytes.resize(size.bytes(), size.base());
            // The solved corners are the first class.
            debug_assert_eq!(corners.classes[0].representative, Packed::SOLVED);
            let solved = edges.coordinate(Packed::SOLVED.edges, edges.view(0));
            bytes[solved as usize / 4] ^= (3 ^ FRONTIER as u8) << (solved % 4 * 2);
        }
    }

    fn pass_class(&mut self) {
        if self.advancing {
            self.advance();
        } else {
            self.collect_frontier();
            self.expand();
        }
        self.class += 1;
        if self.class == self.table.size.classes() {
            self.class = 0;
            self.distance += u8::from(self.advancing);
            self.advancing = !self.advancing;
        }
    }

    fn collect_frontier(&mut self) {
        let size = self.table.size;
        self.frontier.clear();
        let words = block(&mut self.table, self.class).as_chunks().0;
        for (first, &word) in (0..).step_by(32).zip(words) {
            let mut found = entries_equal(u64::from_le_bytes(word), FRONTIER);
            while found != 0 {
                self.frontier.push(first + found.trailing_zeros() / 2);
                found &= found - 1;
            }
        }
        self.census[usize::from(self.distance)] += self.frontier.len() as u32;
        if self.distance < size.base() {
            let first = self.class as u32 * self.table.block_entries;
            let nearby = &mut self.table.bytes[size.classes() * size.block_bytes()..];
            for edges in &self.frontier {
                let least = &mut nearby[nearby::slot(first + edges, size.nearby_bits())];
                *least = self.distance.min(*least);
            }
        }
    }

    /// One turn takes all of a class's frontier into one other block, which stays in the cache.
    fn expand(&mut self) {
        if self.frontier.is_empty() {
            return;
        }
        self.edges.clear();
        self.edges.extend(self.frontier.iter().map(|&edges| self.representatives[edges as usize]));
        let cube = self.table.corners.classes[self.class].representative;
        for &turn in Packed::turns() {
            // A cube whose corners are symmetric has several entries, and a search may read any.
            for reduced in self.table.corners.reductions(cube.then(turn)) {
                let view = self.table.edges.view(reduced.symmetry()).after(turn);
                self.images.resize(self.edges.len(), 0);
                self.table.edges.coordinates(&self.edges, &view, &mut self.images);
                reach(block(&mut self.table, reduced.class() as usize), &self.images);
            }
        }
    }

    /// The frontier falls behind and what it reached takes its place, except after the last pass.
    fn advance(&mut self) {
        let is_last = self.distance == self.table.size.base() + 1;
        for bytes in block(&mut self.table, self.class).as_chunks_mut().0 {
            let word = u64::from_le_bytes(*bytes);
            let reached = entries_equal(word, REACHED);
            if is_last {
                self.census[usize::from(self.distance) + 1] += reached.count_ones();
            } else {
                *bytes = (word - reached - entries_equal(word, FRONTIER)).to_le_bytes();
            }
        }
    }
}

fn block(table: &mut Table, class: usize) -> &mut [u8] {
    let length = table.size.block_bytes();
    &mut table.bytes[class * length..][..length]
}

/// The low bit of each of a word's 32 entries that holds `value`.
#[inline]
fn entries_equal(word: u64, value: u64) -> u64 {
    let differences = word ^ (LOW_BITS * value);
    !(differences | differences >> 1) & LOW_BITS
}

/// Makes unseen entries reached ones, and leaves any other alone, without a branch.
#[inline(never)]
fn reach(block: &mut [u8], entries: &[u32]) {
    for &entry in entries {
        let byte = &mut block[entry as usize / 4];
        *byte &= !(*byte >> 1 & 1 << (entry % 4 * 2));
    }
}
