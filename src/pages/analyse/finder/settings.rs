//! The finder's choices from lists. Each has one name, in a message and in the address.

use super::results::SORTS;
use crate::record::{Damage, Record};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderSetting")]
pub enum Setting {
    Metric,
    Extra,
    Limit,
    Sort,
}

impl Setting {
    const ALL: [Self; 4] = [Self::Metric, Self::Extra, Self::Limit, Self::Sort];

    fn name(self) -> &'static str {
        ["metric", "extra", "limit", "sort"][self as usize]
    }

    pub fn values(self) -> &'static [&'static str] {
        match self {
            Self::Metric => &["htm", "qtm", "stm"],
            Self::Extra => &["0", "1", "2", "3", "4", "5", "6", "8", "10"],
            Self::Limit => &["1", "10", "100", "1000", "10000"],
            Self::Sort => &SORTS,
        }
    }
}

pub struct Settings([&'static str; 4]);

impl Settings {
    pub const USUAL: Self = Self(["htm", "4", "1000", "found"]);

    pub fn get(&self, setting: Setting) -> &'static str {
        self.0[setting as usize]
    }

    pub fn number(&self, setting: Setting) -> usize {
        self.get(setting).parse().unwrap_or_default()
    }

    /// `None` if the value is not on offer.
    pub fn set(&mut self, setting: Setting, value: &str) -> Option<()> {
        self.0[setting as usize] = setting.values().iter().find(|&&known| known == value)?;
        Some(())
    }

    pub fn write(&self, record: &mut Record) {
        Setting::ALL.into_iter().for_each(|setting| record.put(setting.name(), self.get(setting)));
    }

    pub fn read(record: &Record) -> Result<Self, Damage> {
        let mut settings = Self::USUAL;
        for setting in Setting::ALL {
            record.read(setting.name(), |value| settings.set(setting, value))?;
        }
        Ok(settings)
    }
}
