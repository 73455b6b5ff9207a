//! The staged method as a job.

use crate::{Answer, Deadline, Job, Phase, Progress, Solution, Step};
use puzzle::Error;
use puzzle::cube::Cube;
use solve::staged::Staged;

/// About a fifth of a millisecond of work.
const EXPANSIONS_PER_LOOK_AT_THE_CLOCK: u32 = 200;
/// A search without macros that ends within this many is as quick and small as one with them.
const QUICK_EXPANSIONS: u64 = 10 * EXPANSIONS_PER_LOOK_AT_THE_CLOCK as u64;

pub fn start(cube: Cube, macros: bool) -> Box<dyn Job> {
    Box::new(Staged::new(cube, macros))
}

impl Job for Staged {
    fn step(&mut self, deadline: &Deadline) -> Result<Step, Error> {
        let was_heavy = self.is_heavy();
        loop {
            if let Some(stages) = self.advance(EXPANSIONS_PER_LOOK_AT_THE_CLOCK) {
                let stages: Vec<_> =
                    stages.iter().map(|(name, turns)| (*name, &turns[..])).collect();
                return Ok(Step::Done(Answer::Solution(Solution::in_stages(&stages))));
            }
            let grew_heavy = self.is_heavy() && !was_heavy;
            if grew_heavy {
                self.forget();
            }
            if grew_heavy || deadline.has_passed() {
                return Ok(Step::Working(Some(Progress {
                    phase: Phase::Search,
                    fraction: Some(self.fraction()),
                    nodes: Some(self.nodes() as f64),
                    ..Progress::default()
                })));
            }
        }
    }

    fn is_heavy(&self) -> bool {
        !self.has_macros() && self.nodes() >= QUICK_EXPANSIONS
    }
}
