//! `solve` by the optimal method.

use super::shelf::done;
use super::{Reply, Workshop, faces, table_size};
use crate::{Answer, Failure, Job, Options, Progress, Slice, Solution, Step, Tables};
use puzzle::cube::Cube;
use solve::optimal::{Faces, Prover, TableSize};
use solve::search::Packed;
use std::cell::RefCell;
use std::rc::Rc;

/// How often to report, when there is neither a new depth nor a better solution.
const REPORT_EVERY_MS: f64 = 100.0;
/// Likewise for a checkpoint, which with the wait for a report makes once a second.
const CHECKPOINT_EVERY_MS: f64 = 800.0;

struct Optimal {
    cube: Cube,
    faces: Faces,
    largest: TableSize,
    /// The caller supplies tables, so the job asks for one instead of building it.
    supplied: bool,
    /// A checkpoint, until the prover has seen it.
    resume: Option<String>,
    prover: Option<Rc<RefCell<Prover>>>,
    /// How long the call ran before this job, since it makes a new one after each table.
    earlier_ms: f64,
    /// When the call began. Set by the first slice.
    began: Option<f64>,
    /// The time and the count of nodes from which the rate is taken.
    start: Option<(f64, u64)>,
    reported_at: f64,
    checkpointed_at: f64,
    reported: Standing,
}

/// The depth, the best length, and whether that is proven. A change is reported at once.
type Standing = (u8, Option<usize>, bool);

pub fn start(cube: Cube, options: &Options) -> Result<Box<dyn Job>, Failure> {
    Ok(Box::new(Optimal {
        cube,
        faces: faces(options)?,
        largest: table_size(options)?,
        supplied: options.flag("supplied")?.unwrap_or(false),
        resume: options.text("resume", "the text of a checkpoint", |text| Some(text.into()))?,
        prover: None,
        earlier_ms: options.amount("earlierMs")?.unwrap_or(0.0),
        began: None,
        start: None,
        reported_at: 0.0,
        checkpointed_at: 0.0,
        reported: (0, None, false),
    }))
}

impl Optimal {
    /// This cube's prover: one that is running or was stopped, or else a new one.
    fn prover(&mut self, workshop: &mut Workshop) -> Result<Rc<RefCell<Prover>>, Failure> {
        let known =
            self.prover.take().or_else(|| workshop.prover(Packed::from(&self.cube), self.faces));
        if let Some(prover) = known {
            return Ok(self.prover.insert(prover).clone());
        }
        let prover =
            Prover::new(&self.cube, self.faces).ok_or_else(|| Failure::not_in(self.faces))?;
        let prover = self.prover.insert(Rc::new(RefCell::new(prover)));
        workshop.provers.retain(|other| Rc::strong_count(other) > 1);
        workshop.provers.push(prover.clone());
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
            phase: "search",
            fraction: Some(proof.fraction()),
            depth: Some(proof.depth()),
            nodes: Some(nodes as f64),
            best: proof.best().map(|turns| Solution::new(turns, prover.proven().is_some())),
            rate: rate.map(|per_ms| per_ms * 1000.0),
            remaining_ms: rate.map(|per_ms| nodes_left / per_ms),
            elapsed_ms: self.began.map(|began| now - began),
            checkpoint: is_due.then(|| prover.checkpoint()),
        }))
    }
}

fn standing(prover: &Prover) -> Standing {
    (prover.proof.depth(), prover.proof.best().map(<[_]>::len), prover.proven().is_some())
}

impl Job for Optimal {
    fn step(&mut self, tables: &mut Tables, slice: &Slice) -> Result<Step, Failure> {
        self.began.get_or_insert(slice.now() - self.earlier_ms);
        let workshop = &mut *tables.optimal;
        let shared = self.prover(workshop)?;
        let prover = &mut *shared.borrow_mut();
        if let Some(checkpoint) = self.resume.take() {
            prover.resume(&checkpoint);
        }
        loop {
            if standing(prover) != self.reported {
                return Ok(self.report(prover, slice.now()));
            }
            if let Some(turns) = prover.proven() {
                workshop.provers.retain(|other| !Rc::ptr_eq(other, &shared));
                return Ok(Step::Done(Answer::Solution(Solution::new(turns, true))));
            }
            let wanted = prover.table_worth_having(self.largest);
            match workshop.shelf.table().filter(|table| table.size() >= wanted) {
                _ if prover.hunt(workshop.shelf.table().is_some()) => {}
                Some(table) => prover.search(table),
                None if self.supplied => return done(Reply::Needs { needs: wanted.megabytes() }),
                None => {
                    self.start = None;
                    return Ok(Step::Working(workshop.shelf.build(wanted, slice)?));
                }
            }
            if slice.is_over() {
                let now = slice.now();
                let is_due = now >= self.reported_at + REPORT_EVERY_MS;
                return Ok(if is_due { self.report(prover, now) } else { Step::Working(None) });
            }
        }
    }
}
