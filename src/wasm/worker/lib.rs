//! What the modules that run jobs share. Only `solver` knows JavaScript, so the rest is tested natively.

#![cfg_attr(test, allow(clippy::unwrap_used))]

mod big;
mod calls;
mod coach;
mod groups;
mod kinds;
mod options;
mod report;
mod signatures;
#[cfg(target_arch = "wasm32")]
mod solver;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use big::read_big;
pub use calls::{read_basic, read_request};
pub use coach::read_coach;
pub use options::{Options, Value};
pub use report::Report;
pub use signatures::Calls;
#[cfg(target_arch = "wasm32")]
pub use solver::Solver;

puzzle::texts!();
