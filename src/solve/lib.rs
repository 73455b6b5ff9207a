//! The solvers, and the explorers of the last layer and of the 2x2x2. The search kit is in the same
//! crate, so that it is inlined.

#![cfg_attr(test, allow(clippy::unwrap_used))]

pub mod explore;
mod method;
pub mod optimal;
pub mod pocket;
pub mod search;
pub mod short;
pub mod staged;
pub mod step;

pub use method::Method;
