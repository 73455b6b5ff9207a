//! CFOP, Roux and ZZ. Each is a list of tasks, and a task is a goal for the search or a set of cases.
//! A [`Planner`] finds the moves, and [`explain`] finds the words from the moves alone.

#![cfg_attr(test, allow(clippy::unwrap_used))]

mod algorithms;
mod beam;
mod blocks;
mod effort;
mod explain;
mod held;
mod method;
mod planner;
mod stage;
mod starts;
mod task;
#[cfg(test)]
mod tests;
mod words;

pub use explain::{Step, explain};
pub use method::Method;
pub use planner::{Outcome, Planner};
pub use stage::Stage;
pub use starts::furthest_color;

puzzle::texts!();
