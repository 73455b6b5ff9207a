//! What is in view, as the page's address names it.

use puzzle::cube::Size;
use std::fmt;
use teach::Stage;

const PRACTICE: &str = "/practice";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Address {
    Notation,
    Lesson(Stage),
    Practice(Stage),
    Sheet,
}

/// Those that have a lesson. The hold is taught with the notation.
pub fn stages(size: Size) -> impl Iterator<Item = Stage> {
    Stage::ALL.into_iter().filter(move |&stage| stage != Stage::Hold && stage.applies_to(size))
}

impl Address {
    /// The table of contents.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        [Self::Notation].into_iter().chain(stages(size).map(Self::Lesson)).chain([Self::Sheet])
    }

    pub fn read(text: &str) -> Option<Self> {
        let stage = Stage::named(text.strip_suffix(PRACTICE).unwrap_or(text));
        match (text, stage) {
            ("notation", _) | (_, Some(Stage::Hold)) => Some(Self::Notation),
            ("sheet", _) => Some(Self::Sheet),
            _ if text.ends_with(PRACTICE) => stage.map(Self::Practice),
            _ => stage.map(Self::Lesson),
        }
    }

    pub fn stage(self) -> Option<Stage> {
        match self {
            Self::Lesson(stage) | Self::Practice(stage) => Some(stage),
            Self::Notation | Self::Sheet => None,
        }
    }

    /// Its entry in the table of contents.
    pub fn chapter(self) -> Self {
        self.stage().map_or(self, Self::Lesson)
    }

    pub fn next(self, size: Size) -> Self {
        Self::all(size).skip_while(|&at| at != self.chapter()).nth(1).unwrap_or(Self::Sheet)
    }

    /// Itself, or else the next lesson that a cube of that size has.
    pub fn on(self, size: Size) -> Self {
        let Some(missing) = self.stage().filter(|stage| !stage.applies_to(size)) else {
            return self;
        };
        stages(size).find(|&stage| stage > missing).map_or(Self::Sheet, Self::Lesson)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Notation => f.write_str("notation"),
            Self::Lesson(stage) => f.write_str(stage.id()),
            Self::Practice(stage) => write!(f, "{}{PRACTICE}", stage.id()),
            Self::Sheet => f.write_str("sheet"),
        }
    }
}
