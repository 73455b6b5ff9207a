//! What the fast solvers share: the packed cube and its symmetries.

mod cache;
mod lanes;
mod packed;
mod symmetry;
mod turn_set;

pub use cache::{ask_for_huge_pages, on_huge_pages, prefetch, warm};
pub use lanes::{Lanes, with_widest_instructions};
pub use packed::Packed;
pub use symmetry::Symmetry;
pub use turn_set::TurnSet;
