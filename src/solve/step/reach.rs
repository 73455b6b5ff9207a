//! Whether some moves can meet an aim's demands at all. It goes down a stabiliser chain, bringing a
//! fitting piece to each place in turn, and backtracks where there was a choice.

use super::aim::{Demand, Fits};
use super::chain::{Link, chain};
use super::{MoveSet, members, set_of};
use puzzle::cube::{Cubelet, Sticker};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// A few megabytes, and some tens of milliseconds.
const MOST_DEAD_ENDS: usize = 10_000;

type DeadEnds = HashSet<(usize, Fits), FxBuildHasher>;

pub struct Reach {
    moves: MoveSet,
    /// Those that the first links are for.
    demands: Vec<Demand>,
    links: Vec<Link>,
}

impl Reach {
    pub fn new(moves: MoveSet, demands: &[Demand]) -> Self {
        let alike = |label| demands.iter().filter(|other| other.label == label).count();
        let mut demands = demands.to_vec();
        demands.sort_by_key(|it| (!it.mark.place().is_center(), alike(it.label)));
        let is_free = |place: &Cubelet| demands.iter().all(|it| it.mark.place() != *place);
        let free = Cubelet::all().filter(is_free).map(|place| Sticker::on(place, place.faces()[0]));
        let base = demands.iter().map(|demand| demand.mark).chain(free);
        Self { moves, links: chain(moves, base.map(Sticker::index)), demands }
    }

    /// `None` if it gave up.
    pub fn decide(&self, fits: &Fits) -> Option<bool> {
        // A fault of the edges is met again with every choice of the corners, and the other way round.
        let fails_without = |is_left_out: fn(Cubelet) -> bool| {
            let mut demands = self.demands.clone();
            demands.retain(|demand| !is_left_out(demand.mark.place()));
            Self::new(self.moves, &demands).meet(0, fits, &mut DeadEnds::default()) == Some(false)
        };
        self.meet(0, fits, &mut DeadEnds::default()).or_else(|| {
            (fails_without(Cubelet::is_edge) || fails_without(Cubelet::is_corner)).then_some(false)
        })
    }

    fn meet(&self, met: usize, fits: &Fits, dead_ends: &mut DeadEnds) -> Option<bool> {
        let Some(&Demand { label, .. }) = self.demands.get(met) else { return Some(true) };
        // Forgetting the labels that are done makes more dead ends alike.
        let wanted = set_of(self.demands[met..].iter().map(|demand| demand.label)) as u32;
        let state = (met, fits.map(|labels| labels & wanted));
        // The first try nearly always succeeds, so it takes no precautions.
        if !dead_ends.is_empty() && (dead_ends.contains(&state) || self.is_short(met, fits)) {
            return Some(false);
        }
        let link = &self.links[met];
        for bringer in link.bringers().filter(|it| fits[it.source(link.place)] >> label & 1 == 1) {
            if self.meet(met + 1, &bringer.apply(fits), dead_ends)? {
                return Some(true);
            }
        }
        dead_ends.insert(state);
        (dead_ends.len() < MOST_DEAD_ENDS).then_some(false)
    }

    /// Whether an orbit has fewer pieces for a label than places that ask for it.
    fn is_short(&self, met: usize, fits: &Fits) -> bool {
        let open = &self.demands[met..];
        open.iter().any(|&Demand { label, mark }| {
            let orbit = self.links[met].orbit(mark.index());
            let is_rival = |it: &&Demand| it.label == label && orbit >> it.mark.index() & 1 == 1;
            let pieces = members(orbit).filter(|&at| fits[at] >> label & 1 == 1);
            pieces.count() < open.iter().filter(is_rival).count()
        })
    }
}
