//! The ways of labelling a cube's pieces for an aim. A goal of one white sticker has four, since any
//! of four pieces will do. A solution belongs to just one of them.

use super::aim::{Demand, Fits};
use super::labelled::{Labelled, byte, lane};
use super::members;
use super::position::{ANY, sticker};
use crate::search::Lanes;

/// Every way for the corners and centres goes with every way for the edges. There can be a million
/// of those pairs, so they are not listed.
pub struct Starts {
    corners: Vec<Lanes>,
    edges: Vec<Lanes>,
}

/// A label that some number of pieces must take.
struct Need {
    label: usize,
    count: u32,
    /// The stickers that can have its mark.
    marks: u64,
}

impl Starts {
    pub fn new(demands: &[Demand], fits: &Fits) -> Self {
        let mut marks = [0; 26];
        for (at, &labels) in fits.iter().enumerate() {
            members(labels.into()).for_each(|label| marks[label] |= 1 << at);
        }
        let [corners, edges] = [false, true].map(|of_edges| {
            let mut needs = Vec::<Need>::new();
            let of_kind = demands.iter().filter(|demand| demand.mark.place().is_edge() == of_edges);
            for &Demand { label, .. } in of_kind {
                if let Some(need) = needs.iter_mut().find(|need| need.label == label) {
                    need.count += 1;
                } else {
                    needs.push(Need { label, count: 1, marks: marks[label] });
                }
            }
            // Those with the least choice go first, which leaves few dead ends.
            needs.sort_by_key(|need| need.marks.count_ones().saturating_sub(need.count));
            let mut ways = Vec::new();
            choose(&needs, 0, ANY, [0; 16], &mut ways);
            ways
        });
        Self { corners, edges }
    }

    pub fn count(&self) -> usize {
        self.corners.len() * self.edges.len()
    }

    pub fn nth(&self, index: usize) -> Labelled {
        let ways = self.edges.len();
        Labelled { corners: self.corners[index / ways], edges: self.edges[index % ways] }
    }
}

/// The first need has `taken` pieces so far, and may have more from the `untried` stickers.
fn choose(needs: &[Need], taken: u32, mut untried: u64, bytes: [u8; 16], ways: &mut Vec<Lanes>) {
    let Some(need) = needs.first() else { return ways.push(Lanes::new(bytes)) };
    if taken == need.count {
        return choose(&needs[1..], 0, ANY, bytes, ways);
    }
    untried &= need.marks;
    while taken + untried.count_ones() >= need.count {
        let (mark, mut bytes) = (sticker(untried.trailing_zeros() as usize), bytes);
        untried &= untried - 1;
        if std::mem::replace(&mut bytes[lane(mark.place())], byte(need.label, mark)) == 0 {
            choose(needs, taken + 1, untried, bytes, ways);
        }
    }
}
