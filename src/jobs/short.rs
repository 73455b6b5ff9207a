//! The short method as a job: it answers once it has a solution and its time is used.

use super::{Answer, Failure, Job, Options, Progress, Slice, Solution, Step, Tables};
use puzzle::cube::Cube;
use solve::short::{Outcome, Search};

struct Short {
    search: Search,
    max_length: usize,
    time_ms: f64,
    /// Set by the first slice.
    deadline: Option<f64>,
}

pub fn max_length(options: &Options) -> Result<usize, Failure> {
    let max_length = options.integer("maxLength", 0..=Options::MAX_INTEGER)?.unwrap_or(20);
    Ok(usize::try_from(max_length).unwrap_or(usize::MAX))
}

pub fn start(cube: &Cube, options: &Options) -> Result<Box<dyn Job>, Failure> {
    let max_length = max_length(options)?;
    let time_ms = options.amount("timeMs")?.unwrap_or(0.0);
    Ok(Box::new(Short {
        search: Search::new(cube, max_length),
        max_length,
        time_ms,
        deadline: None,
    }))
}

impl Short {
    fn best(&self, optimal: bool) -> Option<Solution> {
        self.search.best().map(|turns| Solution::new(turns, optimal))
    }

    fn answer(&self, optimal: bool) -> Result<Step, Failure> {
        let none = || Failure::none_within(self.max_length);
        Ok(Step::Done(Answer::Solution(self.best(optimal).ok_or_else(none)?)))
    }

    fn progress(&self) -> Progress {
        Progress {
            phase: "search",
            depth: self.search.depth().try_into().ok(),
            nodes: Some(self.search.nodes() as f64),
            best: self.best(false),
            ..Progress::default()
        }
    }
}

impl Job for Short {
    fn step(&mut self, _: &mut Tables, slice: &Slice) -> Result<Step, Failure> {
        let deadline = *self.deadline.get_or_insert_with(|| slice.now() + self.time_ms);
        loop {
            let outcome = self.search.step();
            let has_answer = self.search.best().is_some();
            if outcome == Outcome::Exhausted {
                return self.answer(true);
            } else if has_answer && slice.now() >= deadline {
                return self.answer(false);
            } else if outcome == Outcome::Improved {
                return Ok(Step::Working(Some(self.progress())));
            } else if slice.is_over() {
                // Once there is an answer, only a shorter one is news.
                return Ok(Step::Working((!has_answer).then(|| self.progress())));
            }
        }
    }
}
