//! A plain search of every sequence, shortest first. It alone proves things; the two phases only find.

use super::ball::{Ball, key};
use super::sequences::{Sequences, uncancelled};
use super::view::upright;
use super::{PHASE_1, phase1};
use crate::search::{Packed, Symmetry, TurnSet};
use puzzle::cube::{Face, Turn};
use std::sync::LazyLock;

/// A step takes one opening, and tries every ending of this many turns.
const ENDING: usize = phase1::RADIUS + 1;

/// Phase 1's balls cannot tell apart the cubes that half turns make. This one, of whole cubes, can.
const WHOLE_RADIUS: usize = 4;
static WHOLE_BALL: LazyLock<Ball> = LazyLock::new(|| {
    let mut ball = Ball::new(128);
    spread(Packed::SOLVED, TurnSet::ALL, WHOLE_RADIUS, &mut ball);
    ball
});

fn spread(cube: Packed, first: TurnSet, turns: usize, ball: &mut Ball) {
    ball.insert(key(cube));
    for turn in first.take_while(|_| turns > 0) {
        spread(cube.after(&[turn]), TurnSet::after(turn), turns - 1, ball);
    }
}

pub struct Exact {
    phase1: &'static phase1::Tables,
    other_axes: [&'static Symmetry; 2],
    cube: Packed,
    /// No solution is shorter than this.
    length: usize,
    openings: Sequences,
}

impl Exact {
    pub fn new(cube: Packed) -> Self {
        let other_axes = [Face::R, Face::F].map(upright);
        Self {
            phase1: &PHASE_1,
            other_axes,
            cube,
            length: 0,
            openings: Sequences::new(0, uncancelled),
        }
    }

    pub fn lower_bound(&self) -> usize {
        self.length
    }

    /// Tries one opening. What it finds is a shortest solution.
    pub fn step(&mut self, nodes: &mut u64) -> Option<Vec<Turn>> {
        let opening = self.openings.turns();
        let left = self.length - opening.len();
        if let Some(ending) =
            self.search(self.cube.after(opening), uncancelled(opening), left, nodes)
        {
            return Some(opening.iter().chain(ending.iter().rev()).copied().collect());
        }
        if !self.openings.advance() {
            self.length += 1;
            self.openings = Sequences::new(self.length.saturating_sub(ENDING), uncancelled);
        }
        None
    }

    /// A solution of exactly `length` turns, last turn first.
    fn search(
        &self,
        cube: Packed,
        turns: TurnSet,
        length: usize,
        nodes: &mut u64,
    ) -> Option<Vec<Turn>> {
        *nodes += 1;
        let Some(left) = length.checked_sub(1) else {
            return (cube == Packed::SOLVED).then(Vec::new);
        };
        for turn in self.phase1.promising(self.phase1.cosets.of(cube), turns, left) {
            let next = cube.after(&[turn]);
            if self.may_be_within(next, left)
                && let Some(mut rest) = self.search(next, TurnSet::after(turn), left, nodes)
            {
                rest.push(turn);
                return Some(rest);
            }
        }
        None
    }

    /// A solved cube is in the subgroup whichever axis is upright.
    fn may_be_within(&self, cube: Packed, left: usize) -> bool {
        let on_axis = |axis: &&Symmetry| {
            self.phase1.may_be_within(self.phase1.cosets.of(axis.conjugate(cube)), left)
        };
        left >= ENDING
            || (self.other_axes.iter().all(on_axis)
                && (left > WHOLE_RADIUS || WHOLE_BALL.may_hold(key(cube))))
    }
}
