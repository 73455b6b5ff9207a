//! The 3x3x3 and 2x2x2 in types of a fixed size: 26 cubelets, each with one of the 24 rotations.
//! The solvers' tables, diagnosis and the editor derive from it.

mod cubelet;
mod face;
mod moves;
mod paint;
mod rotation;
mod state;
mod stickers;
#[cfg(any(test, feature = "testing"))]
#[allow(clippy::unwrap_used)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;

pub use cubelet::Cubelet;
pub use face::{Face, Vector, dot};
pub use moves::{Layers, Move, undoing};
pub use paint::{Color, Paint, Scheme};
pub use rotation::Rotation;
pub use state::{Cube, Flaw};
pub use stickers::{Facelets, Size, Sticker, Stickers};
pub use turn::{Turn, cancel, invert, spell};
