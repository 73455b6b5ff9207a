//! The pages of the optimal solver: the panel that proves a solution shortest, and the performance test.

mod amounts;
pub mod panel;
pub mod performance;
mod progress;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use setup::Setup;
