//! A call's options, as loosely typed as JavaScript sent them.

use crate::texts;
use puzzle::{Error, Text};

/// A JavaScript value. `null` and `undefined` count as left out.
#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    Bytes(Vec<u8>),
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);

/// What an option may be.
pub trait Kind: Sized {
    /// Its error names the option.
    fn read(name: &'static str, value: &Value) -> Result<Self, Error>;

    fn left_out(name: &'static str) -> Result<Self, Error> {
        Err(refuse(name, texts::must_be_given))
    }
}

impl<T: Kind> Kind for Option<T> {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        T::read(name, value).map(Some)
    }

    fn left_out(_: &'static str) -> Result<Self, Error> {
        Ok(None)
    }
}

pub fn refuse(name: &'static str, message: fn(&'static str) -> Text) -> Error {
    Error::bad_option(message(name))
}

impl Options {
    pub(crate) fn get<T: Kind>(&self, name: &'static str) -> Result<T, Error> {
        self.find(name).map_or_else(|| T::left_out(name), |value| T::read(name, value))
    }

    fn find(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

impl Value {
    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub(crate) fn whole_number(&self) -> Option<f64> {
        self.number().filter(|number| number.fract() == 0.0)
    }
}
