//! The two phases together: each way into the subgroup is offered to phase 2.

use super::phase1::{self, Step, Walk};
use super::plan::{self, Pass};
use super::sequences::Sequences;
use super::view::View;
use super::{PHASE_1, PHASE_2, phase2};
use crate::search::{Packed, TurnSet};
use puzzle::cube::{Turn, cancel};

pub struct TwoPhase {
    phase1: &'static phase1::Tables,
    phase2: &'static phase2::Tables,
    views: Vec<View>,
    pass: Pass,
    premoves: Sequences,
    /// The pass's view, after the pre-moves.
    start: Packed,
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
            start: cube,
            walk: Walk::default(),
        };
        search.start_walk();
        search
    }

    /// Whether there is still a fair chance of a solution shorter than `bound`.
    pub fn is_hopeful(&self, bound: usize) -> bool {
        self.pass.room(bound).is_some()
    }

    /// Walks to the subgroup, to the walk's end or to `pause_at` nodes. It may find a solution shorter than `bound`.
    pub fn step(&mut self, bound: usize, nodes: &mut u64, pause_at: u64) -> Option<Vec<Turn>> {
        match self.walk.step(self.phase1, nodes, pause_at) {
            Step::Arrived => return self.enter_phase_2(bound, nodes),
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

    fn start_walk(&mut self) {
        self.start =
            Packed::SOLVED.after(self.premoves.turns()).then(self.views[self.pass.view].cube);
        self.walk.start(self.phase1, self.start, self.pass.length);
    }

    fn enter_phase_2(&self, bound: usize, nodes: &mut u64) -> Option<Vec<Turn>> {
        let arrived = self.start.after(self.walk.path());
        let found = self.finish(arrived, &[], bound, nodes);
        // Phase 1 cannot tell the first pre-move from its inverse, which is the same after a half turn.
        let Some(first) = self.premoves.turns().first() else { return found };
        let half = [Turn::new(first.face(), 2)];
        let bound = found.as_ref().map_or(bound, Vec::len);
        self.finish(Packed::SOLVED.after(&half).then(arrived), &half, bound, nodes).or(found)
    }

    fn finish(
        &self,
        cube: Packed,
        half: &[Turn],
        bound: usize,
        nodes: &mut u64,
    ) -> Option<Vec<Turn>> {
        let path = self.walk.path();
        // Turning the last face again would repeat a sibling of this walk.
        let again = path.last().map_or(TurnSet::NONE, |&last| TurnSet::same_face(last));
        let within =
            self.phase2.solve(cube, TurnSet::ALL - again, self.pass.room(bound)?, nodes)?;
        let turns = cancel([path, &within, half, self.premoves.turns()].concat());
        Some(self.views[self.pass.view].restore(&turns))
    }
}
