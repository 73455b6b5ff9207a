//! Whatever a user reads: a message of the catalogue, and its arguments. Natively it prints in
//! English. A wasm module hands it over as it is, and www/lib/words.js words it in any language.

mod pattern;
#[cfg(test)]
mod tests;

use crate::texts;
use serde::ser::{Serialize, SerializeStruct, Serializer};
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

/// A hash of a key such as `rust/puzzle.twist`, since the keys themselves would lengthen a download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(u32);

impl Id {
    /// FNV-1a, as in www/languages/translator.js.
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

/// What ends a sentence, in any of the languages.
pub const FULL_STOPS: [char; 2] = ['.', '。'];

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
        f.write_str(&pattern::english(self))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !cfg!(target_arch = "wasm32") => serializer.collect_str(self),
            Self::Verbatim(words) => serializer.serialize_str(words),
            Self::Message(Message { id, english }, values) => {
                let mut message = serializer.serialize_struct("Text", 3)?;
                message.serialize_field("id", &id.0)?;
                message.serialize_field("english", english)?;
                message.serialize_field("values", values)?;
                message.end()
            }
            Self::Capitalized(text) => {
                let mut capitalized = serializer.serialize_struct("Text", 1)?;
                capitalized.serialize_field("capitalized", text)?;
                capitalized.end()
            }
        }
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, english: &&str) -> bool {
        pattern::english(self) == *english
    }
}
