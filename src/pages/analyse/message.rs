//! What the page is told.

use super::calls::{News, Ticket};
use super::{finder, review, starts};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AnalyseMessage")]
pub enum Message {
    /// An address, without its `#`.
    Visit(String),
    /// The site's setting, as it is saved.
    Hold(Option<String>),
    Starts(starts::Message),
    Review(review::Message),
    Finder(finder::Message),
    /// Which move the element marks.
    Position(Option<usize>),
    News {
        ticket: Ticket,
        news: News,
    },
}

impl Message {
    pub(super) fn is_an_edit(&self) -> bool {
        matches!(self, Self::Starts(_) | Self::Review(_) | Self::Finder(_))
    }
}
