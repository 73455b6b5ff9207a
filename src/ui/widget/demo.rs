//! The demo loop: celebrate, wait 3 s, shuffle, wait 2 s, solve, and again.

use super::{Effect, Widget};
use crate::player::Timeline;
use fastrand::Rng;
use puzzle::Puzzle;
use puzzle::cube::Face;
use puzzle::geometry::{Family, WrittenMove};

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
    fn shuffle(&mut self, puzzle: Puzzle) -> Vec<WrittenMove> {
        let faces = if puzzle.width() == 2 { 3 } else { 6 };
        let mut moves: Vec<WrittenMove> = Vec::new();
        while moves.len() < SHUFFLE_LENGTH {
            let face = Face::ALL[usize::from(self.rng.u8(..faces))];
            let quarters = [1, 2, -1][usize::from(self.rng.u8(..3))];
            let layers = usize::from(self.rng.u8(1..=puzzle.width() as u8 / 2));
            let family = if layers == 1 { Family::Face } else { Family::Wide };
            if moves.last().is_none_or(|last| last.face.axis() != face.axis()) {
                moves.extend(WrittenMove::new(face, family, quarters).numbered(layers, None));
            }
        }
        moves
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
                self.perform(demo.shuffle(self.puzzle()));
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
            self.perform(self.moves_in(solution));
        }
    }

    fn perform(&mut self, moves: Vec<WrittenMove>) {
        self.timeline = Timeline::new(self.timeline.cube().clone(), moves);
        self.timeline.play();
    }
}
