//! Whatever a user reads: a message of the catalogue, and its arguments. It becomes words only
//! when it leaves Rust.

mod pattern;
#[cfg(test)]
mod tests;

use crate::texts;
use serde::{Serialize, Serializer};
use std::fmt;
use ts_rs::TS;

/// Declares the module `texts`, with a function for each message that the crate's build script compiled.
#[macro_export]
macro_rules! texts {
    () => {
        mod texts {
            #[allow(unused_imports)]
            use $crate::text::{Id, Message, Text};
            include!(concat!(env!("OUT_DIR"), "/texts.rs"));
        }
    };
}

/// An entry of the catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Id,
    /// In ICU's message format, with numbered arguments.
    pub english: &'static str,
}

/// A hash of a message's key in the catalogue, since the keys themselves would lengthen a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(u32);

impl Id {
    /// FNV-1a.
    pub const fn of(key: &str) -> Self {
        let (mut hash, mut rest) = (0x811c_9dc5_u32, key.as_bytes());
        while let [byte, others @ ..] = rest {
            (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), others);
        }
        Self(hash)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub enum Text {
    Message(&'static Message, Box<[Text]>),
    /// The same in any language: moves, a number, or what the user typed.
    Verbatim(String),
    Capitalized(Box<Text>),
}

/// Gives a message's pattern in some language, by its id.
pub type Language<'a> = &'a dyn Fn(Id) -> Option<&'a str>;

impl Text {
    pub fn new<const N: usize>(message: &'static Message, arguments: [Self; N]) -> Self {
        Self::Message(message, Box::new(arguments))
    }

    /// The start of something that the user typed.
    pub fn quoted(typed: &str) -> Self {
        texts::quoted(typed.chars().take(20).collect::<String>())
    }

    pub fn capitalized(self) -> Self {
        Self::Capitalized(Box::new(self))
    }

    /// "a", "a and b", or "a, b and c".
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let mut items = Vec::from_iter(items);
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(texts::list_middle) {
            Some(most) => texts::list_end(most, last),
            None => last,
        }
    }

    /// This, and then another sentence. Either may be empty.
    pub fn then(self, next: Self) -> Self {
        match (self.is_empty(), next.is_empty()) {
            (true, _) => next,
            (_, true) => self,
            _ => texts::sentences(self, next),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Verbatim(text) if text.is_empty())
    }

    /// Its words, cut wherever an argument begins or ends. What `language` lacks is in English.
    pub fn phrases(&self, language: Language) -> Vec<String> {
        let mut phrases = Vec::new();
        pattern::write(self, language, &mut phrases);
        phrases
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        Self::Verbatim(number.to_string())
    }
}

impl From<char> for Text {
    fn from(character: char) -> Self {
        Self::Verbatim(character.into())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrases(&|_| None).iter().try_for_each(|phrase| f.write_str(phrase))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, english: &&str) -> bool {
        self.phrases(&|_| None).concat() == *english
    }
}
