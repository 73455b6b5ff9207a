//! `solve` by the staged method.

use super::{Answer, Failure, Job, Options, Progress, Slice, Solution, Step, Tables};
use crate::cube::Cube;
use crate::solve::staged::Staged;

/// About a fifth of a millisecond of work.
const EXPANSIONS_PER_LOOK_AT_THE_CLOCK: u32 = 200;

pub fn start(cube: Cube, options: &Options) -> Result<Box<dyn Job>, Failure> {
    Ok(Box::new(Staged::new(cube, options.flag("macros")?.unwrap_or(true))))
}

impl Job for Staged {
    fn step(&mut self, _: &mut Tables, slice: &Slice) -> Result<Step, Failure> {
        loop {
            if let Some(stages) = self.advance(EXPANSIONS_PER_LOOK_AT_THE_CLOCK) {
                let stages: Vec<_> =
                    stages.iter().map(|(name, turns)| (*name, &turns[..])).collect();
                return Ok(Step::Done(Answer::Solution(Solution::in_stages(&stages))));
            }
            if slice.is_over() {
                return Ok(Step::Working(Some(Progress {
                    phase: "search",
                    fraction: Some(self.fraction()),
                    nodes: Some(self.nodes() as f64),
                    ..Progress::default()
                })));
            }
        }
    }
}
