//! The solvers.

pub mod short;
pub mod staged;
