//! What the drill keeps in the browser: for each set, how it asks, and which cases are left out or missed.

use crate::record::{Damage, Record};
use cases::{Case, Set};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DrillMode")]
pub enum Mode {
    /// The page shows a case, and the user names it.
    Name,
    /// The page gives a scramble, and the user solves it on a real cube.
    Solve,
}

impl Mode {
    pub fn id(self) -> &'static str {
        ["name", "solve"][self as usize]
    }
}

pub struct Choice {
    pub mode: Mode,
    pub left_out: Vec<&'static str>,
    /// Until they are next got right.
    pub missed: Vec<&'static str>,
}

impl Choice {
    pub fn has(&self, case: &Case) -> bool {
        !self.left_out.contains(&case.name)
    }
}

pub struct Choices {
    /// In the order of [`Set::ALL`].
    pub sets: [Choice; 4],
    pub two_sides: bool,
}

fn key(set: Set, field: &str) -> String {
    format!("{}.{field}", set.name())
}

impl Choices {
    pub fn new() -> Self {
        Self::from_record(&Record::default())
    }

    /// A name that is no case's is lost, and the others are kept.
    pub fn read(text: &str) -> Result<Self, Damage> {
        let record = Record::parse(text);
        record.version(VERSION).map(|_| Self::from_record(&record))
    }

    fn from_record(record: &Record) -> Self {
        let choice = |set: Set| {
            let names = |field| {
                let key = key(set, field);
                // A set's table is built only when it is needed.
                let cases = if record.has(&key) { set.cases() } else { &[] };
                let all = cases.iter().map(|case| case.name);
                all.filter(|&name| record.all(&key).any(|saved| saved == name)).collect()
            };
            let is_saved = |mode: &Mode| record.get(&key(set, "mode")) == Some(mode.id());
            // Cubers call PLLs by name, and know the other cases by sight.
            let usual = if set == Set::Pll { Mode::Name } else { Mode::Solve };
            let mode = [Mode::Name, Mode::Solve].into_iter().find(is_saved).unwrap_or(usual);
            Choice { mode, left_out: names("out"), missed: names("missed") }
        };
        Self { sets: Set::ALL.map(choice), two_sides: record.has("two-sides") }
    }

    pub fn write(&self) -> String {
        let mut record = Record::default();
        record.put("v", VERSION);
        record.flag("two-sides", self.two_sides);
        for (set, Choice { mode, left_out, missed }) in Set::ALL.into_iter().zip(&self.sets) {
            record.put(&key(set, "mode"), mode.id());
            left_out.iter().for_each(|name| record.put(&key(set, "out"), name));
            missed.iter().for_each(|name| record.put(&key(set, "missed"), name));
        }
        record.to_string()
    }
}
