//! The beginner's method. Each move follows from a rule about what can be seen, so a pupil who knows
//! the rules would find the same moves. A search would find fewer, but could not say why.

#![cfg_attr(test, allow(clippy::unwrap_used))]

mod held;
mod lesson;
mod picture;
mod pupil;
mod rules;
mod sequence;
mod stage;
mod teacher;
#[cfg(test)]
mod tests;

pub use lesson::{Lesson, Step, Task};
pub use picture::Picture;
pub use pupil::Pupil;
pub use sequence::Sequence;
pub use stage::{Case, Stage};

puzzle::texts!();
