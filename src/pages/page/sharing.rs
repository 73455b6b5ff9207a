//! Copying, links and embedding.

use super::work::{Confirmation, Purpose, Work};
use super::{Effect, Page};
use crate::record::Record;
use crate::texts;
use puzzle::cube::{Scheme, spell};
use puzzle::notation::Order;
use serde::Deserialize;
use ts_rs::TS;
use ui::editor::Draft;

/// A link with more moves is too long for most ways to send it, and Solve finds them again.
const MOST_LINKED: usize = 2000;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ShareMessage")]
pub enum Message {
    CopyMoves,
    CopyStickers,
    Link,
    Embed,
    /// What follows the `#` of the page's address.
    Open(String),
}

/// Other endings of the address, such as `#top`, name a place on the page.
pub fn is_link(fields: &str) -> bool {
    let record = Record::parse(fields);
    record.has("v") || record.has("cube")
}

impl Page {
    pub(super) fn on_share(&mut self, message: Message) {
        let effect = match message {
            Message::Open(fields) => {
                self.open_link(&Record::parse(&fields));
                None
            }
            Message::CopyMoves => Some(Effect::Copy {
                text: spell(self.work.moves()),
                confirmation: texts::moves_copied(),
            }),
            Message::CopyStickers => self.shared().map(|work| Effect::Copy {
                text: work.start.letters(work.start.likeliest_scheme()),
                confirmation: match work.shown {
                    0 => texts::stickers_copied(),
                    _ => texts::start_copied(),
                },
            }),
            Message::Link => self.shared().map(|mut work| {
                let is_whole = work.moves().len() <= MOST_LINKED;
                let confirmation = if is_whole {
                    texts::link_copied()
                } else {
                    work.start_from(work.start.clone());
                    texts::link_copied_without_moves()
                };
                Effect::Share { fields: work.link().to_string(), confirmation }
            }),
            Message::Embed => {
                self.shared().map(|work| Effect::Embed { fields: embedding(&work).to_string() })
            }
        };
        self.effects.extend(effect);
    }

    /// The work as the user means it, with what they have typed or corrected.
    fn shared(&mut self) -> Option<Work> {
        let is_read = self.work.purpose() == Some(Purpose::Goal) || self.read_pending_text();
        let mut work = self.work.clone();
        work.close_aside();
        is_read.then_some(work)
    }

    /// Returns whether it opened in full.
    pub(super) fn open_link(&mut self, link: &Record) -> bool {
        let mut opened = Work::new(Draft::solved(self.work.puzzle()));
        opened.method = self.work.method;
        let outcome = opened.read_link(link);
        if !matches!(outcome, Err(ref damage) if damage.leaves_no_cube()) {
            // A method that was for one cube alone must not outlast it by way of a big one.
            if opened.puzzle().is_big() && self.work.confirmation == Confirmation::Given {
                opened.confirmation = Confirmation::Given;
            }
            self.is_replaced = opened != self.work;
            self.work = opened;
            // Its solution is the sender's, which Solve is to play.
            self.preferences.take_change_of_hold();
        }
        self.alert = outcome.err().map(|why| texts::link_damaged(why.text()));
        self.alert.is_none()
    }
}

/// The attributes of a widget that shows the same cube and moves.
fn embedding(work: &Work) -> Record {
    let mut record = Record::default();
    record.put("stickers", work.start.letters(Scheme::USUAL));
    record.put("order", Order::Standard.name());
    record.put("size", work.puzzle().width());
    record.put("alg", spell(work.moves()));
    record.put_some("colors", super::view::colors(&work.entry.draft.legend));
    record
}
