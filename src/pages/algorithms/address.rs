//! What follows the `#`: a set, and then one of its cases or a section, as in `cmll/h-rows`.

use super::words;
use crate::texts;
use cases::{Case, Set};
use puzzle::Text;
use serde::Serialize;
use ts_rs::TS;

/// The ids of the page's parts. Alone, each is an address of PLL.
const SECTIONS: [&str; 6] = ["atlas", "case", "identifier", "drill", "derivation", "pbl"];

pub struct Address {
    pub set: Set,
    pub case: Option<&'static Case>,
    pub section: Option<&'static str>,
    pub mistake: Option<Text>,
}

pub fn of(set: Set, case: &Case) -> String {
    format!("{}/{}", set.name(), case.name.replace(' ', "-"))
}

/// To a case, from another page.
#[derive(Serialize, TS)]
pub struct CaseLink {
    name: Text,
    href: String,
}

impl CaseLink {
    pub fn new(set: Set, case: &str) -> Option<Self> {
        let case = set.case(case)?;
        Some(Self { name: set.title(case), href: format!("pll.html#{}", of(set, case)) })
    }
}

impl Address {
    pub fn read(address: &str) -> Self {
        let (first, rest) = address.split_once('/').unwrap_or((address, ""));
        let named = Set::named(&first.to_ascii_lowercase());
        let (set, place) = named.map_or((Set::Pll, address), |set| (set, rest));
        let case = set.case(&place.replace("%20", " "));
        let section = SECTIONS.into_iter().find(|&id| id == place).or(case.map(|_| "case"));
        let mistake = (section.is_none() && !place.is_empty()).then(|| match named {
            Some(set) => texts::cases_no_case(words::set(set), Text::quoted(place)),
            None => texts::cases_no_set(Text::quoted(first)),
        });
        Self { set, case, section, mistake }
    }
}
