//! More workers on one proof. A helper takes shares from the thread that solves, and gives back its
//! findings. JavaScript carries each answer into the other call's options, unread.

use super::{Answer, Bytes, Shared, tables};
use crate::{Deadline, Job, Step};
use puzzle::cube::{Cube, spell};
use serde::Serialize;
use solve::optimal::{self, Faces, Opening, Search, TableError};
use std::rc::Rc;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ProofShare")]
pub struct Share {
    ticket: u32,
    depth: u8,
    openings: Bytes,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ProofFindings")]
pub struct Findings {
    ticket: u32,
    nodes: f64,
    sizes: Bytes,
    solution: Option<String>,
}

/// Those of a [`Share`] of this depth, or `None` if no share has them.
pub fn read_openings(bytes: &[u8], depth: u8) -> Option<Vec<Opening>> {
    let read = |&bytes| Opening::from_bytes(bytes).filter(|o| o.turns().len() <= depth.into());
    bytes.as_chunks().0.iter().map(read).collect()
}

/// Those of some [`Findings`].
pub fn read_sizes(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&size| u32::from_le_bytes(size)).collect()
}

pub fn exchange(
    cube: Cube,
    faces: Faces,
    ticket: u32,
    findings: optimal::Findings,
    shared: Rc<Shared>,
) -> Box<dyn Job> {
    let mut findings = Some(findings);
    Box::new(move |_: &Deadline| {
        let Some(prover) = shared.prover(&cube, faces) else {
            return Ok(Step::Done(Answer::Nothing.into()));
        };
        let proof = &mut prover.borrow_mut().proof;
        if let Some(findings) = findings.take() {
            proof.settle(ticket, &findings);
        }
        let Some(optimal::Share { ticket, depth, openings }) = proof.lend() else {
            return Ok(Step::Working(None));
        };
        let openings = Bytes(openings.into_iter().flat_map(Opening::to_bytes).collect());
        Ok(Step::Done(Answer::Share(Share { ticket, depth, openings }).into()))
    })
}

pub fn search(
    cube: &Cube,
    faces: Faces,
    share: optimal::Share,
    shared: Rc<Shared>,
) -> Box<dyn Job> {
    let optimal::Share { ticket, depth, openings } = share;
    let mut search = Search::new(cube.into(), faces, depth, openings);
    Box::new(move |deadline: &Deadline| {
        let tables = shared.tables.borrow();
        let table = tables.ready().ok_or_else(|| tables::table_failed(TableError::Damaged))?;
        while !search.step(table) {
            if deadline.has_passed() {
                return Ok(Step::Working(None));
            }
        }
        let optimal::Findings { nodes, sizes, solution } = &search.findings;
        let findings = Findings {
            ticket,
            nodes: *nodes as f64,
            sizes: Bytes(sizes.iter().flat_map(|size| size.to_le_bytes()).collect()),
            solution: solution.as_deref().map(spell),
        };
        Ok(Step::Done(Answer::Findings(findings).into()))
    })
}
