//! The pages of the optimal solver: the panel that proves a solution shortest, and the performance test.

pub mod amounts;
mod findings;
mod panel;
pub mod performance;
mod progress;
mod setup;
#[cfg(test)]
mod tests;

pub use findings::{ALL_FACES, Findings, Task};
pub use panel::{Panel, PanelView, Setback};
pub use progress::{Answer, Progress};
pub use setup::{Change, Device, Resources, Setup};
