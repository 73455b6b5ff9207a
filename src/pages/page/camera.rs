//! The page's side of the camera scanner: opening it, and what becomes of the cube that it gives.

use super::entry::Entry;
use super::work::{Confirmation, Purpose};
use super::{Activity, Effect, Page};
use crate::texts;
use puzzle::geometry::Coloring;
use puzzle::notation::Legend;
use puzzle::text::FULL_STOPS;
use puzzle::{Puzzle, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use ui::editor::{Draft, Editor};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CameraMessage")]
pub enum Message {
    Scan,
    ScanFace,
    /// A colour word or `?` for each sticker.
    Scanned(String),
    /// Face by face, instead of by camera.
    ByHand,
    Closed,
    /// The scanner could not be loaded.
    Failed(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ScanPurpose {
    New,
    Face,
    Lost,
}

#[derive(Debug, Default)]
pub enum Scanner {
    #[default]
    Closed,
    Open(ScanPurpose),
    Failed(ScanPurpose, Text),
}

impl Scanner {
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub fn failure(&self) -> Option<&Text> {
        match self {
            Self::Failed(_, why) => Some(why),
            _ => None,
        }
    }

    pub fn forget_failure(&mut self) {
        if !self.is_open() {
            *self = Self::Closed;
        }
    }
}

impl Page {
    pub(super) fn on_camera(&mut self, message: Message) {
        use ScanPurpose::{Face, Lost, New};
        let is_lost = self.work.purpose() == Some(Purpose::Lost);
        match (message, std::mem::take(&mut self.scanner)) {
            (Message::Scan | Message::ScanFace, open @ Scanner::Open(_)) => self.scanner = open,
            (Message::Scan, _) => self.open_scanner(if is_lost { Lost } else { New }),
            (Message::ScanFace, _) if self.can_scan_face() => self.open_scanner(Face),
            (Message::Scanned(words), Scanner::Open(purpose)) => {
                // The same cube keeps its colours' places, so that it can be compared.
                let is_same = is_lost || purpose == Face;
                let palette = if is_same { self.work.net().legend } else { Legend::default() };
                match Draft::scanned(&words, &palette) {
                    Some(draft) if is_lost => self.find_place(draft),
                    Some(draft) => self.take_scan(draft),
                    None => self.scanner = Scanner::Failed(purpose, texts::scan_unreadable()),
                }
            }
            // It may still be loading.
            (Message::Closed, Scanner::Open(_)) => self.effects.push(Effect::StopScan),
            (Message::ByHand, Scanner::Open(Face) | Scanner::Failed(Face, _)) => {
                self.edit(Editor::go_over)
            }
            (Message::ByHand, _) => self.enter_by_hand(),
            (Message::Failed(why), Scanner::Open(purpose)) => {
                let why =
                    if why.ends_with(FULL_STOPS) { why.into() } else { texts::try_again(why) };
                self.scanner = Scanner::Failed(purpose, why);
                self.effects.push(Effect::Reveal { id: "top" });
            }
            _ => {}
        }
    }

    /// One face can mend only a cube whose other five are there.
    pub(super) fn can_scan_face(&self) -> bool {
        let net = self.work.net();
        net.is_paintable()
            && net.paint.is_finished()
            && net.guided.is_none()
            && self.work.purpose() != Some(Purpose::Goal)
    }

    fn open_scanner(&mut self, purpose: ScanPurpose) {
        // A proof would starve the camera, and a late scramble would replace the cube.
        self.turn_to(Activity::Idle);
        (self.scanner, self.alert) = (Scanner::Open(purpose), None);
        let net = Some(self.work.net()).filter(Draft::is_paintable);
        let stickers = net.unwrap_or_else(|| self.solved(Puzzle::THREE)).in_words();
        self.effects.push(Effect::Scan { stickers, purpose });
    }

    fn take_scan(&mut self, draft: Draft) {
        let advice = advice_on(&draft.paint);
        self.work.enter(Entry::new(draft));
        (self.work.confirmation, self.is_replaced) = (Confirmation::Due, true);
        self.reveal_verdict();
        if advice.is_some() {
            self.alert = advice;
            self.effects.push(Effect::Reveal { id: "top" });
        }
    }

    /// Goes on from the scanned cube: along the solution if it is on it, or else by a new one.
    fn find_place(&mut self, draft: Draft) {
        self.is_replaced = true;
        let Some(place) = self.work.place_of(&draft.paint) else {
            *self.work.open_entry_mut() = Entry::new(draft);
            if self.ask_for_solutions(false) {
                self.effects.push(Effect::Toast { text: texts::scan_new_solution() });
                self.begin();
            }
            return;
        };
        self.rejoin(place);
        self.work.revise(Draft { legend: draft.legend, ..self.work.net() });
        self.begin();
    }

    /// Nothing moves behind the scanner.
    pub(super) fn hold_still_to_scan(&mut self) {
        if self.scanner.is_open() {
            self.stop_demo();
            if self.playing.is_some() {
                self.cue();
            }
        }
    }
}

/// What the diagnosis cannot know about a cube that came from the camera.
fn advice_on(paint: &Coloring) -> Option<Text> {
    let skeleton = paint.skeleton();
    let pieces = skeleton.size().cubelets().count() as u32;
    if !paint.is_finished() {
        Some(texts::scan_left_blanks())
    } else {
        // One misread sticker spoils one piece, and two that are exchanged spoil two.
        (skeleton.real_pieces(paint.likeliest_scheme()) + 2 < pieces).then(texts::scan_not_one_cube)
    }
}
