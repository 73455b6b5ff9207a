//! What the fast solvers share: the packed cube and its symmetries.

mod lanes;
mod packed;
mod symmetry;

pub use lanes::Lanes;
pub use packed::Packed;
pub use symmetry::Symmetry;
