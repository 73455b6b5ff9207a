//! The optimal method. [`Request::Solve`] needs no other request: it builds its table and searches
//! alone. The rest let www/prover move tables about, and put more workers on one proof.

mod sharing;
mod solve;
mod tables;
#[cfg(test)]
mod tests;

pub use sharing::{Findings, Share, read_openings, read_sizes};
pub use solve::{NeedsTable, Solve};
pub use tables::{Description, table_failed, table_within};

use crate::Job;
use crate::job::in_one_step;
use ::solve::optimal::{self, Faces, Prover, TableSize};
use ::solve::search::Packed;
use puzzle::cube::Cube;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tables::{Allocate, Tables};
use ts_rs::TS;

pub enum Request {
    Solve(Solve),
    DescribeTable(TableSize),
    /// In memory that another worker has lent, it helps to build the table, or finds it built.
    BuildTable(TableSize),
    /// Gives nothing once a larger table has taken this one's place.
    ReadChunk {
        size: TableSize,
        index: usize,
    },
    LoadChunk {
        size: TableSize,
        index: usize,
        chunk: Vec<u8>,
    },
    /// Hands in a share's findings, and takes the next share as soon as one is free.
    Exchange {
        cube: Cube,
        faces: Faces,
        ticket: u32,
        findings: optimal::Findings,
    },
    /// Searches one share to its end.
    Search {
        cube: Cube,
        faces: Faces,
        share: optimal::Share,
    },
}

/// The answers that only www/prover gets.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "OptimalAnswer")]
pub enum Answer {
    NeedsTable(NeedsTable),
    Table(Description),
    Chunk(Bytes),
    Share(Share),
    Findings(Findings),
    Nothing,
}

/// Becomes a `Uint8Array`, where a `Vec` would become an array of numbers.
#[derive(Clone, Debug, TS)]
#[ts(type = "Uint8Array")]
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// What the jobs of one thread share, and leave to those that come later.
pub struct Shared {
    /// One that a cancelled job left half built is here too, and the next job goes on with it.
    tables: RefCell<Tables>,
    /// The proofs under way, and the last one that was stopped, so that it can be resumed.
    provers: RefCell<Vec<Rc<RefCell<Prover>>>>,
}

impl Default for Shared {
    fn default() -> Self {
        Self::new(TableSize::allocate)
    }
}

impl Shared {
    pub fn new(allocate: Allocate) -> Self {
        Self { tables: Tables::new(allocate).into(), provers: RefCell::default() }
    }

    fn prover(&self, cube: &Cube, faces: Faces) -> Option<Rc<RefCell<Prover>>> {
        let is_it = |prover: &&Rc<RefCell<Prover>>| {
            let proof = &prover.borrow().proof;
            (proof.cube, proof.faces) == (Packed::from(cube), faces)
        };
        self.provers.borrow().iter().find(is_it).cloned()
    }
}

impl Request {
    pub(crate) fn start(self, shared: Rc<Shared>) -> Box<dyn Job> {
        match self {
            Self::Solve(request) => solve::start(request, shared),
            Self::DescribeTable(size) => {
                in_one_step(move || Ok(Answer::Table(shared.tables.borrow().describe(size)).into()))
            }
            Self::BuildTable(size) => tables::build(size, shared),
            Self::ReadChunk { size, index } => in_one_step(move || {
                let chunk = shared.tables.borrow().chunk(size, index);
                Ok(chunk.map(Bytes).map_or(Answer::Nothing, Answer::Chunk).into())
            }),
            Self::LoadChunk { size, index, chunk } => in_one_step(move || {
                shared
                    .tables
                    .borrow_mut()
                    .load(size, index, &chunk)
                    .map_err(tables::table_failed)?;
                Ok(Answer::Nothing.into())
            }),
            Self::Exchange { cube, faces, ticket, findings } => {
                sharing::exchange(cube, faces, ticket, findings, shared)
            }
            Self::Search { cube, faces, share } => sharing::search(&cube, faces, share, shared),
        }
    }
}

impl From<Answer> for crate::Answer {
    fn from(answer: Answer) -> Self {
        Self::Optimal(answer)
    }
}
