//! Why a call failed.

use serde::Serialize;
use solve::optimal::Faces;

/// The `code` of the error that JavaScript sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Code {
    InvalidCube,
    BadOption,
    TooLarge,
    NoSolution,
    OutOfMemory,
}

impl From<Code> for &'static str {
    fn from(code: Code) -> Self {
        match code {
            Code::InvalidCube => "invalid-cube",
            Code::BadOption => "bad-option",
            Code::TooLarge => "too-large",
            Code::NoSolution => "no-solution",
            Code::OutOfMemory => "out-of-memory",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    pub code: Code,
    pub message: String,
}

impl Failure {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// `expected` completes "… must be".
    pub fn bad_option(name: &str, expected: &str) -> Self {
        Self::new(Code::BadOption, format!("The option {name} must be {expected}"))
    }

    pub fn none_within(max_length: usize) -> Self {
        let message = format!("No solution of this cube is as short as maxLength, {max_length}");
        Self::new(Code::NoSolution, message)
    }

    pub fn not_in(faces: Faces) -> Self {
        let letters: String = faces.iter().map(|face| face.letter()).collect();
        Self::new(Code::NoSolution, format!("This cube cannot be solved by turning only {letters}"))
    }
}
