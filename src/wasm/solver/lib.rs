//! The `solver` module.

pub use worker::Solver;
