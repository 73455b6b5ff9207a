//! The cube itself: its geometry and moves, how they are written, and what may be wrong with them.

pub mod calls;
pub mod cube;
pub mod diagnosis;
mod error;
pub mod notation;
pub mod text;

pub use error::{Code, Error};
pub use text::Text;

crate::texts!();
