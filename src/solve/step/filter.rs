//! A Bloom filter of labelled cubes, by their digests. It may say yes wrongly, which costs time, but
//! never no. Callers make many digests first: in a short loop, the reads of memory overlap.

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
    fn word_and_bits(&self, digest: u64) -> (usize, u64) {
        let bit = |shift: u32| 1 << (digest >> shift & 63);
        ((((digest >> 32) * self.0.len() as u64) >> 32) as usize, bit(0) | bit(6) | bit(12))
    }

    pub fn insert(&mut self, digests: &[u64]) {
        for &digest in digests {
            let (word, bits) = self.word_and_bits(digest);
            self.0[word] |= bits;
        }
    }

    #[inline]
    pub fn may_have(&self, digest: u64) -> bool {
        let (word, bits) = self.word_and_bits(digest);
        self.0[word] & bits == bits
    }
}
