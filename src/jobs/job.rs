//! Work that is done in steps.

use crate::{Answer, Progress};
use puzzle::Error;

/// When a step must end.
pub struct Deadline<'a> {
    clock: &'a dyn Fn() -> f64,
    end: f64,
}

impl<'a> Deadline<'a> {
    /// For a thread that has nothing else to do. Its clock stands still.
    pub const NEVER: Self = Self { clock: &|| 0.0, end: f64::INFINITY };

    /// `clock` tells the time in milliseconds, from any origin.
    pub fn new(clock: &'a dyn Fn() -> f64, milliseconds: f64) -> Self {
        Self { clock, end: clock() + milliseconds }
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// Reading the clock costs about as much as a search node, so ask every few hundred.
    pub fn has_passed(&self) -> bool {
        self.now() >= self.end
    }
}

/// How far a step got.
pub enum Step {
    /// There is more to do, and perhaps something to tell the caller.
    Working(Option<Progress>),
    Done(Answer),
}

/// Making one neither searches nor builds a table: all of that is for its steps.
pub trait Job {
    /// Works until the job is done, the deadline has passed, or there is news that should not wait.
    fn step(&mut self, deadline: &Deadline) -> Result<Step, Error>;

    /// Whether its next steps may take much memory. Only a few such jobs run at once, so one that
    /// says so must hold little at that point, and be sure to end.
    fn is_heavy(&self) -> bool {
        false
    }

    /// How many heavy jobs may run with it among them. With two, one slow search does not hold up the rest.
    fn most_heavy(&self) -> usize {
        2
    }
}

/// A closure is a job, whose state is what it captures.
impl<F: FnMut(&Deadline) -> Result<Step, Error>> Job for F {
    fn step(&mut self, deadline: &Deadline) -> Result<Step, Error> {
        self(deadline)
    }
}

/// A job that is done in its first step.
pub fn in_one_step(work: impl Fn() -> Result<Answer, Error> + 'static) -> Box<dyn Job> {
    Box::new(move |_: &Deadline| work().map(Step::Done))
}

/// A job that repeats a little work until that gives an answer, and has no progress to tell.
pub fn repeating(
    mut work: impl FnMut() -> Result<Option<Answer>, Error> + 'static,
) -> Box<dyn Job> {
    Box::new(move |deadline: &Deadline| {
        loop {
            if let Some(answer) = work()? {
                return Ok(Step::Done(answer));
            } else if deadline.has_passed() {
                return Ok(Step::Working(None));
            }
        }
    })
}
