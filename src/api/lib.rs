//! Rubik's Cube solvers, as Quarterturn's player and app use them.
//!
//! ```
//! use quarterturn::{Cube, Method};
//!
//! let cube: Cube = "DUUBULDBFRBFRRULLLBRDFFFBLURDBFDFDRFRULBLUFDURRBLBDUDL".parse()?;
//! let solution = cube.solve(Method::Staged)?;
//! assert_eq!(cube.after(&solution.moves)?, Cube::solved());
//! # Ok::<(), quarterturn::Error>(())
//! ```

#![warn(missing_docs)]

mod cube;
mod solution;

pub use cube::{Cube, Error, Method};
pub use solution::{Solution, Stage};

/// Makes the Rust snippets of the documentation into doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/hosting.md")]
struct Snippets;
