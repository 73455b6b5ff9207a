//! The state of each of the app's pages.

pub mod algorithms;
pub mod analyse;
pub mod circuit;
pub mod cube_input;
pub mod hold;
pub mod learn;
pub mod page;
mod pasting;
pub mod proof;
mod record;
mod turning;

puzzle::texts!();
