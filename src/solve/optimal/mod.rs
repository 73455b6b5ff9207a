//! Provably shortest solutions, by IDA*. `docs/optimal.md` explains the method, and why it is sound.

mod axes;
mod checkpoint;
mod faces;
mod openings;
mod proof;
mod prover;
mod search;
mod subgroup;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use faces::Faces;
pub use openings::Opening;
pub use proof::{Proof, Share};
pub use prover::Prover;
pub use search::{DEEPEST, Findings, Search};
pub use table::{Builder, CHUNK_BYTES, Loader, Memory, Table, TableError, TableSize};
