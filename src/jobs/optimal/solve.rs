//! A proof as a job.

use super::Shared;
use crate::answer::none_in;
use crate::{Answer, Deadline, Job, Phase, Progress, Solution, Step};
use puzzle::Error;
use puzzle::cube::Cube;
use serde::Serialize;
use solve::optimal::{Faces, Prover, TableSize};
use std::cell::RefCell;
use std::rc::Rc;
use ts_rs::TS;

/// How often to report, when there is neither a new depth nor a better solution.
const REPORT_EVERY_MS: f64 = 100.0;
/// Likewise for a checkpoint, which with the wait for a report makes once a second.
const CHECKPOINT_EVERY_MS: f64 = 800.0;
/// Helpers wait for their next shares until a step ends.
const SHARED_STEP_MS: f64 = 3.0;

pub struct Solve {
    pub cube: Cube,
    pub faces: Faces,
    pub largest: TableSize,
    /// The caller supplies tables, so the job asks for one instead of building it.
    pub supplied: bool,
    /// A checkpoint to go on from.
    pub resume: Option<String>,
    /// How long the call ran before this job, since it makes a new one after each table.
    pub earlier_ms: f64,
}

impl Solve {
    /// From the beginning, in every face, with tables that the job builds.
    pub fn new(cube: Cube, largest: TableSize) -> Self {
        Self { cube, faces: Faces::ALL, largest, supplied: false, resume: None, earlier_ms: 0.0 }
    }
}

/// The proof cannot go on without the table of this many megabytes.
#[derive(Clone, Debug, Serialize, TS)]
pub struct NeedsTable {
    pub needs: u32,
}

struct Optimal {
    request: Solve,
    shared: Rc<Shared>,
    prover: Option<Rc<RefCell<Prover>>>,
    /// When the call began. Set by the first step.
    began: Option<f64>,
    /// The time and the count of nodes from which the rate is taken.
    start: Option<(f64, u64)>,
    reported_at: f64,
    checkpointed_at: f64,
    reported: Standing,
}

/// The depth, the best length, and whether that is proven. A change is reported at once.
type Standing = (u8, Option<usize>, bool);

pub fn start(request: Solve, shared: Rc<Shared>) -> Box<dyn Job> {
    Box::new(Optimal {
        request,
        shared,
        prover: None,
        began: None,
        start: None,
        reported_at: 0.0,
        checkpointed_at: 0.0,
        reported: (0, None, false),
    })
}

impl Optimal {
    /// This cube's prover: one that is running or was stopped, or else a new one.
    fn prover(&mut self) -> Result<Rc<RefCell<Prover>>, Error> {
        let Solve { cube, faces, .. } = self.request;
        if let Some(prover) = self.prover.take().or_else(|| self.shared.prover(&cube, faces)) {
            return Ok(self.prover.insert(prover).clone());
        }
        let prover = Prover::new(&cube, faces).ok_or_else(|| none_in(faces))?;
        let prover = self.prover.insert(Rc::new(RefCell::new(prover)));
        let mut provers = self.shared.provers.borrow_mut();
        provers.retain(|other| Rc::strong_count(other) > 1);
        provers.push(prover.clone());
        Ok(prover.clone())
    }

    fn report(&mut self, prover: &Prover, now: f64) -> Step {
        let (proof, nodes) = (&prover.proof, prover.nodes());
        let (since, nodes_then) = *self.start.get_or_insert((now, nodes));
        let rate = (now > since && nodes > nodes_then)
            .then(|| (nodes - nodes_then) as f64 / (now - since));
        let nodes_left = proof.nodes_expected() * (1.0 - proof.fraction());
        let is_due =
            standing(prover) != self.reported || now >= self.checkpointed_at + CHECKPOINT_EVERY_MS;
        if is_due {
            self.checkpointed_at = now;
        }
        (self.reported, self.reported_at) = (standing(prover), now);
        Step::Working(Some(Progress {
            phase: Phase::Search,
            fraction: Some(proof.fraction()),
            depth: Some(proof.depth()),
            nodes: Some(nodes as f64),
            best: proof.best().map(|turns| Solution::new(turns, prover.proven().is_some())),
            rate: rate.map(|per_ms| per_ms * 1000.0),
            remaining_ms: rate.map(|per_ms| nodes_left / per_ms),
            elapsed_ms: self.began.map(|began| now - began),
            checkpoint: is_due.then(|| prover.checkpoint()),
            found: None,
        }))
    }
}

fn standing(prover: &Prover) -> Standing {
    (prover.proof.depth(), prover.proof.best().map(<[_]>::len), prover.proven().is_some())
}

impl Job for Optimal {
    fn step(&mut self, deadline: &Deadline) -> Result<Step, Error> {
        let step_began = deadline.now();
        self.began.get_or_insert(step_began - self.request.earlier_ms);
        let (own, shared) = (self.prover()?, self.shared.clone());
        let (prover, tables) = (&mut *own.borrow_mut(), &mut *shared.tables.borrow_mut());
        if let Some(checkpoint) = self.request.resume.take() {
            prover.resume(&checkpoint);
        }
        loop {
            if standing(prover) != self.reported {
                return Ok(self.report(prover, deadline.now()));
            }
            if let Some(turns) = prover.proven() {
                shared.provers.borrow_mut().retain(|other| !Rc::ptr_eq(other, &own));
                return Ok(Step::Done(Answer::Solution(Solution::new(turns, true))));
            }
            let wanted = prover.table_worth_having(self.request.largest);
            match tables.ready().filter(|table| prover.is_served_by(table, wanted)) {
                _ if prover.step_two_phase(tables.ready().is_some()) => {}
                Some(table) => prover.search(table),
                None if self.request.supplied => {
                    let needs = NeedsTable { needs: wanted.megabytes() };
                    return Ok(Step::Done(super::Answer::NeedsTable(needs).into()));
                }
                None => {
                    self.start = None;
                    return Ok(Step::Working(tables.build(wanted, deadline)?));
                }
            }
            let is_awaited =
                prover.proof.is_shared() && deadline.now() >= step_began + SHARED_STEP_MS;
            if is_awaited || deadline.has_passed() {
                let now = deadline.now();
                let is_due = now >= self.reported_at + REPORT_EVERY_MS;
                return Ok(if is_due { self.report(prover, now) } else { Step::Working(None) });
            }
        }
    }
}
