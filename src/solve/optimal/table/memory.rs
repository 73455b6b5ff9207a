//! Where a table's words are kept, so that several threads can build it and read it.

use super::{TableError, TableSize, build};
use crate::search::ask_for_huge_pages;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};

/// Words that start as 0. A worker's may lie outside its module, so they are reached in batches.
pub trait Memory: Send + Sync {
    /// Puts in place of each number the word that has it.
    fn gather(&self, numbers: &mut [u32]);

    fn read(&self, first: usize, words: &mut [u32]);

    fn write(&self, first: usize, words: &[u32]);

    /// Sets some bits of a word, and gives what it was. Whoever finds them set also sees all that
    /// this thread wrote before.
    fn raise(&self, word: usize, bits: u32) -> u32;

    /// The words, if this thread can point at them.
    fn at_hand(&self) -> Option<&[AtomicU32]> {
        None
    }
}

impl TableSize {
    /// The table's, and then those by which its builders share the work.
    pub fn words_of_memory(self) -> usize {
        self.words() + build::FLAGS
    }

    /// Memory of this program's own.
    pub fn allocate(self) -> Result<Arc<dyn Memory>, TableError> {
        let words = bytemuck::try_zeroed_slice_box(self.words_of_memory());
        let words = words.map_err(|()| TableError::Memory(self))?;
        ask_for_huge_pages(&words);
        Ok(Arc::new(Own(words)))
    }
}

struct Own(Box<[AtomicU32]>);

impl Memory for Own {
    fn gather(&self, numbers: &mut [u32]) {
        let words = &*self.0;
        for number in numbers {
            *number = words[*number as usize].load(Relaxed);
        }
    }

    fn read(&self, first: usize, words: &mut [u32]) {
        for (word, own) in words.iter_mut().zip(&self.0[first..]) {
            *word = own.load(Relaxed);
        }
    }

    fn write(&self, first: usize, words: &[u32]) {
        for (&word, own) in words.iter().zip(&self.0[first..]) {
            own.store(word, Relaxed);
        }
    }

    fn raise(&self, word: usize, bits: u32) -> u32 {
        self.0[word].fetch_or(bits, AcqRel)
    }

    fn at_hand(&self) -> Option<&[AtomicU32]> {
        Some(&self.0)
    }
}
