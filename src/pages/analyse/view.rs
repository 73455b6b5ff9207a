//! What the page shows.

use super::address::Tab;
use super::{AnalysePage, finder, review, starts};
use puzzle::Text;
use puzzle::cube::{Move, Paint, spell};
use puzzle::notation::{Hue, Legend};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "AnalyseView")]
pub struct View {
    address: Option<String>,
    others: Vec<String>,
    notice: Option<Text>,
    cube: Picture,
    /// Only the tab in view is there.
    starts: Option<starts::View>,
    review: Option<review::View>,
    finder: Option<finder::View>,
}

/// The element's attributes.
#[derive(Serialize, TS)]
#[ts(rename = "AnalysePicture")]
pub struct Picture {
    stickers: String,
    alg: String,
    pub highlight: String,
    pub hints: bool,
    pub camera: &'static str,
}

impl Picture {
    pub fn new(start: &Paint, moves: &[Move], legend: &Legend) -> Self {
        let stickers = Hue::words(&(*start).into(), legend.hues());
        Self {
            stickers,
            alg: spell(moves),
            highlight: String::new(),
            hints: false,
            camera: "32 26",
        }
    }
}

impl AnalysePage {
    pub fn view(&self) -> View {
        let Self { tab, hold, starts, review, finder, .. } = self;
        View {
            address: self.address(),
            others: self.other_addresses(),
            notice: self.notice(),
            cube: match tab {
                Tab::Starts => starts.picture(&hold.legend()),
                Tab::Review => review.picture(&hold.legend()),
                Tab::Finder => finder.picture(),
            },
            starts: (*tab == Tab::Starts).then(|| starts.view(*hold)),
            review: (*tab == Tab::Review).then(|| review.view(*hold)),
            finder: (*tab == Tab::Finder).then(|| finder.view()),
        }
    }
}
