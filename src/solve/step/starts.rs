//! The ways of labelling a cube's pieces for an aim. A goal of one white sticker has four, since any
//! of four pieces will do. A solution belongs to just one of them.

use super::aim::{Demand, Fits};
use super::labelled::{Labelled, byte, lane};
use crate::search::Lanes;
use puzzle::cube::{Size, Sticker};

/// Every way for the corners and centres goes with every way for the edges. There can be a million
/// of those pairs, so they are not listed.
pub struct Starts {
    corners: Vec<Lanes>,
    edges: Vec<Lanes>,
}

/// A label that some number of pieces must take.
struct Need {
    label: usize,
    count: usize,
    marks: Vec<Sticker>,
}

impl Starts {
    pub fn new(demands: &[Demand], fits: &Fits) -> Self {
        let [corners, edges] = [false, true].map(|of_edges| {
            let mut needs = Vec::<Need>::new();
            let of_kind = demands.iter().filter(|demand| demand.mark.place().is_edge() == of_edges);
            for &Demand { label, .. } in of_kind {
                if let Some(need) = needs.iter_mut().find(|need| need.label == label) {
                    need.count += 1;
                } else {
                    let can_take = |mark: &Sticker| fits[mark.index()] >> label & 1 == 1;
                    let marks = Size::Three.stickers().filter(can_take).collect();
                    needs.push(Need { label, count: 1, marks });
                }
            }
            // Those with the least choice go first, which leaves few dead ends.
            needs.sort_by_key(|need| need.marks.len().saturating_sub(need.count));
            let mut ways = Vec::new();
            choose(&needs, 0, 0, [0; 16], &mut ways);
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

/// The first need has `taken` pieces so far, and may have more of its marks from `from` on.
fn choose(needs: &[Need], taken: usize, from: usize, bytes: [u8; 16], ways: &mut Vec<Lanes>) {
    let Some(need) = needs.first() else { return ways.push(Lanes::new(bytes)) };
    if taken == need.count {
        return choose(&needs[1..], 0, 0, bytes, ways);
    }
    for at in from..(need.marks.len() + taken + 1).saturating_sub(need.count) {
        let (mark, mut bytes) = (need.marks[at], bytes);
        if std::mem::replace(&mut bytes[lane(mark.place())], byte(need.label, mark)) == 0 {
            choose(needs, taken + 1, at + 1, bytes, ways);
        }
    }
}
