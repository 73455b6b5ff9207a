//! The solvers.

pub mod pocket;
pub mod short;
pub mod staged;
