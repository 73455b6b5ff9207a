//! The `prover` module.

pub use worker::Solver;
