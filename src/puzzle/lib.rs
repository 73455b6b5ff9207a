//! The cube itself: its geometry and moves, how they are written, and what may be wrong with them.

pub mod alg;
pub mod calls;
pub mod cube;
pub mod diagnosis;
mod error;
pub mod geometry;
pub mod mask;
pub mod notation;
pub mod text;

pub use error::{Code, Error};
pub use geometry::Puzzle;
pub use text::Text;

crate::texts!();
