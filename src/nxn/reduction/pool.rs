//! The best candidates for a beam's next move. Scores are small, so they are counted, not compared.

use super::gauge::HOPELESS;

#[derive(Clone, Copy, Default)]
pub struct Candidate {
    /// The state that is turned, or the number of a start.
    pub from: u32,
    pub score: u16,
    pub turn: u8,
}

pub struct Pool {
    candidates: Vec<Candidate>,
    sorted: Vec<Candidate>,
    by_score: Vec<u32>,
    /// How many are wanted.
    pub wanted: u32,
    /// How many score less than `limit`, which a new one must.
    count: u32,
    pub limit: u16,
}

impl Pool {
    /// No more than `most` may ever be wanted. The memory is taken at once, since wasm's never shrinks.
    pub fn new(wanted: usize, most: usize) -> Self {
        Self {
            candidates: Vec::with_capacity(most * 3 / 2),
            sorted: Vec::with_capacity(most),
            by_score: vec![0; usize::from(HOPELESS) + 1],
            wanted: wanted as u32,
            count: 0,
            limit: HOPELESS,
        }
    }

    #[inline]
    pub fn add(&mut self, candidate: Candidate) {
        if self.candidates.len() == self.candidates.capacity() {
            self.candidates.retain(|it| it.score <= self.limit);
        }
        self.candidates.push(candidate);
        self.by_score[usize::from(candidate.score)] += 1;
        self.count += 1;
        while self.count >= self.wanted && self.limit > 1 {
            self.limit -= 1;
            self.count -= self.by_score[usize::from(self.limit)];
        }
    }

    /// Gives them best first, and starts afresh.
    pub fn take(&mut self) -> &[Candidate] {
        let mut total = 0;
        for count in &mut self.by_score[..=usize::from(self.limit)] {
            total += std::mem::replace(count, total);
        }
        self.sorted.clear();
        self.sorted.resize(total as usize, Candidate::default());
        for candidate in self.candidates.drain(..).filter(|it| it.score <= self.limit) {
            let at = &mut self.by_score[usize::from(candidate.score)];
            self.sorted[*at as usize] = candidate;
            *at += 1;
        }
        self.by_score.fill(0);
        (self.count, self.limit) = (0, HOPELESS);
        &self.sorted
    }
}
