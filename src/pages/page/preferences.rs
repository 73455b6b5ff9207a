//! Settings. They are saved, but are no part of the work, so undo leaves them alone.

use super::hands_free::PACES;
use crate::hold::Hold;
use crate::record::Record;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PreferenceMessage")]
pub enum Message {
    Speed(u8),
    Letters(bool),
    Hints(bool),
    FrameRate(bool),
    Macros(bool),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    pub speed: u8,
    pub letters: bool,
    pub hints: bool,
    frame_rate: bool,
    pub macros: bool,
    /// A speedcuber's method may begin with whichever colour is best.
    pub any_color: bool,
    /// The site's setting as this page last saw it, by which it tells that there has been a change.
    #[serde(skip)]
    pub hold: Option<Hold>,
    /// So the palette may be in the order of a hold, even with none set.
    #[serde(skip)]
    was_held: bool,
    #[serde(skip)]
    has_hold_changed: bool,
    #[serde(skip)]
    pub speaks: bool,
    /// The seconds after which the next move comes by itself.
    #[serde(skip)]
    pub pace: Option<u8>,
    #[serde(skip)]
    have_macros_changed: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::read(&Record::default())
    }
}

impl Preferences {
    pub fn update(&mut self, message: Message) {
        match message {
            Message::Speed(speed) => self.speed = speed.max(1),
            Message::Letters(on) => self.letters = on,
            Message::Hints(on) => self.hints = on,
            Message::FrameRate(on) => self.frame_rate = on,
            Message::Macros(on) => (self.macros, self.have_macros_changed) = (on, true),
        }
    }

    /// Whether a staged solution found earlier should be found again.
    pub fn take_change_of_macros(&mut self) -> bool {
        std::mem::take(&mut self.have_macros_changed)
    }

    /// Returns whether that is a change.
    pub fn set_hold(&mut self, hold: Option<Hold>) -> bool {
        let is_change = std::mem::replace(&mut self.hold, hold) != hold;
        self.was_held |= is_change;
        self.has_hold_changed |= is_change;
        is_change
    }

    /// Whether a solution found earlier may begin with the wrong colour.
    pub fn take_change_of_hold(&mut self) -> bool {
        std::mem::take(&mut self.has_hold_changed)
    }

    /// How a new cube is held. With none, it is held as the last one was.
    pub fn hold_to_begin(&self) -> Option<Hold> {
        self.hold.or(self.was_held.then(Hold::default))
    }

    pub fn read(saved: &Record) -> Self {
        Self {
            speed: saved.number("speed").unwrap_or(4).max(1),
            letters: saved.has("letters"),
            hints: saved.has("hints"),
            frame_rate: saved.has("fps"),
            macros: !saved.has("no-macros"),
            any_color: saved.has("any-color"),
            hold: saved.get("hold").and_then(Hold::read),
            was_held: saved.has("was-held"),
            has_hold_changed: false,
            speaks: saved.has("speak"),
            pace: saved.number("pace").filter(|seconds| PACES.contains(seconds)),
            have_macros_changed: false,
        }
    }

    pub fn write(&self, saved: &mut Record) {
        saved.put("speed", self.speed);
        saved.flag("letters", self.letters);
        saved.flag("hints", self.hints);
        saved.flag("fps", self.frame_rate);
        saved.flag("no-macros", !self.macros);
        saved.flag("any-color", self.any_color);
        saved.put_some("hold", self.hold.map(Hold::write));
        saved.flag("was-held", self.was_held);
        saved.flag("speak", self.speaks);
        saved.put_some("pace", self.pace);
    }
}
