//! Two results to look into: the classes of last-layer permutations, and a circuit of the whole 2x2x2.

pub mod circuit;
mod orbits;
pub mod pbl;
pub mod pll;
