//! The search for any goal, in any moves: docs/search.md tells how it works.
//!
//! A [`Step`] says what to reach and how. A [`Search`] gives its solutions one by one, shortest
//! first, and keeps what it learns of the step in [`Tables`].

mod aim;
mod ball;
mod cache;
mod chain;
mod filter;
mod generators;
mod goal;
mod labelled;
mod moves;
mod names;
mod position;
mod reach;
mod search;
mod starts;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use cache::Tables;
pub use goal::Goal;
pub use moves::{Metric, MoveSet};
pub use position::Position;
pub use search::{Bounds, Failure, Outcome, Search};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub moves: MoveSet,
    pub metric: Metric,
    pub goal: Goal,
}

/// The indices of a set's bits, lowest first.
#[inline]
fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

fn set_of(members: impl IntoIterator<Item = usize>) -> u64 {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}
