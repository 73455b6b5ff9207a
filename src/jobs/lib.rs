//! A [`Request`] starts a [`Job`], which works a step at a time, so that it can share a thread and
//! be dropped at any point.

#![cfg_attr(test, allow(clippy::unwrap_used))]

pub mod algorithms;
mod answer;
mod beginner;
pub mod big;
pub mod circuit;
mod coach;
mod job;
pub mod lesson;
pub mod optimal;
pub mod pll;
mod pocket;
mod queue;
mod request;
pub mod review;
mod scramble;
pub mod search;
mod short;
mod speedsolve;
mod staged;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Phase, Progress, Solution, Stage, none_in, none_within};
pub use coach::Coach;
pub use job::{Deadline, Job, Step};
pub use queue::Queue;
pub use request::{Basic, DEFAULT_MAX_LENGTH, Request};
pub use scramble::Scramble;
pub use solve::short::use_spare_time;

puzzle::texts!();
