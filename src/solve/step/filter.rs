//! A Bloom filter of labelled cubes. It may say yes wrongly, which costs time, but never no.

use super::labelled::Labelled;

/// Each cube has three bits of one word, so that a question reads memory once.
pub struct Filter(Vec<u64>);

impl Filter {
    /// `None` if the memory is refused.
    pub fn new(bytes: usize) -> Option<Self> {
        let (mut words, count) = (Vec::new(), bytes.div_ceil(size_of::<u64>()));
        words.try_reserve_exact(count).ok()?;
        words.resize(count, 0);
        Some(Self(words))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    #[inline]
    fn word_and_bits(&self, cube: Labelled) -> (usize, u64) {
        let digest = cube.digest();
        let bit = |shift: u32| 1 << (digest >> shift & 63);
        ((((digest >> 32) * self.0.len() as u64) >> 32) as usize, bit(0) | bit(6) | bit(12))
    }

    #[inline]
    pub fn insert(&mut self, cube: Labelled) {
        let (word, bits) = self.word_and_bits(cube);
        self.0[word] |= bits;
    }

    #[inline]
    pub fn may_have(&self, cube: Labelled) -> bool {
        let (word, bits) = self.word_and_bits(cube);
        self.0[word] & bits == bits
    }
}
