//! The address, such as `review?v=1&scramble=…`: the tab in view, and that tab's question.

use super::AnalysePage;
use super::reading::is_too_long;
use crate::record::{Damage, Record};
use crate::texts;
use puzzle::Text;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Starts,
    Review,
    Finder,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Starts, Self::Review, Self::Finder];

    fn name(self) -> &'static str {
        ["starts", "review", "finder"][self as usize]
    }
}

/// The fields of a link to this page's review, wherever that is hosted.
pub fn linked_review(text: &str) -> Option<Record> {
    let (_, fields) = text.trim().split_once("#review?")?;
    let is_alone = !text.trim().contains(char::is_whitespace);
    Some(Record::parse(fields)).filter(|record| is_alone && record.version(VERSION).is_ok())
}

/// Leaves out a text that would only be refused, and might be more than a browser's address holds.
pub fn put_text(record: &mut Record, name: &str, text: &str) {
    record.put_some(name, Some(text).filter(|text| !text.is_empty() && !is_too_long(text)));
}

impl AnalysePage {
    /// A tab's name alone leaves its question as it was.
    pub(super) fn visit(&mut self, address: &str) {
        self.restore(address);
        if self.tab == Tab::Starts {
            self.starts.greet(&mut self.calls);
        }
    }

    pub(super) fn restore(&mut self, address: &str) {
        let (name, fields) = address.split_once('?').unwrap_or((address, ""));
        let tab = Tab::ALL.into_iter().find(|tab| tab.name() == name);
        self.tab = tab.unwrap_or(self.tab);
        self.damage = match tab {
            None => (!address.is_empty()).then_some(Damage::Whole),
            Some(_) if fields.is_empty() => None,
            Some(_) => self.read(&Record::parse(fields)).err(),
        };
    }

    fn read(&mut self, record: &Record) -> Result<(), Damage> {
        record.version(VERSION)?;
        match self.tab {
            Tab::Starts => self.starts.restore(record, &self.hold.legend(), &mut self.calls),
            Tab::Review => self.review.restore(record, &mut self.calls),
            Tab::Finder => self.finder.restore(record, &mut self.calls)?,
        }
        Ok(())
    }

    /// `None` while a link that could not be read is left for the user to mend.
    pub(super) fn address(&self) -> Option<String> {
        self.damage.is_none().then(|| self.address_of(self.tab))
    }

    /// Those of the tabs that are out of view, for a reload to [`AnalysePage::open`].
    pub(super) fn other_addresses(&self) -> Vec<String> {
        Tab::ALL
            .into_iter()
            .filter(|&tab| tab != self.tab)
            .map(|tab| self.address_of(tab))
            .collect()
    }

    fn address_of(&self, tab: Tab) -> String {
        let mut record = Record::default();
        record.put("v", VERSION);
        match tab {
            Tab::Starts => self.starts.write(&mut record),
            Tab::Review => self.review.write(&mut record),
            Tab::Finder => self.finder.write(&mut record),
        }
        format!("{}?{record}", tab.name())
    }

    pub(super) fn notice(&self) -> Option<Text> {
        self.damage.clone().map(|damage| texts::analyse_bad_link(damage.text()))
    }
}
