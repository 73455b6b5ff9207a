//! The solvers.

pub mod staged;
