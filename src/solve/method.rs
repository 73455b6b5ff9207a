//! The ways of solving the 3x3x3.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Staged,
    Short,
    Optimal,
    Beginner,
    Cfop,
    Roux,
    Zz,
}

impl Method {
    pub const ALL: [Self; 7] = [
        Self::Staged,
        Self::Short,
        Self::Optimal,
        Self::Beginner,
        Self::Cfop,
        Self::Roux,
        Self::Zz,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Staged => "staged",
            Self::Short => "short",
            Self::Optimal => "optimal",
            Self::Beginner => "beginner",
            Self::Cfop => "cfop",
            Self::Roux => "roux",
            Self::Zz => "zz",
        }
    }

    /// Whether it tries for few moves, so that a shorter solution is a better one.
    pub const fn counts_moves(self) -> bool {
        matches!(self, Self::Short | Self::Optimal)
    }

    pub const fn is_for_people(self) -> bool {
        matches!(self, Self::Beginner | Self::Cfop | Self::Roux | Self::Zz)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }
}
