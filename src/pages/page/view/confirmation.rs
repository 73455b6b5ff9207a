//! The question that a real cube is met with: does it match, and which solution?

use crate::page::Page;
use crate::proof::amounts;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Facelets, Size};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct ConfirmationView {
    title: Text,
    goal: Option<Text>,
    /// The two buttons. A cube that needs no move has neither, and a 2x2x2 has no stages.
    pub(super) short: Option<Text>,
    staged: Option<Text>,
}

impl Page {
    pub(super) fn confirmation_view(&self) -> Option<ConfirmationView> {
        let (work, task) = (&self.work, self.work.task_to_confirm()?);
        let end = work.goal.map_or(Facelets::solved(work.size()), |goal| goal.facelets);
        let needs_moves = task.cube != end.to_string();
        let moves = match (self.findings.best(&task), work.size()) {
            (Some(best), _) => amounts::moves(best.len()),
            // No cube of its size needs more.
            (None, Size::Three) => texts::moves_or_fewer(20),
            (None, Size::Two) => texts::moves_or_fewer(11),
        };
        let goal = if work.goal.is_some() { "pattern" } else { "solved" };
        Some(ConfirmationView {
            title: if needs_moves { texts::cube_is_in() } else { texts::cube_is_there(goal) },
            goal: work.goal.map(|goal| goal.name()),
            short: needs_moves.then(|| texts::confirm_short(goal, moves)),
            staged: (needs_moves && work.size() == Size::Three).then(texts::confirm_staged),
        })
    }
}
