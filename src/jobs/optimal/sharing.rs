//! More workers on one proof. A helper takes shares from the thread that runs `solve`, and gives
//! back its findings. JavaScript carries each reply into the other call's options, unread.

use super::shelf::done;
use super::{Bytes, Reply, bytes, faces, number};
use crate::solve::cube_to_solve;
use crate::{Failure, Job, Options, Slice, Step, Tables};
use puzzle::cube::{Turn, spell};
use solve::optimal::{DEEPEST, Findings, Opening, Search, Share, TableError};
use solve::search::Packed;

/// Hands in a share's findings, if there are any, and takes the next share as soon as one is free.
pub fn exchange(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let (cube, faces) = (Packed::from(&cube_to_solve(options)?.0), faces(options)?);
    let ticket = number(options, "ticket", u32::MAX)?;
    let mut findings = Some(Findings {
        nodes: options.amount("nodes")?.unwrap_or_default() as u64,
        sizes: bytes(options, "sizes")?
            .as_chunks()
            .0
            .iter()
            .map(|&b| u32::from_le_bytes(b))
            .collect(),
        solution: options.text("solution", "turns", Turn::sequence)?,
    });
    Ok(Box::new(move |tables: &mut Tables, _: &Slice| {
        let Some(prover) = tables.optimal.prover(cube, faces) else { return done(Reply::Nothing) };
        let proof = &mut prover.borrow_mut().proof;
        if let Some(findings) = findings.take() {
            proof.settle(ticket, &findings);
        }
        let Some(Share { ticket, depth, openings }) = proof.lend() else {
            return Ok(Step::Working(None));
        };
        let openings = Bytes(openings.into_iter().flat_map(Opening::to_bytes).collect());
        done(Reply::Share { ticket, depth, openings })
    }))
}

/// Searches one share to its end.
pub fn search(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let (cube, faces) = (Packed::from(&cube_to_solve(options)?.0), faces(options)?);
    let ticket = number(options, "ticket", u32::MAX)?;
    let depth = number(options, "depth", DEEPEST.into())? as u8;
    let read = |&bytes| Opening::from_bytes(bytes).filter(|o| o.turns().len() <= depth.into());
    let openings: Option<_> = bytes(options, "openings")?.as_chunks().0.iter().map(read).collect();
    let openings = openings.ok_or_else(|| Failure::bad_option("openings", "those of a share"))?;

    let mut search = Search::new(cube, faces, depth, openings);
    Ok(Box::new(move |tables: &mut Tables, slice: &Slice| {
        let table = tables.optimal.shelf.table().ok_or(TableError::Damaged)?;
        while !search.step(table) {
            if slice.is_over() {
                return Ok(Step::Working(None));
            }
        }
        let Findings { nodes, sizes, solution } = &search.findings;
        done(Reply::Findings {
            ticket,
            nodes: *nodes as f64,
            sizes: Bytes(sizes.iter().flat_map(|size| size.to_le_bytes()).collect()),
            solution: solution.as_deref().map(spell),
        })
    }))
}
