//! The step being followed, and which cube the solution is for.

use crate::app::page::work::Mode;
use crate::app::page::{Page, words};
use crate::app::proof::amounts;
use crate::player::STAGES;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    holding: Option<String>,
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
    pub is_caution: bool,
    /// Step by step, a caution comes before the move, and other news under the first and last.
    is_footnote: bool,
    can_start_over: bool,
    can_start_from_mine: bool,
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
        let ending = if work.is_in_doubt { "That was the last move." } else { ending };
        let likeness = work.goal.and_then(|goal| words::likeness(goal.likeness));
        Some(StepView {
            holding: words::holding(cube).filter(|_| next.is_some()),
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
        let (entered, is_sought) = (&work.entry.draft, work.solutions.is_some());
        let is_unchecked = !entered.filled.is_empty() && work.held == entered.paint;
        let caution = if work.is_in_doubt && is_sought {
            Some(
                "You have made moves since you were last here. Compare your cube with the picture before you go on.",
            )
        } else if work.is_astray() {
            Some(
                "This starts from the cube that was on show, which is not the one you entered or followed. Compare yours with the picture.",
            )
        } else if is_unchecked && is_sought {
            Some(
                "Some stickers were filled in, not read from your cube. Compare it with the picture before you start.",
            )
        } else {
            None
        };
        let text = match caution {
            Some(caution) => caution.into(),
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
            can_start_over: work.held != entered.paint || work.followed > 0,
            can_start_from_mine: work.is_astray(),
        })
    }
}
