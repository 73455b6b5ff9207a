//! Rubik's Cube solvers, and the logic of the Quarterturn player and app.
//!
//! ```
//! use quarterturn::{Cube, Method};
//!
//! let cube: Cube = "DUUBULDBFRBFRRULLLBRDFFFBLURDBFDFDRFRULBLUFDURRBLBDUDL".parse()?;
//! let solution = cube.solve(Method::Staged)?;
//! assert_eq!(cube.after(&solution.moves)?, Cube::solved());
//! # Ok::<(), quarterturn::Error>(())
//! ```

// Each wasm module, and a native build, uses a part of the crate. Dead code is judged with all of them on.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "widget", feature = "prover", feature = "app")),
    allow(dead_code, unused_imports)
)]
#![cfg_attr(test, allow(clippy::unwrap_used))]

mod api;
mod app;
mod calls;
mod cube;
mod diagnosis;
mod explore;
mod jobs;
mod notation;
mod player;
mod search;
mod solve;
#[cfg(target_arch = "wasm32")]
mod web;

pub use api::{Cube, Error, Method};
pub use jobs::{Solution, Stage};

/// Makes the Rust snippets of the documentation into doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/hosting.md")]
struct Snippets;
