//! The question that a real cube is met with: does it match, and which solution?

use crate::page::Page;
use crate::page::solutions::Method;
use crate::proof::amounts;
use crate::texts;
use puzzle::Text;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct ConfirmationView {
    title: Text,
    /// What more there is to know of a big cube.
    note: Option<Text>,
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
        let (needs_moves, is_big) = (task.cube != work.end().to_string(), work.puzzle().is_big());
        let goal = if work.goal.is_some() { "pattern" } else { "solved" };
        let foreseen = self.foreseen(&task).map(|solution| solution.moves().len());
        let name =
            match (self.findings.best(&task).map(<[_]>::len).or(foreseen), work.puzzle().width()) {
                (Some(length), _) => texts::confirm_short(goal, amounts::moves(length)),
                // No cube of its size needs more.
                (None, 2) => texts::confirm_short(goal, texts::moves_or_fewer(11)),
                (None, 3) => texts::confirm_short(goal, texts::moves_or_fewer(20)),
                (None, _) => texts::confirm_big(goal),
            };
        let mut choices =
            vec![Choice { method: if is_big { work.method } else { Method::Short }, name }];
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
            note: (is_big && needs_moves).then(|| {
                let untaught = self.is_here_to_learn.then(texts::too_big_to_teach);
                texts::mind_the_centers().then(untaught.unwrap_or_default())
            }),
            goal: work.goal.as_ref().map(|goal| goal.name.clone()),
            first: choices.next(),
            second: choices.next(),
        })
    }
}
