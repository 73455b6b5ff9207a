//! The solvers of cubes from 4x4x4 up. `docs/big.md` explains them.

#![cfg_attr(test, allow(clippy::unwrap_used))]

mod insertion;
mod near;
mod pause;
mod reduction;
mod scramble;
mod shell;
mod shuffle;
mod solution;
mod solver;
#[cfg(test)]
mod tests;
mod track;
mod twist;

pub use pause::Work;
pub use reduction::tables;
pub use scramble::scramble;
pub use solution::{Solution, Stage};
pub use solver::{Activity, Solver};

pub type Cube = puzzle::geometry::Surface<puzzle::cube::Face>;

/// The same on every machine, since stored tables carry it.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(1, |hash, word| {
        let product = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ product >> 29
    })
}

fn hash_bytes(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    hash(words.chain(rest.iter().map(|&byte| byte.into())))
}
