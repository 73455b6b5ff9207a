//! The commutators that would cancel against a sequence at one point of it, and what each adds.

use super::cycles::{Commutator, Cycle, Cycles, Layers, Slice};
use crate::twist::Twist;

#[derive(Clone, Copy)]
pub struct Offer {
    pub commutator: &'static Commutator,
    /// The moves that it adds.
    pub cost: i16,
    /// The first and the last twist of the sequence that it cancels against.
    pub first: usize,
    pub last: usize,
}

pub struct Offers<'a> {
    cycles: &'static Cycles,
    layers: &'a Layers,
    sequence: &'a [Twist],
    list: Vec<Offer>,
    /// Where each cycle stands in the list, if the offer there has that cycle.
    listed_at: Vec<u16>,
}

impl<'a> Offers<'a> {
    pub fn new(cycles: &'static Cycles, layers: &'a Layers, sequence: &'a [Twist]) -> Self {
        Self { cycles, layers, sequence, list: Vec::new(), listed_at: vec![0; Cycle::NUMBERS] }
    }

    /// The cheapest offer of each cycle, for the point where `slice` of twist `at` has been turned
    /// and the rest of that twist has not. Those that cancel only `slice` are many and dear, and
    /// are left out unless asked for.
    pub fn after(&mut self, at: usize, slice: Slice, with_dear: bool) -> &[Offer] {
        self.list.clear();
        let rest = self.sequence[at].only(!self.layers.twist(slice).layers());
        let next = match self.sequence.get(at + 1) {
            Some(&next) if rest.layers() == 0 => (at + 1, next),
            _ => (at, rest),
        };
        let next = (next.0, self.layers.without_blocks(next.1));
        let cancelling = beginning(&self.cycles.commutators, 0, slice.inverse());
        if with_dear {
            self.add(cancelling, 2, (at, at), next);
        }
        self.cancel_further(cancelling, 1, at, next);
        &self.list
    }

    /// These have cancelled `count` turns, the earliest of twist `at + 1 - count`.
    fn cancel_further(
        &mut self,
        commutators: &'static [Commutator],
        count: usize,
        at: usize,
        next: (usize, Twist),
    ) {
        let Some(earlier) = at.checked_sub(count).filter(|_| count < 7) else { return };
        let (twist, layers) = (self.sequence[earlier], self.layers);
        for slice in layers.lone_slices(twist) {
            for own in (1..4).map(|quarters| slice.by(quarters)) {
                let (these, cancels) = (beginning(commutators, count, own), own == slice.inverse());
                self.add(these, 2 * count as i16 + 1 + i16::from(cancels), (earlier, at), next);
                if cancels && !these.is_empty() && twist.layers().count_ones() == 1 {
                    self.cancel_further(these, count + 1, at, next);
                }
            }
        }
    }

    fn add(
        &mut self,
        commutators: &'static [Commutator],
        saved: i16,
        (first, at): (usize, usize),
        (next_at, next): (usize, Twist),
    ) {
        for commutator in commutators {
            let end = self.layers.twist(commutator.slices[7]);
            let merges = end.axis == next.axis && end.layers() & next.layers() != 0;
            let cancels = merges && end.and(next).layers() & end.layers() == 0;
            let cost = 8 - saved - i16::from(merges) - i16::from(cancels);
            let offer = Offer { commutator, cost, first, last: if merges { next_at } else { at } };
            let listed_at = &mut self.listed_at[commutator.cycle.number()];
            match self.list.get_mut(usize::from(*listed_at)) {
                Some(rival) if rival.commutator.cycle == commutator.cycle => {
                    if cost < rival.cost {
                        *rival = offer;
                    }
                }
                _ => {
                    *listed_at = self.list.len() as u16;
                    self.list.push(offer);
                }
            }
        }
    }
}

/// Those with `slice` as their turn number `at`. All must begin alike up to there.
fn beginning(commutators: &[Commutator], at: usize, slice: Slice) -> &[Commutator] {
    let start = commutators.partition_point(|it| it.slices[at] < slice);
    let rest = &commutators[start..];
    &rest[..rest.partition_point(|it| it.slices[at] == slice)]
}
