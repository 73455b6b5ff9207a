//! The calls that the solver module answers. Each is a [`Job`], done a [`Slice`] at a time, so that
//! it can share a thread and be dropped at any point.

mod answer;
mod circuit;
mod failure;
mod optimal;
mod options;
mod pll;
mod pocket;
mod queue;
mod scramble;
mod short;
mod solve;
mod staged;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Progress, Solution, Stage};
pub use failure::{Code, Failure};
pub use options::{Options, Value};
pub use queue::Queue;
use std::mem::ManuallyDrop;

/// The `solver` wasm module leaves out the optimal method and the explorers, to be a small download.
/// The `prover` module has every call, and so does a native build.
const HAS_EVERY_CALL: bool = true;

/// What the solvers keep between jobs. A table half built by a cancelled job stays here too,
/// and the next job goes on with it.
#[derive(Default)]
pub struct Tables {
    optimal: ManuallyDrop<optimal::Workshop>,
}

/// By hand, so that the `solver` module does not carry the code that frees what it never makes.
impl Drop for Tables {
    fn drop(&mut self) {
        if HAS_EVERY_CALL {
            *self.optimal = optimal::Workshop::default();
        }
    }
}

/// Some time to work in.
pub struct Slice<'a> {
    clock: &'a dyn Fn() -> f64,
    end: f64,
}

impl<'a> Slice<'a> {
    /// `clock` tells the time in milliseconds, from any origin.
    pub fn new(clock: &'a dyn Fn() -> f64, milliseconds: f64) -> Self {
        Self { clock, end: clock() + milliseconds }
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// Reading the clock costs about as much as a search node, so ask every few hundred.
    pub fn is_over(&self) -> bool {
        self.now() >= self.end
    }
}

/// How far a slice of work got.
pub enum Step {
    /// There is more to do, and perhaps something to tell the caller.
    Working(Option<Progress>),
    Done(Answer),
}

pub trait Job {
    /// Works until the job is done, the slice is over, or there is news that should not wait.
    fn step(&mut self, tables: &mut Tables, slice: &Slice) -> Result<Step, Failure>;

    /// Whether its next steps may take much memory. Only a few such jobs run at once, so one that
    /// says so must hold little at that point, and be sure to end.
    fn is_heavy(&self) -> bool {
        false
    }
}

/// A closure is a job, whose state is what it captures.
impl<F: FnMut(&mut Tables, &Slice) -> Result<Step, Failure>> Job for F {
    fn step(&mut self, tables: &mut Tables, slice: &Slice) -> Result<Step, Failure> {
        self(tables, slice)
    }
}

/// A job whose answer took no time to find.
fn answered(answer: Answer) -> Box<dyn Job> {
    Box::new(move |_: &mut Tables, _: &Slice| Ok(Step::Done(answer.clone())))
}

fn no_such(call: &str) -> Failure {
    Failure::new(Code::BadOption, format!("This module has no call named {call}"))
}

/// Checks a call's options, and makes its job.
pub fn start(call: &str, options: &Options) -> Result<Box<dyn Job>, Failure> {
    match call {
        "solve" => solve::start(options),
        "scramble" => scramble::start(options),
        _ if !HAS_EVERY_CALL => Err(no_such(call)),
        "pll.cases" => Ok(pll::cases()),
        "pll.identify" => pll::identify(options),
        "circuit.stateAt" => circuit::state_at(options),
        "circuit.indexOf" => circuit::index_of(options),
        "circuit.movesFrom" => circuit::moves_from(options),
        "circuit.verify" => Ok(circuit::verify()),
        _ => optimal::start(call, options).unwrap_or_else(|| Err(no_such(call))),
    }
}
