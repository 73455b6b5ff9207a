//! Step-by-step mode, for someone with a real cube in their hands, and the way back when they are lost.

use super::entry::Entry;
use super::solutions::Method;
use super::work::{Arrival, Mode, Purpose};
use super::{Activity, Effect, Page};
use crate::texts;
use serde::Deserialize;
use ts_rs::TS;
use ui::editor::{Draft, WIDEST_PAINTED};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StepsMessage")]
pub enum Message {
    Follow,
    /// The cube that was entered matches the real one, and is to be followed by this method.
    Confirm(Method),
    /// Follows the beginner's method.
    Teach,
    /// The user has come from the Learn page, to be taught on their own cube.
    ComeToLearn,
    Next,
    /// The user has made the rest of a sequence that they know.
    FinishSequence,
    Previous,
    Replay,
    Lost,
    /// The real cube matches the picture, says someone who was lost or was asked to compare.
    Resume,
    Leave,
}

impl Page {
    pub(super) fn on_steps(&mut self, message: Message) {
        let is_following = self.work.is_following() && self.work.solution().is_some();
        match message {
            Message::Follow | Message::Teach
                if matches!(self.activity, Activity::Scrambling(_)) =>
            {
                self.after_scramble(super::Message::Steps(message))
            }
            Message::Follow => self.follow(Arrival::Onward),
            Message::Confirm(method) => self.confirm(method),
            Message::Teach => self.teach(),
            Message::ComeToLearn => self.welcome_pupil(),
            Message::FinishSequence if is_following => self.finish_sequence(),
            Message::Next if is_following => self.step_to(self.work.followed + 1),
            Message::Previous if is_following => {
                self.pause();
                self.step_to(self.work.followed.saturating_sub(1));
            }
            Message::Replay if is_following => {
                self.hands_free.repeat();
                self.effects.extend([Effect::FaceFront, Effect::Preview]);
            }
            Message::Lost if is_following => {
                let expected = Draft { checking: false, ..self.work.net() };
                self.work.mode = Mode::Aside(Purpose::Lost, Box::new(Entry::new(expected)));
                self.effects.extend([Effect::Reveal { id: "top" }, Effect::Focus { id: "lost" }]);
            }
            Message::Resume if is_following || self.work.purpose() == Some(Purpose::Lost) => {
                self.resume();
                self.begin();
            }
            Message::Leave if self.work.is_following() => {
                self.work.mode = Mode::Watch;
                self.focus_onward();
            }
            _ => {}
        }
    }

    pub(super) fn follow(&mut self, arrival: Arrival) {
        if self.ask_for_solutions(false) {
            self.work.mode = Mode::Follow(arrival);
            self.run();
            self.begin();
        }
    }

    pub(super) fn step_to(&mut self, index: usize) {
        let is_back = index < self.work.followed;
        let was_at_checkpoint = self.work.checkpoint().is_some();
        if self.work.caution().is_some() || (was_at_checkpoint && !is_back) {
            self.cue();
        } else if index != self.work.followed && index <= self.work.moves().len() {
            self.work.mode = Mode::Follow(if is_back { Arrival::Back } else { Arrival::Onward });
            self.work.follow_to(index);
            self.count_real_move();
            if self.work.checkpoint().is_some() || was_at_checkpoint {
                self.focus_onward();
            }
        }
    }

    pub(super) fn count_real_move(&mut self) {
        (self.moves_made, self.further) = (self.moves_made.wrapping_add(1), None);
    }

    pub(super) fn resume(&mut self) {
        self.work.mode = Mode::Follow(Arrival::Compared);
        self.work.follow_to(self.work.shown);
        self.work.entry.draft.filled.clear();
    }

    /// Where the solution passes through the cube that someone lost has put in the net.
    pub(super) fn place_of_net(&self) -> Option<usize> {
        let (work, net) = (&self.work, self.work.net());
        if net.paint == work.on_show() {
            return Some(work.shown);
        }
        // A pasted cube has a palette of its own.
        work.place_of(&Draft::scanned(&net.in_words(), &work.entry.draft.legend)?.paint)
    }

    pub(super) fn rejoin(&mut self, place: usize) {
        if place != self.work.followed {
            self.is_replaced = true;
            self.count_real_move();
        }
        self.work.shown = place;
        self.resume();
        self.effects.push(Effect::Toast { text: texts::found_place() });
    }

    /// Gives the keyboard to what the user is to press next.
    pub(super) fn focus_onward(&mut self) {
        let id = match (self.work.is_following(), self.work.must_compare()) {
            (false, _) => "follow",
            (true, true) => "matches",
            (true, false) => "next",
        };
        self.effects.push(Effect::Focus { id });
    }

    /// There are no steps without moves, nor without a net in which to find the way back.
    pub(super) fn leave_empty_steps(&mut self) {
        if self.work.is_following() && !self.work.entry.draft.is_paintable() {
            self.work.mode = Mode::Watch;
            self.effects.push(Effect::Toast { text: texts::too_big_to_follow(WIDEST_PAINTED) });
        }
        let is_there = self.work.solution().is_some_and(|solution| solution.moves().is_empty());
        if self.work.is_following() && (is_there || self.work.solutions.is_none()) {
            self.work.mode = Mode::Watch;
            self.focus_onward();
            if is_there {
                let text = texts::no_steps();
                self.effects.extend([Effect::Reveal { id: "solution" }, Effect::Toast { text }]);
            }
        }
    }
}
