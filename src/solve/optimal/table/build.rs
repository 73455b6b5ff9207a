//! Fills a table. Each block is worked out on its own and written whole, so any number of builders
//! can share one memory, come and go, and even do a block twice.

use super::blocks::{BLOCKS, Blocks, HEADER, SPINS, scatter, spins};
use super::patterns::{Patterns, Radius};
use super::shells::{Images, RADIUS, Shells};
use super::stored::{Format, mix};
use super::{Layout, Memory, Table, TableError, TableSize};
use crate::search::{Packed, TurnSet};
use puzzle::cube::Face;
use std::sync::Arc;

/// After the table's words comes one for each block, and then one for the whole.
pub const FLAGS: usize = BLOCKS + 1;
const CLAIMED: u32 = 1;
const WRITTEN: u32 = 2;

/// After a spin, any other turn would be part of it.
const SIDES: TurnSet = TurnSet::NONE.with(&[Face::R, Face::F, Face::L, Face::B], &[1, 2, 3]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Listing,
    Claiming,
    /// The builder that claimed a block may be slow, stopped or dead.
    Mending,
    Checking,
    Over,
}

/// A table under construction. Each [`Self::step`] is a few milliseconds at most.
pub struct Builder {
    size: TableSize,
    memory: Arc<dyn Memory>,
    blocks: Blocks,
    patterns: Patterns,
    shells: Shells,
    spins: [Packed; SPINS],
    round: Round,
    block: usize,
    /// The block in hand, and how many of the spins are in it.
    words: Vec<u32>,
    spun: usize,
    checksum: u64,
}

impl Builder {
    /// `memory` is new, or else that of another builder or table of this size.
    pub fn new(size: TableSize, memory: Arc<dyn Memory>) -> Self {
        Self {
            size,
            memory,
            blocks: Blocks::new(),
            patterns: Patterns::new(size),
            shells: Shells::new(),
            spins: spins(),
            round: Round::Listing,
            block: 0,
            words: Vec::new(),
            spun: 0,
            checksum: 0,
        }
    }

    /// Does a little more, and says whether it is over.
    pub fn step(&mut self) -> bool {
        let raise = |bits| self.memory.raise(self.size.words() + self.block, bits);
        match self.round {
            _ if self.memory.raise(self.size.whole_flag(), 0) != 0 => self.round = Round::Over,
            Round::Listing if self.shells.grow() => self.write_header(),
            Round::Listing | Round::Over => {}
            _ if self.spun > 0 => self.fill(),
            Round::Claiming if raise(CLAIMED) == 0 => self.fill(),
            Round::Mending if raise(0) & WRITTEN == 0 => self.fill(),
            Round::Claiming | Round::Mending => self.next_block(),
            Round::Checking => self.check(),
        }
        self.round == Round::Over
    }

    pub fn fraction(&self) -> f64 {
        match self.round {
            Round::Listing => 0.0,
            Round::Claiming => {
                self.blocks.words(self.block).start as f64 / self.size.words() as f64
            }
            _ => 1.0,
        }
    }

    /// The table, if some builder or loader has found the memory whole and sound.
    pub fn finish(self) -> Result<Table, TableError> {
        let format = Format::of_flag(self.memory.raise(self.size.whole_flag(), 0));
        let layout = match format.ok_or(TableError::Damaged)? {
            Format::First => Layout::of(Format::First, self.size),
            Format::Second => Layout::Blocks(self.blocks),
        };
        Ok(Table::new(self.size, self.memory, layout))
    }

    /// Each block gets words in proportion to its entries, so that all are about equally full.
    fn write_header(&mut self) {
        let weight = self.shells.weights(self.size.reach());
        let mut sums = vec![0];
        for cube in self.blocks.representatives {
            let own: u64 = self.spins.iter().map(|&spin| weight(cube.then(spin))).sum();
            sums.push(sums[sums.len() - 1] + own);
        }
        let room = (self.size.words() - HEADER) as u64;
        let starts: Vec<_> =
            sums.iter().map(|sum| (room * sum / sums[BLOCKS]) as u32 + HEADER as u32).collect();
        self.memory.write(0, &starts);
        self.blocks.read_header(&*self.memory);
        self.round = Round::Claiming;
    }

    /// Adds the entries that one spin brings within reach.
    fn fill(&mut self) {
        let Self { blocks, patterns, shells, words, block, .. } = self;
        let (cube, spin) = (blocks.representatives[*block], self.spins[self.spun]);
        if self.spun == 0 {
            words.clear();
            words.resize(blocks.words(*block).len(), 0);
        }
        for distance in 0..=self.size.reach() {
            let (shell, radius) = (distance.min(RADIUS), patterns.at(distance));
            let mut add = |images: Images| insert(words, images, radius);
            shells.around(cube, spin, SIDES, distance - shell, shell, &mut add);
        }
        self.spun = (self.spun + 1) % SPINS;
        if self.spun == 0 {
            self.memory.write(blocks.words(*block).start, words);
            self.memory.raise(self.size.words() + *block, WRITTEN);
            self.next_block();
        }
    }

    fn check(&mut self) {
        let words = self.blocks.words(self.block);
        self.words.resize(words.len(), 0);
        self.memory.read(words.start, &mut self.words);
        self.checksum = self.words.iter().map(|&word| word.into()).fold(self.checksum, mix);
        self.next_block();
        if self.round == Round::Over && self.checksum == self.size.checksum() {
            self.memory.raise(self.size.whole_flag(), Format::Second.flag());
        }
    }

    fn next_block(&mut self) {
        self.block = (self.block + 1) % BLOCKS;
        self.round = match self.round {
            round if self.block > 0 => round,
            Round::Claiming => Round::Mending,
            Round::Mending => Round::Checking,
            _ => Round::Over,
        };
    }
}

impl TableSize {
    /// The word that says whether the memory holds a whole table, and of which format.
    pub(super) fn whole_flag(self) -> usize {
        self.words() + BLOCKS
    }
}

/// Nearly all of a build's time is spent here, in a block that stays in the cache.
#[inline(never)]
fn insert(block: &mut [u32], images: Images, radius: &Radius) {
    for marked in images.iter() {
        let (word, pattern) = scatter(marked, block.len() as u32);
        block[word as usize] |= radius.bits(pattern);
    }
}
