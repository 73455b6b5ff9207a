//! One thread's work on a proof. It raises the lower bound by IDA*, and spends a part of its time
//! lowering the upper bound with the two-phase search, which often spares the deepest pass.

use super::checkpoint::Checkpoint;
use super::{Faces, Proof, Search, Table, TableSize};
use crate::short::{self, Outcome};
use puzzle::cube::{Cube, Turn};

/// Any first answer will do. Insisting on 20 turns would hold up the proof of a hard cube.
const FIRST_LENGTH: usize = 30;
/// Before a table is built, the two-phase search gets this many nodes to settle a shallow cube alone.
const HEAD_START: u64 = 200_000;
/// The two-phase search gets up to one node for this many of IDA*, whose nodes cost about the same.
const NODES_PER_TWO_PHASE_NODE: u64 = 2;
/// It stops at this part of a depth's nodes, by when IDA* is the likelier to find that length.
const TWO_PHASE_PART: f64 = 0.06;
/// It stops sooner if its answer has one turn more, and so already spares the next depth.
const TWO_PHASE_PART_WHEN_CLOSE: f64 = 0.015;
/// A depth of this many nodes takes about as long as building a larger table.
const WORTH_A_LARGER_TABLE: f64 = 2e7;

pub struct Prover {
    pub proof: Proof,
    /// It turns every face, so there is none when faces are limited.
    two_phase: Option<short::Search>,
    /// The two-phase search has shown by itself that nothing is shorter.
    two_phase_exhausted: bool,
    /// This thread's share, and its ticket.
    share: Option<(u32, Search)>,
    /// The nodes of shares that another worker finished first.
    outrun: u64,
    /// The nodes that came with a checkpoint, which earn the two-phase search no turns.
    inherited: u64,
    outgrew_small: bool,
}

impl Prover {
    /// `None` if those faces cannot solve the cube.
    pub fn new(cube: &Cube, faces: Faces) -> Option<Self> {
        Some(Self {
            proof: Proof::new(cube.into(), faces)?,
            two_phase: (faces == Faces::ALL).then(|| short::Search::new(cube, FIRST_LENGTH)),
            two_phase_exhausted: false,
            share: None,
            outrun: 0,
            inherited: 0,
            outgrew_small: false,
        })
    }

    pub fn proven(&self) -> Option<&[Turn]> {
        if self.two_phase_exhausted { self.proof.best() } else { self.proof.proven() }
    }

    pub fn nodes(&self) -> u64 {
        let in_hand = self.share.as_ref().map_or(0, |(_, search)| search.findings.nodes);
        self.proof.nodes() + self.outrun + in_hand
    }

    /// Text from which [`Self::resume`] goes on, on any thread and with any table.
    pub fn checkpoint(&self) -> String {
        let mut checkpoint = self.proof.checkpoint();
        checkpoint.effort.nodes = self.nodes();
        checkpoint.write()
    }

    /// Ignores text that is no checkpoint of this proof, and keeps its place if that is further on.
    pub fn resume(&mut self, text: &str) {
        let Proof { cube, faces, .. } = self.proof;
        if !Checkpoint::read(text, cube, faces).is_some_and(|read| self.proof.resume(read)) {
            return;
        }
        (self.share, self.outrun, self.inherited) = (None, 0, self.proof.nodes());
        if let (Some(two_phase), Some(best)) = (&mut self.two_phase, self.proof.best()) {
            *two_phase = short::Search::new(&cube.into(), best.len().saturating_sub(1));
        }
    }

    /// The smallest table until the search outgrows it, so that a shallow cube never waits long.
    pub fn table_worth_having(&mut self, largest: TableSize) -> TableSize {
        self.outgrew_small |= self.proof.nodes_expected() > WORTH_A_LARGER_TABLE;
        if self.outgrew_small { largest } else { TableSize::Small }
    }

    /// An outdated table does too, until a new one would repay its building.
    pub fn is_served_by(&self, table: &Table, wanted: TableSize) -> bool {
        let is_worn_out = self.outgrew_small && table.is_outdated();
        table.size() > wanted || (table.size() == wanted && !is_worn_out)
    }

    /// Takes a step of the two-phase search, if it is its turn.
    pub fn step_two_phase(&mut self, has_table: bool) -> bool {
        let Self { proof, .. } = &*self;
        let is_close =
            proof.best().is_some_and(|best| best.len() <= usize::from(proof.depth()) + 1);
        let part = if is_close { TWO_PHASE_PART_WHEN_CLOSE } else { TWO_PHASE_PART };
        let earned = (self.nodes() - self.inherited) / NODES_PER_TWO_PHASE_NODE;
        let allowance = earned.min((proof.nodes_expected() * part) as u64);
        let is_due = |two_phase: &&mut short::Search| match has_table {
            _ if self.proof.best().is_none() => true,
            true => two_phase.nodes() < allowance && two_phase.is_hopeful(),
            false => two_phase.nodes() < HEAD_START,
        };
        let Some(two_phase) = self.two_phase.as_mut().filter(is_due) else { return false };
        let outcome = two_phase.step();
        if outcome != Outcome::Searching
            && let Some(turns) = two_phase.best()
        {
            self.proof.offer(turns);
        }
        self.two_phase_exhausted = outcome == Outcome::Exhausted;
        true
    }

    /// Takes a step of IDA*. With no share left to take, it races whoever holds the last one.
    pub fn search(&mut self, table: &Table) {
        let proof = &mut self.proof;
        if let Some((_, search)) = self.share.take_if(|(ticket, _)| !proof.is_out(*ticket)) {
            self.outrun += search.findings.nodes;
        }
        self.share = self.share.take().or_else(|| {
            let share = proof.lend().or_else(|| proof.lend_again())?;
            Some((share.ticket, proof.search(share)))
        });
        if let Some((ticket, search)) = self.share.take_if(|(_, search)| search.step(table)) {
            proof.settle(ticket, &search.findings);
        }
    }
}
