//! The question that a real cube is met with: does it match, and which solution?

use crate::page::Page;
use crate::page::solutions::Method;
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
    /// The two buttons. A cube that needs no move has neither, and a pattern is not taught.
    pub(super) first: Option<Choice>,
    second: Option<Choice>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MethodChoice")]
pub struct Choice {
    method: Method,
    name: Text,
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
        let mut choices =
            vec![Choice { method: Method::Short, name: texts::confirm_short(goal, moves) }];
        if let Some(method) = work.speed_method().filter(|_| !self.is_here_to_learn) {
            let name = texts::confirm_speed(method.name());
            choices.insert(0, Choice { method: work.method, name });
        } else if work.can_be_taught() {
            let lesson = Choice { method: Method::Beginner, name: texts::teach_me() };
            choices.insert(usize::from(!self.is_here_to_learn), lesson);
        }
        let mut choices = choices.into_iter().filter(|_| needs_moves);
        Some(ConfirmationView {
            title: if needs_moves { texts::cube_is_in() } else { texts::cube_is_there(goal) },
            goal: work.goal.map(|goal| goal.name()),
            first: choices.next(),
            second: choices.next(),
        })
    }
}
