//! Where someone who follows a big cube's solution is asked to compare. Two of its centres, entered
//! the wrong way round, still make a real cube, and a slip on it is easy to miss for a hundred moves.

use super::solution::Stage;
use super::work::{Arrival, Mode, Work};

pub enum Checkpoint<'a> {
    Start,
    After(&'a Stage),
}

impl Work {
    /// The one that the user stands at, and has yet to pass.
    pub fn checkpoint(&self) -> Option<Checkpoint<'_>> {
        let is_due = self.mode == Mode::Follow(Arrival::Onward) && self.puzzle().is_big();
        let solution = self.solution().filter(|_| is_due)?;
        let (first, _) = solution.stages().find(|&(first, _)| first == self.followed)?;
        let ended = first.checked_sub(1).and_then(|last| solution.stage_at(last));
        Some(ended.map_or(Checkpoint::Start, Checkpoint::After))
    }

    /// Whether no step is shown until the user says that their cube matches the picture.
    pub fn must_compare(&self) -> bool {
        self.caution().is_some() || self.checkpoint().is_some()
    }
}
