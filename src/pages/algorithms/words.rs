//! What sets and cases are called.

use crate::texts;
use cases::{Case, Set};
use puzzle::Text;

pub fn set(set: Set) -> Text {
    set.name().to_ascii_uppercase().into()
}

/// Among its own group, where CMLL's `pi right bar` is "Right bar".
pub fn label(case: &Case) -> Text {
    Text::from(case.name.split_once(' ').map_or(case.name, |(_, rest)| rest)).capitalized()
}

/// The OLLs with oriented edges are better known by these than by their numbers.
pub fn nickname(set: Set, case: &Case) -> Option<Text> {
    (set == Set::Oll && case.group == "cross").then(|| texts::cases_nickname(case.name))
}

/// One in how many, such as "37.5".
pub fn odds(set: Set, case: &Case) -> Text {
    match 10 * set.patterns() / case.patterns {
        tenths if tenths % 10 == 0 => (tenths / 10).into(),
        tenths => texts::decimal(tenths / 10, tenths % 10),
    }
}
