//! A real cube has just been entered: the user compares it, and picks the solution to follow.

use super::solutions::Method;
use super::work::{Arrival, Confirmation, Mode, Work};
use super::{Effect, Page};
use crate::proof::{ALL_FACES, Task};

impl Work {
    /// The solver's task, while there is a real cube for the user to confirm. It is asked
    /// ahead, since the length is part of the question.
    pub fn task_to_confirm(&self) -> Option<Task> {
        let is_due = self.confirmation == Confirmation::Due
            && self.mode == Mode::Watch
            && self.entry.draft.is_paintable()
            && self.solutions.is_none()
            && self.doubt.is_none()
            && !self.is_astray()
            && !self.entry.is_pending()
            && self.entry.draft.filled.is_empty();
        let cube = is_due.then(|| self.start.cube())??;
        Some(Task {
            cube: cube.to_string(),
            goal: self.goal.as_ref().map(|goal| goal.facelets.to_string()),
            faces: ALL_FACES.into(),
        })
    }
}

impl Page {
    pub(super) fn confirm(&mut self, method: Method) {
        if self.work.task_to_confirm().is_some() {
            // A speedcuber's method was chosen for every cube, and a big cube leaves no choice.
            let is_settled = self.work.speed_method().is_some() || self.work.puzzle().is_big();
            let is_own = method == self.work.method && is_settled;
            let confirmation = if is_own { Confirmation::Unasked } else { Confirmation::Given };
            (self.work.method, self.work.confirmation) = (method, confirmation);
            self.follow(Arrival::Compared);
        }
    }

    /// Shows what came of entering a cube: the question, or what is wrong with it.
    pub(super) fn reveal_verdict(&mut self) {
        if self.work.task_to_confirm().is_some() {
            // A big cube's six faces are in the picture, since its net may show only one.
            let ids: &[_] =
                if self.work.puzzle().is_big() { &["top"] } else { &["net", "confirmation"] };
            self.effects.extend(ids.iter().map(|&id| Effect::Reveal { id }));
            self.effects.push(Effect::Focus { id: "confirm" });
        }
        self.reveal_problems();
    }
}
