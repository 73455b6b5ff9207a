//! The demo loop: celebrate, wait 3 s, shuffle, wait 2 s, solve, and again.

use super::{Effect, Widget};
use crate::player::Timeline;
use fastrand::Rng;
use puzzle::cube::{Face, Turn};
use puzzle::geometry::WrittenMove;

const SHUFFLE_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Act {
    Celebrate,
    Admire { left_ms: f64 },
    Shuffle,
    Think { left_ms: f64 },
    AwaitSolution,
    Solve,
}

pub(super) struct Demo {
    act: Act,
    rng: Rng,
}

impl Demo {
    pub fn new(seed: u64) -> Self {
        Self { act: Act::Solve, rng: Rng::with_seed(seed) }
    }

    /// How long nothing will move.
    pub fn rest_ms(&self) -> Option<f64> {
        match self.act {
            Act::Admire { left_ms } | Act::Think { left_ms } => Some(left_ms),
            Act::AwaitSolution => None,
            Act::Celebrate | Act::Shuffle | Act::Solve => Some(0.0),
        }
    }

    /// In U, R and F a 2x2x2 keeps its colours where they are.
    fn shuffle(&mut self, faces: u8) -> Vec<WrittenMove> {
        let mut turns: Vec<Turn> = Vec::new();
        while turns.len() < SHUFFLE_LENGTH {
            let turn = Turn::new(Face::ALL[usize::from(self.rng.u8(..faces))], self.rng.u8(1..=3));
            if turns.last().is_none_or(|last| last.face().axis() != turn.face().axis()) {
                turns.push(turn);
            }
        }
        turns.into_iter().map(WrittenMove::from).collect()
    }
}

impl Widget {
    pub(super) fn advance_demo(&mut self, elapsed_ms: f64) {
        let Some(mut demo) = self.demo.take() else { return };
        let is_still = self.timeline.remaining().is_none();
        demo.act = match demo.act {
            Act::Solve if is_still => {
                self.camera.glide_by([360.0, 0.0]);
                Act::Celebrate
            }
            Act::Celebrate if !self.camera.is_gliding() => Act::Admire { left_ms: 3000.0 },
            Act::Admire { left_ms } if left_ms > elapsed_ms => {
                Act::Admire { left_ms: left_ms - elapsed_ms }
            }
            Act::Admire { .. } => {
                let faces = if self.puzzle().width() == 2 { 3 } else { 6 };
                self.perform(demo.shuffle(faces));
                Act::Shuffle
            }
            Act::Shuffle if is_still => Act::Think { left_ms: 2000.0 },
            Act::Think { left_ms } if left_ms > elapsed_ms => {
                Act::Think { left_ms: left_ms - elapsed_ms }
            }
            Act::Think { .. } => {
                self.effects.push(Effect::SolveDemo);
                Act::AwaitSolution
            }
            act => act,
        };
        self.demo = Some(demo);
    }

    pub(super) fn solve_demo(&mut self, solution: &str) {
        if let Some(demo) = self.demo.as_mut().filter(|demo| demo.act == Act::AwaitSolution) {
            demo.act = Act::Solve;
            self.perform(
                Turn::sequence(solution).into_iter().flatten().map(WrittenMove::from).collect(),
            );
        }
    }

    fn perform(&mut self, moves: Vec<WrittenMove>) {
        self.timeline = Timeline::new(self.timeline.cube().clone(), moves);
        self.timeline.play();
    }
}
