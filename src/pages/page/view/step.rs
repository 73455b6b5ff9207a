//! The step being followed, and which cube the solution is for.

use super::checkpoint::CheckpointView;
use super::hands_free::HandsFreeView;
use super::lesson::LessonStep;
use super::speed::SpeedStep;
use crate::page::solution::Stage;
use crate::page::work::{Arrival, Caution, Doubt, Mode};
use crate::page::{Page, words};
use crate::proof::amounts;
use crate::{texts, turning};
use puzzle::Text;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    holding: Option<Text>,
    goal: Option<Text>,
    title: Text,
    aim: Text,
    warns: bool,
    checkpoint: Option<CheckpointView>,
    lesson: Option<LessonStep>,
    speed: Option<SpeedStep>,
    notation: Option<String>,
    instruction: Text,
    /// After Previous, how to take the move back on the real cube.
    undoing: Option<Text>,
    /// Spoken after `undoing`, the bare instruction would sound like more of it.
    #[serde(skip)]
    again: Option<Text>,
    index: usize,
    length: usize,
    progress: Text,
    at_start: bool,
    hands_free: HandsFreeView,
}

impl StepView {
    /// What the voice says. How to hold the cube is said once, since only a move changes it.
    pub fn spoken(self, is_first: bool) -> Text {
        if let Some(checkpoint) = self.checkpoint {
            return checkpoint.spoken;
        }
        let news = self.lesson.map(|lesson| lesson.news).or(self.speed.map(|step| step.news));
        let news = news.filter(|_| self.undoing.is_none());
        let turn = self.again.unwrap_or(self.instruction);
        let parts = [self.undoing, self.holding.filter(|_| is_first), news, Some(turn)];
        parts.into_iter().flatten().reduce(Text::then).unwrap_or_default()
    }
}

/// Said whenever the solution is not simply for the cube as it was entered.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    text: Text,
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
    pub(super) fn stage_followed(&self) -> Option<&Stage> {
        self.work.solution()?.stage_at(self.work.followed).filter(|_| self.work.is_following())
    }

    pub(super) fn briefing(&self) -> Option<words::Briefing> {
        self.briefing_of(self.stage_followed()?)
    }

    pub(super) fn briefing_of(&self, stage: &Stage) -> Option<words::Briefing> {
        let layers = self.explanation.as_ref().map(|explanation| &explanation.layers);
        let known = self.work.speed_method().and_then(|it| words::speed_briefing(it, &stage.id));
        known.or_else(|| words::briefing(&stage.id, self.work.goal.is_some(), layers))
    }

    /// To a speedcuber, a turn of the whole cube is a step to follow but no move.
    fn steps(&self, count: usize) -> Text {
        if self.work.speed_method().is_some() {
            texts::count_steps(count)
        } else {
            amounts::moves(count)
        }
    }

    pub(in crate::page) fn step_view(&self) -> Option<StepView> {
        let (work, cube) = (&self.work, self.editor.draft());
        let Mode::Follow(arrival) = work.mode else { return None };
        let (went_back, checkpoint) = (arrival == Arrival::Back, self.checkpoint_view());
        let (index, length) = (work.followed, work.solution()?.moves().len());
        let (next, briefing) = (work.moves().get(index), self.briefing());
        let warns = briefing.as_ref().is_some_and(|briefing| briefing.looks_broken);
        let (title, aim) = briefing.map(|briefing| (briefing.title, briefing.aim)).unzip();
        let ending = match work.goal {
            _ if !work.solutions.as_ref()?.advice.is_empty() => texts::done_but_by_hand(),
            Some(_) => texts::done_pattern(),
            None => texts::done_solved(),
        };
        let ending = if work.doubt.is_some() { texts::done_in_doubt() } else { ending };
        let likeness = work.goal.as_ref().and_then(|goal| words::likeness(goal.likeness));
        let last_word = likeness.or_else(|| work.puzzle().is_big().then(texts::centers_left_over));
        let lesson = self.lesson_step();
        // Whoever has been comparing a big cube has turned it about, and needs telling again.
        let is_in_hand =
            work.puzzle().is_big() && arrival != Arrival::Compared && !work.must_compare();
        let held =
            turning::held_by_corner(cube).filter(|_| (lesson.is_some() || is_in_hand) && index > 0);
        let title = checkpoint.as_ref().map(|checkpoint| checkpoint.title.clone()).or(title);
        Some(StepView {
            holding: held.or_else(|| turning::holding_before(next, cube)),
            goal: work.goal.as_ref().map(|goal| goal.name.clone()),
            title: title.unwrap_or_else(texts::steps_title),
            aim: last_word
                .filter(|_| next.is_none())
                .or(aim.filter(|_| checkpoint.is_none()))
                .unwrap_or_default(),
            warns,
            checkpoint,
            lesson,
            speed: self.speed_step(),
            notation: next.map(ToString::to_string),
            instruction: next
                .map_or(ending, |&turn| texts::step_turn(turning::turning(turn, cube))),
            undoing: next
                .filter(|_| went_back)
                .map(|turn| texts::step_take_back(turning::turning(turn.inverse(), cube))),
            again: next
                .filter(|_| went_back)
                .map(|&turn| texts::step_turn_again(turning::turning(turn, cube))),
            index,
            length,
            progress: match next {
                Some(_) if work.speed_method().is_some() => {
                    texts::speed_progress(index + 1, length)
                }
                Some(_) => texts::step_progress(index + 1, length),
                None => texts::steps_made(self.steps(length)),
            },
            at_start: index == 0,
            hands_free: self.hands_free_view(),
        })
    }

    pub(super) fn origin(&self) -> Option<Origin> {
        let work = &self.work;
        let (entered, caution) = (&work.entry.draft, work.caution());
        let text = match caution {
            Some(caution) => reason(caution).then(texts::compare()),
            None if work.followed > 0 && work.followed == work.moves().len() => {
                texts::followed_all(self.steps(work.followed))
            }
            None if work.followed > 0 => texts::followed_some(self.steps(work.followed)),
            None if work.start != entered.paint => texts::goes_on(),
            None => return None,
        };
        Some(Origin {
            text,
            is_caution: caution.is_some(),
            is_footnote: caution.is_none() && [0, work.moves().len()].contains(&work.followed),
            can_start_over: work.followed > 0
                || (work.held != entered.paint && work.start != entered.paint),
            can_start_from_mine: work.is_astray(),
            can_catch_up: self.further_work().is_some(),
        })
    }
}

fn reason(caution: Caution) -> Text {
    match caution {
        Caution::Doubt(Doubt::Undone) => texts::caution_undone(),
        Caution::Doubt(Doubt::Linked) => texts::caution_linked(),
        Caution::Doubt(Doubt::MovedInAnotherTab) => texts::caution_other_tab(),
        Caution::Astray => texts::caution_astray(),
        Caution::Filled => texts::caution_filled(),
    }
}
