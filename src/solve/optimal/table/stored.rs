//! A table as chunks, for storage and for other workers.
//!
//! Format 1: the table's bytes are cut every 4 MiB, and each piece is followed by a checksum of
//! eight bytes. It covers the format, the size and the piece's place as well, so that a chunk of
//! another table never passes. Any change to the numbering of entries needs a new format.

use super::{GOLDEN, Table, TableError, TableSize};

const FORMAT: u64 = 1;
const CHUNK_BYTES: usize = 4 << 20;

impl TableSize {
    pub fn chunks(self) -> usize {
        self.bytes().div_ceil(CHUNK_BYTES)
    }
}

impl Table {
    pub fn chunk(&self, index: usize) -> Option<Vec<u8>> {
        let piece = self.bytes.chunks(CHUNK_BYTES).nth(index)?;
        Some([piece, &checksum(self.size, index, piece)].concat())
    }
}

/// A table that arrives chunk by chunk, in order.
pub struct Loader(Table);

impl Loader {
    pub fn new(size: TableSize) -> Result<Self, TableError> {
        Table::empty(size).map(Self)
    }

    /// Takes the next chunk, and says whether it was the last.
    pub fn add(&mut self, chunk: &[u8]) -> Result<bool, TableError> {
        let Table { size, bytes, .. } = &mut self.0;
        let (piece, sum) = chunk.split_last_chunk().ok_or(TableError::Damaged)?;
        let fits = piece.len() == CHUNK_BYTES.min(size.bytes() - bytes.len());
        if !fits || *sum != checksum(*size, bytes.len() / CHUNK_BYTES, piece) {
            return Err(TableError::Damaged);
        }
        bytes.extend_from_slice(piece);
        Ok(bytes.len() == size.bytes())
    }

    pub fn finish(self) -> Result<Table, TableError> {
        (self.0.bytes.len() == self.0.size.bytes()).then_some(self.0).ok_or(TableError::Damaged)
    }
}

/// Each step can be undone, so damage within one word always shows. Tables are whole words long.
fn checksum(size: TableSize, index: usize, piece: &[u8]) -> [u8; 8] {
    let words = piece.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(GOLDEN).rotate_left(29);
    [FORMAT, size as u64, index as u64].into_iter().chain(words).fold(0, mix).to_le_bytes()
}
