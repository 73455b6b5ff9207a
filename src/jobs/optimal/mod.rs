//! The optimal method's calls. `solve` needs no other: it builds its table and searches alone.
//! The rest let www/lib/optimal move tables about, and put more workers on one proof.

mod sharing;
mod shelf;
mod solve;
#[cfg(test)]
mod tests;

pub use solve::start as solve;

use super::{Failure, Job, Options, Value};
use ::solve::optimal::{Faces, Prover, TableSize};
use ::solve::search::Packed;
use serde::Serialize;
use shelf::Shelf;
use std::cell::RefCell;
use std::rc::Rc;

const DEFAULT_MEGABYTES: f64 = 256.0;
const MOST_WORKERS: i64 = 64;

/// What a thread keeps between calls.
#[derive(Default)]
pub struct Workshop {
    shelf: Shelf,
    /// The proofs under way, and the last one that was stopped, so that it can be resumed.
    provers: Vec<Rc<RefCell<Prover>>>,
}

impl Workshop {
    fn prover(&self, cube: Packed, faces: Faces) -> Option<Rc<RefCell<Prover>>> {
        let is_it = |prover: &&Rc<RefCell<Prover>>| {
            let proof = &prover.borrow().proof;
            (proof.cube, proof.faces) == (cube, faces)
        };
        self.provers.iter().find(is_it).cloned()
    }
}

/// The answers of the calls that only www/lib/optimal makes.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    /// `solve` cannot go on without the table of this many megabytes.
    Needs {
        needs: u32,
    },
    Shelf(shelf::Description),
    Chunk(Bytes),
    Share {
        ticket: u32,
        depth: u8,
        openings: Bytes,
    },
    Findings {
        ticket: u32,
        nodes: f64,
        sizes: Bytes,
        solution: Option<String>,
    },
    Nothing,
}

/// Becomes a `Uint8Array`, where a `Vec` would become an array of numbers.
#[derive(Clone, Debug)]
pub struct Bytes(Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Makes the job for `call`, if it is one of these.
pub fn start(call: &str, options: &Options) -> Option<Result<Box<dyn Job>, Failure>> {
    let start = match call {
        "table.describe" => shelf::describe,
        "table.build" => shelf::build,
        "table.chunk" => shelf::chunk,
        "table.load" => shelf::load,
        "proof.exchange" => sharing::exchange,
        "proof.search" => sharing::search,
        _ => return None,
    };
    Some(start(options))
}

/// The table that `tableMB` allows. The options that JavaScript acts on are checked here too.
fn table_size(options: &Options) -> Result<TableSize, Failure> {
    options.integer("workers", 1..=MOST_WORKERS)?;
    options.flag("cache")?;
    let megabytes = options.amount("tableMB")?.unwrap_or(DEFAULT_MEGABYTES);
    TableSize::fitting(megabytes as u32).ok_or_else(|| {
        Failure::bad_option("tableMB", &format!("{} or more", TableSize::Small.megabytes()))
    })
}

pub fn faces(options: &Options) -> Result<Faces, Failure> {
    let expected = r#"some of the letters URFDLB, such as "RUF""#;
    Ok(options.text("faces", expected, Faces::from_letters)?.unwrap_or(Faces::ALL))
}

fn bytes<'a>(options: &'a Options, name: &str) -> Result<&'a [u8], Failure> {
    let bytes = options.read(name, "bytes", |value| match value {
        Value::Bytes(bytes) => Some(bytes.as_slice()),
        _ => None,
    })?;
    Ok(bytes.unwrap_or_default())
}

fn number(options: &Options, name: &str, most: u32) -> Result<u32, Failure> {
    Ok(options.integer(name, 0..=most.into())?.unwrap_or_default() as u32)
}
