//! The solvers.

pub mod optimal;
pub mod pocket;
pub mod short;
pub mod staged;
