//! The two phases together: each way into the subgroup is offered to phase 2.

use super::likeness::Likeness;
use super::plan::{self, Pass};
use super::sequences::Sequences;
use super::subgroup::permute;
use super::view::View;
use super::walk::{Step, Walk};
use super::{PHASE_1, PHASE_2, phase1, phase2};
use crate::search::{Packed, TurnSet};
use puzzle::cube::{Turn, cancel};

pub struct TwoPhase {
    phase1: &'static phase1::Tables,
    phase2: &'static phase2::Tables,
    views: Vec<View>,
    pass: Pass,
    premoves: Sequences,
    walk: Walk,
}

impl TwoPhase {
    pub fn new(cube: Packed) -> Self {
        let mut search = Self {
            phase1: &PHASE_1,
            phase2: &PHASE_2,
            views: View::all(cube),
            pass: Pass::default(),
            premoves: Sequences::new(0, plan::premoves),
            walk: Walk::default(),
        };
        search.phase1.cosets.warm();
        search.phase2.corners.warm();
        search.start_walk();
        search
    }

    /// Whether there is still a fair chance of a solution shorter than `bound`.
    pub fn is_hopeful(&self, bound: usize) -> bool {
        self.pass.room(bound).is_some()
    }

    /// Walks to the subgroup, to the walk's end or to `pause_at` nodes. It may find a solution shorter than `bound`.
    pub fn step(&mut self, bound: usize, nodes: &mut u64, pause_at: u64) -> Option<Vec<Turn>> {
        let room = self.pass.room(bound)?;
        // Phase 1 cannot tell the first pre-move from its inverse, which is the same after a half turn.
        let half = self.premoves.turns().first().map(|first| [Turn::new(first.face(), 2)]);
        let (phase2, before) = (self.phase2, half.map(|half| Packed::SOLVED.after(&half)));
        let is_worthy = |cube| {
            phase2.may_be_within(cube, room)
                || before.is_some_and(|before| phase2.may_be_within(permute(before, &cube), room))
        };
        match self.walk.step(self.phase1, nodes, pause_at, is_worthy) {
            Step::Arrived(cube) => {
                let found = self.finish(cube, &[], bound, nodes);
                let bound = found.as_ref().map_or(bound, Vec::len);
                return half.and_then(|half| self.finish(cube, &half, bound, nodes)).or(found);
            }
            Step::Paused => {}
            Step::Finished => {
                if !self.premoves.advance() {
                    self.pass = self.pass.next(self.views.len());
                    self.premoves = Sequences::new(self.pass.premoves, plan::premoves);
                }
                *nodes += 1;
                self.start_walk();
            }
        }
        None
    }

    /// Pre-moves that are the image of earlier ones get none.
    fn start_walk(&mut self) {
        let (view, premoves) = (&self.views[self.pass.view], self.premoves.turns());
        // Phase 1 takes the first for any quarter turn of its face, so only the face's image counts.
        let as_seen =
            |(at, &turn): (usize, &Turn)| if at == 0 { Turn::new(turn.face(), 2) } else { turn };
        let mut seen = premoves.iter().enumerate().map(as_seen);
        if let Some(likeness) = seen.try_fold(view.likeness, Likeness::after) {
            let cube = Packed::SOLVED.after(premoves).then(view.cube);
            self.walk.start(self.phase1, cube, likeness, self.pass.length);
        }
    }

    fn finish(
        &self,
        cube: Packed,
        half: &[Turn],
        bound: usize,
        nodes: &mut u64,
    ) -> Option<Vec<Turn>> {
        let (cube, path) = (Packed::SOLVED.after(half).then(cube), self.walk.path());
        // Turning the last face again would repeat a sibling of this walk.
        let again = path.last().map_or(TurnSet::NONE, |&last| TurnSet::same_face(last));
        let within =
            self.phase2.solve(cube, TurnSet::ALL - again, self.pass.room(bound)?, nodes)?;
        let turns = cancel([path, &within, half, self.premoves.turns()].concat());
        Some(self.views[self.pass.view].restore(&turns))
    }
}
