//! The order in which the two phases are tried: fewest turns outside phase 2 first.

use super::sequences::uncancelled;
use super::subgroup;
use crate::search::TurnSet;
use puzzle::cube::{Face, Turn};
use std::ops::RangeInclusive;

/// With less room than this phase 2 seldom succeeds. With more, it costs more than another phase 1.
const PHASE_2: RangeInclusive<usize> = 4..=11;

/// But there are so few very short ways into the subgroup, that each is worth this many turns in all.
const ALWAYS_TRIED: usize = 13;

/// Pre-moves leave phase 1 at least this many turns, or it would find too little for each start.
const SHORTEST_PHASE_1: usize = 8;

/// Every phase 1 of one length, after every choice of so many pre-moves, on one view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pass {
    pub view: usize,
    pub premoves: usize,
    pub length: usize,
}

impl Pass {
    /// The turns spent outside phase 2.
    fn depth(self) -> usize {
        self.premoves + self.length
    }

    /// Each view in turn; then one more of the turns as a pre-move; then one more turn.
    pub fn next(self, views: usize) -> Self {
        if self.view + 1 < views {
            Self { view: self.view + 1, ..self }
        } else if self.length > SHORTEST_PHASE_1 {
            Self { view: 0, premoves: self.premoves + 1, length: self.length - 1 }
        } else {
            Self { view: 0, premoves: 0, length: self.depth() + 1 }
        }
    }

    /// How many turns phase 2 may take if the whole must be shorter than `bound`, unless too few.
    pub fn room(self, bound: usize) -> Option<usize> {
        let room = bound.saturating_sub(self.depth() + 1);
        let most = ALWAYS_TRIED.saturating_sub(self.depth()).max(*PHASE_2.end());
        (room >= *PHASE_2.start()).then(|| room.min(most))
    }
}

/// Pre-moves go before the scramble, and so at the end of the solution, after phase 2.
pub fn premoves(so_far: &[Turn]) -> TurnSet {
    match *so_far {
        // A turn of phase 2 would belong to it, and `R'` is `R` after a half turn.
        [] => const { TurnSet::NONE.with(&[Face::R, Face::F, Face::L, Face::B], &[1]) },
        // In `R L2` the half turn could go first.
        [first] => {
            let opposite = TurnSet::same_face(Turn::new(first.face().opposite(), 1));
            TurnSet::after(first) - (opposite & subgroup::TURNS)
        }
        _ => uncancelled(so_far),
    }
}
