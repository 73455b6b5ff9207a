//! Two tabs can hold one real cube, and moves followed in either are made on it.

use super::Page;
use super::work::{Doubt, Work};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OtherTabMessage")]
pub enum Message {
    /// The page that another tab has just saved.
    Saved(String),
    /// Takes up that tab's work.
    CatchUp,
}

impl Page {
    pub(super) fn on_other_tab(&mut self, message: Message) {
        match message {
            Message::Saved(saved) => self.learn_from_other_tab(&saved),
            Message::CatchUp => {
                if let Some(further) = self.further_work().cloned() {
                    (self.work, self.is_replaced) = (further, true);
                    self.focus_onward();
                }
            }
        }
    }

    pub(super) fn compare_with(&mut self, other: Work, moves_made: u32) {
        if other.entry.draft.paint != self.work.entry.draft.paint || moves_made < self.moves_made {
            return;
        }
        if moves_made > self.moves_made && other.held != self.work.held {
            self.work.doubt = Some(Doubt::MovedInAnotherTab);
        }
        (self.further, self.moves_made) = (Some(Box::new(other)), moves_made);
    }

    pub(super) fn further_work(&self) -> Option<&Work> {
        let is_ahead = |other: &&Work| {
            self.work.doubt == Some(Doubt::MovedInAnotherTab)
                && other.doubt.is_none()
                && other.entry.draft.paint == self.work.entry.draft.paint
        };
        self.further.as_deref().filter(is_ahead)
    }
}
