//! The voice and the pace, in the step card.

use crate::page::Page;
use crate::page::hands_free::{Countdown, PACES, VoiceTrouble};
use crate::texts;
use puzzle::Text;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HandsFreeView {
    speaks: bool,
    /// Why nothing is heard.
    trouble: Option<Text>,
    paces: Vec<Pace>,
    /// Whether there is anything to pause or resume.
    is_paced: bool,
    is_running: bool,
    countdown: Option<Countdown>,
}

#[derive(Serialize, TS)]
struct Pace {
    seconds: u8,
    label: Text,
    chosen: bool,
}

impl Page {
    pub(super) fn hands_free_view(&self) -> HandsFreeView {
        let (state, chosen) = (&self.hands_free, self.preferences.pace);
        let pace = |seconds: Option<u8>| Pace {
            seconds: seconds.unwrap_or(0),
            label: seconds.map(usize::from).map_or_else(texts::pace_by_tap, texts::pace_seconds),
            chosen: seconds == chosen,
        };
        HandsFreeView {
            speaks: self.preferences.speaks,
            trouble: state.trouble.map(|trouble| match trouble {
                VoiceTrouble::NoVoice => texts::voice_missing(),
                VoiceTrouble::Failed => texts::voice_failed(),
            }),
            paces: [None].into_iter().chain(PACES.map(Some)).map(pace).collect(),
            is_paced: chosen.is_some() && self.work.followed < self.work.moves().len(),
            is_running: state.is_running,
            countdown: state.countdown(),
        }
    }
}
