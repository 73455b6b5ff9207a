//! Following with both hands on the cube: each move is spoken, and the next comes by itself.
//!
//! Only a tap sets the moves running. Whatever could part the real cube from the picture stops them.

use super::work::Work;
use super::{Effect, Page};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The seconds that a move can be given.
pub const PACES: [u8; 5] = [2, 3, 5, 8, 12];
/// Extra time before the first move, to take up the cube and hold it as told.
const PICKING_UP_MS: u32 = 4000;
/// Some voices never report their end. No voice is as slow as this.
const SPEECH_MS: u32 = 3000;
const SPEECH_MS_PER_LETTER: u32 = 150;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HandsFreeMessage")]
pub enum Message {
    Speak(bool),
    /// One of the paces, or anything else to wait for a tap.
    Pace(u8),
    Resume,
    /// Also when the tab is hidden, or a dialog opens.
    Pause,
    Spoken {
        ticket: u32,
        #[ts(optional)]
        trouble: Option<VoiceTrouble>,
    },
    Tick(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum VoiceTrouble {
    NoVoice,
    Failed,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Countdown {
    ticket: u32,
    ms: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    #[default]
    Still,
    Speaking,
    Counting(u32),
}

/// None of it is saved, so nothing runs on after a reload.
#[derive(Debug, Default)]
pub struct HandsFree {
    pub is_running: bool,
    pub trouble: Option<VoiceTrouble>,
    phase: Phase,
    /// Names the present phase. An answer that carries another number is late, and is dropped.
    ticket: u32,
    /// The step on show is to be given afresh, once the work has settled.
    is_due: bool,
    is_picking_up: bool,
}

impl HandsFree {
    pub fn countdown(&self) -> Option<Countdown> {
        let Phase::Counting(ms) = self.phase else { return None };
        Some(Countdown { ticket: self.ticket, ms })
    }

    pub fn repeat(&mut self) {
        self.is_due = true;
    }
}

/// Whether there is a step on show that the user may act on, or a checkpoint in its place.
fn has_step(work: &Work) -> bool {
    work.is_following() && work.solution().is_some() && work.caution().is_none()
}

impl Page {
    pub(super) fn on_hands_free(&mut self, message: Message) {
        let HandsFree { phase, ticket: awaited, .. } = self.hands_free;
        match message {
            Message::Speak(on) => {
                (self.preferences.speaks, self.hands_free.trouble) = (on, None);
                self.hands_free.repeat();
            }
            Message::Pace(seconds) => {
                self.preferences.pace = Some(seconds).filter(|seconds| PACES.contains(seconds));
                self.run();
            }
            Message::Resume => self.run(),
            Message::Pause => self.pause(),
            Message::Spoken { ticket, trouble } if ticket == awaited => {
                self.hands_free.trouble = trouble;
                self.count_down();
            }
            Message::Tick(ticket) if ticket == awaited => match phase {
                Phase::Counting(_) => self.step_to(self.work.followed + 1),
                _ => self.count_down(),
            },
            Message::Spoken { .. } | Message::Tick(_) => {}
        }
    }

    /// Lets the moves come by themselves, if a pace is set.
    pub(super) fn run(&mut self) {
        self.hands_free.is_running = true;
        self.hands_free.repeat();
    }

    pub(super) fn pause(&mut self) {
        self.hands_free.is_running = false;
        self.enter_phase(Phase::Still);
    }

    /// Stops, or starts on a new step, as the change from `before` calls for.
    pub(super) fn keep_pace(&mut self, before: &Work) {
        let (work, is_due) = (&self.work, std::mem::take(&mut self.hands_free.is_due));
        let is_first = !has_step(before) || before.start != work.start;
        // A checkpoint holds the moves up, and whoever passes it has the cube to take up again.
        let has_passed = before.checkpoint().is_some() && work.checkpoint().is_none();
        let is_new = is_first
            || before.checkpoint().is_some() != work.checkpoint().is_some()
            || before.followed != work.followed
            || before.moves() != work.moves()
            || before.entry.draft.legend != work.entry.draft.legend;
        let is_set_back = has_step(before) && (is_first || work.followed < before.followed);
        let is_over = work.solution().is_some() && work.followed == work.moves().len();
        self.hands_free.is_running &= self.preferences.pace.is_some()
            && work.is_following()
            && work.caution().is_none()
            && !(is_set_back || is_over || self.scanner.is_open());
        if !has_step(work) || self.scanner.is_open() {
            self.enter_phase(Phase::Still);
        } else if is_new || is_due {
            self.hands_free.is_picking_up = is_first || has_passed;
            self.give_step();
        }
    }

    fn give_step(&mut self) {
        let is_first = self.hands_free.is_picking_up || self.work.followed == 0;
        let words = self.step_view().map(|step| step.spoken(is_first));
        let Some(text) = words.filter(|_| self.preferences.speaks) else {
            return self.count_down();
        };
        let ms = SPEECH_MS + SPEECH_MS_PER_LETTER * text.to_string().len() as u32;
        let ticket = self.enter_phase(Phase::Speaking);
        self.effects.extend([Effect::Speak { text, ticket }, Effect::Wait { ms, ticket }]);
    }

    fn count_down(&mut self) {
        let HandsFree { is_running, is_picking_up, .. } = self.hands_free;
        let is_free = is_running && self.work.checkpoint().is_none();
        let Some(seconds) = self.preferences.pace.filter(|_| is_free) else {
            self.enter_phase(Phase::Still);
            return;
        };
        let ms = 1000 * u32::from(seconds) + if is_picking_up { PICKING_UP_MS } else { 0 };
        let ticket = self.enter_phase(Phase::Counting(ms));
        self.effects.push(Effect::Wait { ms, ticket });
    }

    /// Returns the new phase's ticket.
    fn enter_phase(&mut self, phase: Phase) -> u32 {
        if std::mem::replace(&mut self.hands_free.phase, phase) == Phase::Speaking {
            self.effects.push(Effect::Hush);
        }
        self.hands_free.ticket = self.hands_free.ticket.wrapping_add(1);
        self.hands_free.ticket
    }
}
