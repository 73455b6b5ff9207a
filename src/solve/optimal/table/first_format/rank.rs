//! Numbers the arrangements of a multiset without gaps, by one small look-up for each half.

/// A half of an arrangement is written in twelve bits.
const HALVES: usize = 1 << 12;

/// An arrangement's number is where its first half's arrangements start, plus its second half's
/// rank among the halves that hold the same symbols.
pub struct SplitRank {
    starts: [u16; HALVES],
    ranks: [u8; HALVES],
}

impl SplitRank {
    /// `tally` counts each symbol of a half in four bits of its own. `whole` is both tallies' sum.
    pub fn new(tally: fn(usize) -> u32, whole: u32) -> Box<Self> {
        let mut split = Box::new(Self { starts: [0; HALVES], ranks: [0; HALVES] });
        let mut kinds: Vec<(u32, u8)> = Vec::new();
        for (half, rank) in split.ranks.iter_mut().enumerate() {
            let symbols = tally(half);
            match kinds.iter_mut().find(|(kind, _)| *kind == symbols) {
                Some((_, seen)) => (*rank, *seen) = (*seen, *seen + 1),
                None => kinds.push((symbols, 1)),
            }
        }
        let mut next = 0;
        for (half, start) in split.starts.iter_mut().enumerate() {
            *start = next;
            let missing = whole.checked_sub(tally(half));
            let rest = kinds.iter().find(|(kind, _)| Some(*kind) == missing);
            next += rest.map_or(0, |&(_, count)| u16::from(count));
        }
        split
    }

    /// Shrinks a table that is indexed by rank, in which each first half has a row of `width`.
    /// Equal rows become one, and ranks from now on index the table that is returned.
    pub fn share_rows(&mut self, table: &[u16], width: usize) -> Vec<u16> {
        let mut shared = Vec::new();
        for start in &mut self.starts {
            let Some(row) = table[usize::from(*start)..].get(..width) else { continue };
            let known = shared.chunks(width).position(|other| other == row);
            *start = known.map_or(shared.len(), |number| number * width) as u16;
            if known.is_none() {
                shared.extend(row);
            }
        }
        shared
    }

    #[inline]
    pub fn rank(&self, first: u32, second: u32) -> u32 {
        u32::from(self.starts[first as usize % HALVES])
            + u32::from(self.ranks[second as usize % HALVES])
    }
}
