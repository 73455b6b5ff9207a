//! What cases are called.

use crate::{Case, Set, texts};
use puzzle::Text;

impl Case {
    /// Within its own set: "27", "Ra" or "Antisune right bar".
    pub fn long_name(&self) -> Text {
        match self.name.split_once(' ') {
            Some((group, rest)) => {
                let look = texts::cases_look(rest.replace(' ', "_"));
                texts::cases_in_group(texts::cases_group(group), look)
            }
            None => self.name.into(),
        }
    }

    pub fn group_title(&self) -> Text {
        texts::cases_group(self.group)
    }
}

impl Set {
    /// Such as "OLL 27" or "Ra perm".
    pub fn title(self, case: &Case) -> Text {
        texts::cases_title(self.name(), case.long_name())
    }
}
