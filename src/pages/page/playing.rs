//! Keeping the picture and the work in step, and the demo.

use super::work::{Mode, Work};
use super::{Activity, Effect, Page};
use puzzle::geometry::{Coloring, WrittenMove};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayerMessage")]
pub enum Message {
    Position(Position),
    Seek(usize),
    Demo,
    StopDemo,
}

/// Where the element says that playback stands.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Position {
    index: usize,
    length: usize,
    playing: bool,
}

/// The cube and the moves that the element has, and whether they are being followed.
fn loaded(work: &Work) -> (&Coloring, &[WrittenMove], bool) {
    match &work.mode {
        Mode::Aside(_, entry) => (&entry.draft.paint, &[], false),
        _ => (&work.start, work.moves(), work.is_following()),
    }
}

impl Page {
    pub(super) fn on_player(&mut self, message: Message) {
        match message {
            Message::Position(position) => drop(self.moved_to(position)),
            Message::Seek(index) if self.work.mode == Mode::Watch => {
                self.work.shown = index.min(self.work.moves().len());
                self.stop_demo();
                self.cue();
            }
            Message::Demo if self.work.mode == Mode::Watch && !self.work.puzzle().is_big() => {
                self.playing = None;
                self.turn_to(Activity::Demo);
                self.effects.push(Effect::Reveal { id: "top" });
            }
            Message::StopDemo => self.stop_demo(),
            Message::Seek(_) | Message::Demo => {}
        }
    }

    pub(super) fn is_demo(&self) -> bool {
        matches!(self.activity, Activity::Demo)
    }

    pub(super) fn stop_demo(&mut self) {
        if self.is_demo() {
            self.turn_to(Activity::Idle);
        }
    }

    /// Returns whether the position is one in the solution. A turn by hand, for one, unloads it first.
    pub(super) fn moved_to(&mut self, Position { index, length, playing }: Position) -> bool {
        if self.is_demo() || length != self.work.moves().len() || index > length {
            return false;
        }
        match self.work.mode {
            Mode::Watch => (self.work.shown, self.playing) = (index, playing.then_some(index)),
            // Nobody turns a real cube as fast as it plays.
            Mode::Follow(_) if playing => self.cue(),
            Mode::Follow(_) => self.step_to(index),
            Mode::Aside(..) => return false,
        }
        true
    }

    /// Stops the picture where the work stands, once that is settled.
    pub(super) fn cue(&mut self) {
        self.playing = None;
        self.effects.retain(|effect| !matches!(effect, Effect::Cue { .. } | Effect::Play));
        self.effects.push(Effect::Cue { index: 0, animated: false });
    }

    pub(super) fn move_picture(&mut self, before: &Work) {
        let is_same = loaded(&self.work) == loaded(before);
        if self.work.mode != Mode::Watch {
            self.stop_demo();
        }
        let is_cued = self.effects.iter().any(|effect| matches!(effect, Effect::Cue { .. }));
        if !is_cued && (!is_same || self.work.shown != before.shown) {
            self.cue();
        }
        let is_step = is_same && self.work.shown.abs_diff(before.shown) == 1;
        for effect in &mut self.effects {
            if let Effect::Cue { index, animated } = effect {
                *index = if self.work.purpose().is_some() { 0 } else { self.work.shown };
                *animated = is_step && self.work.is_following();
            }
        }
        let words = |work: &Work| {
            (work.open_entry().draft.guided, work.is_following().then_some(work.followed))
        };
        if words(&self.work) != words(before) && words(&self.work) != (None, None) {
            self.effects.push(Effect::FaceFront);
        }
    }
}
