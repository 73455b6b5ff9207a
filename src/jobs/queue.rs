//! The jobs of one thread. They take turns, so that a long search never holds up a quick one.

use crate::{Deadline, Job, Phase, Progress, Step};
use puzzle::Error;
use std::collections::VecDeque;

struct Entry {
    id: u32,
    job: Box<dyn Job>,
    /// It has one of the places for heavy jobs.
    has_place: bool,
}

#[derive(Default)]
pub struct Queue {
    jobs: VecDeque<Entry>,
    /// Heavy jobs that wait for a place.
    waiting: VecDeque<Entry>,
}

impl Queue {
    pub fn add(&mut self, id: u32, job: Box<dyn Job>) {
        self.jobs.push_back(Entry { id, job, has_place: false });
    }

    pub fn cancel(&mut self, id: u32) {
        for entries in [&mut self.jobs, &mut self.waiting] {
            entries.retain(|entry| entry.id != id);
        }
        self.fill_place();
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Takes a step of the job that has waited longest.
    pub fn step(&mut self, deadline: &Deadline) -> Option<(u32, Result<Step, Error>)> {
        let mut entry = self.jobs.pop_front()?;
        let (id, mut step) = (entry.id, entry.job.step(deadline));
        if let Ok(Step::Working(progress)) = &mut step {
            let must_wait = entry.job.is_heavy() && !entry.has_place;
            if must_wait && self.is_full_for(&entry) {
                let best = progress.take().and_then(|news| news.best);
                *progress = Some(Progress { phase: Phase::Waiting, best, ..Progress::default() });
            }
            if must_wait { &mut self.waiting } else { &mut self.jobs }.push_back(entry);
        }
        self.fill_place();
        Some((id, step))
    }

    fn is_full_for(&self, next: &Entry) -> bool {
        self.jobs.iter().filter(|entry| entry.has_place).count() >= next.job.most_heavy()
    }

    fn fill_place(&mut self) {
        if self.waiting.front().is_some_and(|next| !self.is_full_for(next))
            && let Some(entry) = self.waiting.pop_front()
        {
            self.jobs.push_back(Entry { has_place: true, ..entry });
        }
    }
}
