//! `solve` by the staged method.

use super::{Answer, Failure, Job, Options, Progress, Slice, Solution, Step, Tables};
use puzzle::cube::Cube;
use solve::staged::Staged;

/// About a fifth of a millisecond of work.
const EXPANSIONS_PER_LOOK_AT_THE_CLOCK: u32 = 200;
/// A search without macros that ends within this many is as quick and small as one with them.
const QUICK_EXPANSIONS: u64 = 10 * EXPANSIONS_PER_LOOK_AT_THE_CLOCK as u64;

pub fn start(cube: Cube, options: &Options) -> Result<Box<dyn Job>, Failure> {
    Ok(Box::new(Staged::new(cube, options.flag("macros")?.unwrap_or(true))))
}

impl Job for Staged {
    fn step(&mut self, _: &mut Tables, slice: &Slice) -> Result<Step, Failure> {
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
            if grew_heavy || slice.is_over() {
                return Ok(Step::Working(Some(Progress {
                    phase: "search",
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
