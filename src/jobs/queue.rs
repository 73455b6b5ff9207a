//! The jobs of one thread. They take turns, so that a long search never holds up a quick one.

use super::{Failure, Job, Slice, Step, Tables};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Queue {
    pub tables: Tables,
    jobs: VecDeque<(u32, Box<dyn Job>)>,
}

impl Queue {
    pub fn add(&mut self, id: u32, job: Box<dyn Job>) {
        self.jobs.push_back((id, job));
    }

    pub fn cancel(&mut self, id: u32) {
        self.jobs.retain(|(other, _)| *other != id);
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Gives the slice to the job that has waited longest.
    pub fn step(&mut self, slice: &Slice) -> Option<(u32, Result<Step, Failure>)> {
        let (id, mut job) = self.jobs.pop_front()?;
        let step = job.step(&mut self.tables, slice);
        if matches!(step, Ok(Step::Working(_))) {
            self.add(id, job);
        }
        Some((id, step))
    }
}
