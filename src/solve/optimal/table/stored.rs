//! A table as chunks, for storage and for other workers.
//!
//! The table's bytes are cut every 4 MiB, and each piece is followed by a checksum of eight bytes.
//! It covers the format, the size and the piece's place as well, so that a chunk of another table
//! never passes. Any change to where a coset's bits are needs a new format.

use super::{GOLDEN, Layout, Memory, Table, TableError, TableSize};
use std::sync::Arc;

const CHUNK_WORDS: usize = 1 << 20;
/// The last chunk has fewer.
pub const CHUNK_BYTES: usize = 4 * CHUNK_WORDS + 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    First = 1,
    Second = 2,
}

impl Format {
    const ALL: [Self; 2] = [Self::Second, Self::First];
    /// The flag of a memory that a loader is filling, which no builder may join.
    const LOADING: u32 = 1;

    pub fn flag(self) -> u32 {
        1 << self as u32
    }

    pub fn of_flag(flag: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|format| flag & format.flag() != 0)
    }
}

impl TableSize {
    pub fn chunks(self) -> usize {
        self.words().div_ceil(CHUNK_WORDS)
    }

    fn words_of_chunk(self, index: usize) -> usize {
        CHUNK_WORDS.min(self.words().saturating_sub(index.saturating_mul(CHUNK_WORDS)))
    }
}

impl Table {
    pub fn chunk(&self, index: usize) -> Option<Vec<u8>> {
        let mut words =
            (index < self.size.chunks()).then(|| vec![0; self.size.words_of_chunk(index)])?;
        self.memory.read(index * CHUNK_WORDS, &mut words);
        let mut chunk = Vec::with_capacity(4 * words.len() + 8);
        chunk.extend(words.into_iter().flat_map(u32::to_le_bytes));
        chunk.extend(checksum(self.layout.format(), self.size, index, &chunk));
        Some(chunk)
    }
}

/// A table that arrives chunk by chunk, in order.
pub struct Loader {
    size: TableSize,
    memory: Arc<dyn Memory>,
    /// That of the first chunk, which the rest must share.
    format: Option<Format>,
    loaded: usize,
}

impl Loader {
    /// `memory` is new.
    pub fn new(size: TableSize, memory: Arc<dyn Memory>) -> Self {
        memory.raise(size.whole_flag(), Format::LOADING);
        Self { size, memory, format: None, loaded: 0 }
    }

    /// Takes the next chunk, and says whether it was the last.
    pub fn add(&mut self, chunk: &[u8]) -> Result<bool, TableError> {
        let Self { size, loaded, .. } = *self;
        let (piece, sum) = chunk.split_last_chunk().ok_or(TableError::Damaged)?;
        let fits = |&format: &Format| {
            self.format.is_none_or(|first| first == format)
                && piece.len() == 4 * size.words_of_chunk(loaded)
                && *sum == checksum(format, size, loaded, piece)
        };
        self.format = Some(Format::ALL.into_iter().find(fits).ok_or(TableError::Damaged)?);
        let words: Vec<_> = piece.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        self.memory.write(loaded * CHUNK_WORDS, &words);
        self.loaded += 1;
        Ok(self.loaded == size.chunks())
    }

    pub fn finish(self) -> Result<Table, TableError> {
        let is_whole = self.loaded == self.size.chunks();
        let format = self.format.filter(|_| is_whole).ok_or(TableError::Damaged)?;
        self.memory.raise(self.size.whole_flag(), format.flag());
        Ok(Table::new(self.size, self.memory, Layout::of(format, self.size)))
    }
}

/// Each step can be undone, so damage within one word always shows.
#[inline]
pub fn mix(sum: u64, word: u64) -> u64 {
    (sum ^ word).wrapping_mul(GOLDEN).rotate_left(29)
}

/// Pieces are whole words of eight bytes long.
pub fn checksum(format: Format, size: TableSize, index: usize, piece: &[u8]) -> [u8; 8] {
    let words = piece.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    [format as u64, size as u64, index as u64].into_iter().chain(words).fold(0, mix).to_le_bytes()
}
