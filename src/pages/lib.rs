//! The state of each of the app's pages.

pub mod circuit;
pub mod cube_input;
pub mod learn;
pub mod page;
mod pasting;
pub mod pll;
pub mod proof;
mod record;
mod turning;

puzzle::texts!();
