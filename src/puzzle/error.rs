//! Why a call failed, in any crate.

use crate::Text;
use crate::diagnosis::{Kind, Problem};
use crate::notation::Unreadable;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    InvalidCube,
    BadNotation,
    BadOption,
    TooLarge,
    NoSolution,
    OutOfMemory,
}

impl Code {
    pub const fn name(self) -> &'static str {
        match self {
            Self::InvalidCube => "invalid-cube",
            Self::BadNotation => "bad-notation",
            Self::BadOption => "bad-option",
            Self::TooLarge => "too-large",
            Self::NoSolution => "no-solution",
            Self::OutOfMemory => "out-of-memory",
        }
    }
}

/// Becomes the `Error` that a JavaScript call rejects with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(rename = "Failure")]
pub struct Error {
    pub code: Code,
    pub message: Text,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Problem>>", optional)]
    pub problems: Vec<Problem>,
    /// In UTF-16 units.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub position: Option<usize>,
}

impl Error {
    pub fn new(code: Code, message: Text) -> Self {
        Self { code, message, problems: Vec::new(), position: None }
    }

    pub fn bad_option(message: Text) -> Self {
        Self::new(Code::BadOption, message)
    }

    pub fn invalid_cube(problems: Vec<Problem>) -> Self {
        let messages = problems.iter().take(3).map(|problem| problem.message.clone());
        let message = messages.fold(Text::default(), Text::then);
        Self { problems, ..Self::new(Code::InvalidCube, message) }
    }
}

impl From<Unreadable> for Error {
    fn from(unreadable: Unreadable) -> Self {
        let message = unreadable.text();
        match unreadable {
            Unreadable::Notation { position, .. } => {
                Self { position: Some(position), ..Self::new(Code::BadNotation, message) }
            }
            Unreadable::Length { .. } | Unreadable::Link(_) => {
                Self::invalid_cube(vec![Problem::of_text(Kind::Length, message)])
            }
            Unreadable::TooLarge(_) => Self::new(Code::TooLarge, message),
        }
    }
}
