//! Settings. They are saved, but are no part of the work, so undo leaves them alone.

use super::hands_free::PACES;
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

    pub fn read(saved: &Record) -> Self {
        Self {
            speed: saved.number("speed").unwrap_or(4).max(1),
            letters: saved.has("letters"),
            hints: saved.has("hints"),
            frame_rate: saved.has("fps"),
            macros: !saved.has("no-macros"),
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
        saved.flag("speak", self.speaks);
        saved.put_some("pace", self.pace);
    }
}
