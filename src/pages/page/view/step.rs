//! The step being followed, and which cube the solution is for.

use crate::page::work::{Caution, Doubt, Mode};
use crate::page::{Page, words};
use crate::proof::amounts;
use puzzle::mask::STAGES;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    holding: Option<String>,
    goal: Option<&'static str>,
    title: &'static str,
    aim: &'static str,
    warns: bool,
    notation: Option<String>,
    instruction: String,
    /// After Previous, how to take the move back on the real cube.
    undoing: Option<String>,
    index: usize,
    length: usize,
    progress: String,
    at_start: bool,
}

/// Said whenever the solution is not simply for the cube as it was entered.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    text: String,
    /// The real cube may differ from the picture.
    is_caution: bool,
    /// Step by step, a caution takes the move's place, and other news is under the first and last.
    is_footnote: bool,
    can_start_over: bool,
    can_start_from_mine: bool,
    can_catch_up: bool,
}

impl Page {
    /// The stage of the move to be made next.
    pub(super) fn stage_followed(&self) -> Option<usize> {
        self.work.solution()?.stage_at(self.work.followed).filter(|_| self.work.is_following())
    }

    pub(super) fn step_view(&self) -> Option<StepView> {
        let (work, cube) = (&self.work, self.editor.draft());
        let Mode::Follow { went_back } = work.mode else { return None };
        let (index, length) = (work.followed, work.solution()?.turns.len());
        let (next, stage) = (work.turns().get(index), self.stage_followed());
        let (title, aim) =
            stage.map_or(("Step by step", ""), |stage| words::stage(stage, work.goal.is_some()));
        let ending = match work.goal {
            _ if !work.solutions.as_ref()?.advice.is_empty() => {
                "Done, but for the last fix by hand."
            }
            Some(_) => "Done. That’s the pattern!",
            None => "Done. Your cube is solved!",
        };
        let ending = if work.doubt.is_some() { "That was the last move." } else { ending };
        let likeness = work.goal.and_then(|goal| words::likeness(goal.likeness));
        Some(StepView {
            holding: words::holding(cube),
            goal: work.goal.map(|goal| goal.name()),
            title,
            aim: likeness.filter(|_| next.is_none()).unwrap_or(aim),
            warns: stage == Some(STAGES.len() - 1),
            notation: next.map(ToString::to_string),
            instruction: next
                .map_or(ending.into(), |&turn| format!("Turn {}.", words::turning(turn, cube))),
            undoing: next.filter(|_| went_back).map(|turn| {
                let undoing = words::turning(turn.inverse(), cube);
                format!("If you have made this move already, first take it back: turn {undoing}.")
            }),
            index,
            length,
            progress: match next {
                Some(_) => format!("Move {} of {length}", index + 1),
                None => format!("{} made", amounts::moves(length)),
            },
            at_start: index == 0,
        })
    }

    pub(super) fn origin(&self) -> Option<Origin> {
        let work = &self.work;
        let (entered, caution) = (&work.entry.draft, work.caution());
        let text = match caution {
            Some(caution) => format!("{} Compare your cube with the picture.", reason(caution)),
            None if work.followed > 0 && work.followed == work.turns().len() => format!(
                "You have made {}, which is all of this solution.",
                amounts::moves(work.followed)
            ),
            None if work.followed > 0 => format!(
                "You have made {} of this solution. Solve, or another method, goes on from there.",
                amounts::moves(work.followed)
            ),
            None if work.start != entered.paint => {
                "This goes on from your cube as it is now, after the moves that you followed."
                    .into()
            }
            None => return None,
        };
        Some(Origin {
            text,
            is_caution: caution.is_some(),
            is_footnote: caution.is_none() && [0, work.turns().len()].contains(&work.followed),
            can_start_over: work.followed > 0
                || (work.held != entered.paint && work.start != entered.paint),
            can_start_from_mine: work.is_astray(),
            can_catch_up: self.further_work().is_some(),
        })
    }
}

fn reason(caution: Caution) -> &'static str {
    match caution {
        Caution::Doubt(Doubt::Undone) => "You have made moves since you were last here.",
        Caution::Doubt(Doubt::Linked) => "This link was shared part of the way through its steps.",
        Caution::Doubt(Doubt::MovedInAnotherTab) => "You have followed moves in another tab.",
        Caution::Astray => "This is not the cube that you entered or followed.",
        Caution::Filled => "Some stickers were filled in, not read from your cube.",
    }
}
