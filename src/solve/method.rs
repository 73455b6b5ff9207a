//! The ways of solving the 3x3x3.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Staged,
    Short,
    Optimal,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Staged, Self::Short, Self::Optimal];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Staged => "staged",
            Self::Short => "short",
            Self::Optimal => "optimal",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }
}
