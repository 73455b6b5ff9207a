//! A call's options, as loosely typed as JavaScript sent them, and the checks that give them types.

use super::{Code, Failure};
use puzzle::cube::{Cube, Facelets, Size};
use std::ops::RangeInclusive;

/// A JavaScript value. `null` and `undefined` count as left out.
#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    Bytes(Vec<u8>),
    Other,
}

/// Each getter gives `None` for an option that was left out, and refuses one of the wrong kind.
#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);

impl Options {
    /// The largest whole number that JavaScript holds exactly.
    pub const MAX_INTEGER: i64 = (1 << 53) - 1;

    /// Reads an option with `convert`, which gives `None` for a value that is not `expected`.
    pub fn read<'a, T>(
        &'a self,
        name: &str,
        expected: &str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let Some((_, value)) = self.0.iter().find(|(key, _)| key == name) else { return Ok(None) };
        convert(value).map(Some).ok_or_else(|| Failure::bad_option(name, expected))
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Failure> {
        self.read(name, "true or false", |value| match *value {
            Value::Flag(flag) => Some(flag),
            _ => None,
        })
    }

    /// A finite number, 0 or more.
    pub fn amount(&self, name: &str) -> Result<Option<f64>, Failure> {
        self.read(name, "a finite number, 0 or more", |value| match *value {
            Value::Number(number) if number.is_finite() && number >= 0.0 => Some(number),
            _ => None,
        })
    }

    pub fn integer(&self, name: &str, range: RangeInclusive<i64>) -> Result<Option<i64>, Failure> {
        let whole = |value: &Value| match *value {
            Value::Number(number) if number.fract() == 0.0 => {
                Some(number as i64).filter(|whole| range.contains(whole))
            }
            _ => None,
        };
        self.read(name, "", whole).map_err(|_| {
            let expected = format!("a whole number from {} to {}", range.start(), range.end());
            Failure::bad_option(name, &expected)
        })
    }

    /// Text that `parse` accepts.
    pub fn text<'a, T>(
        &'a self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        self.read(name, expected, |value| match value {
            Value::Text(text) => parse(text),
            _ => None,
        })
    }

    /// A real cube in 24 or 54 of the letters URFDLB, as the widget module's reader writes it.
    pub fn cube(&self, name: &str) -> Result<Option<(Cube, Size)>, Failure> {
        let expected = "24 or 54 of the letters URFDLB";
        let Some(facelets) = self.text(name, expected, Facelets::from_letters)? else {
            return Ok(None);
        };
        match Cube::from_facelets(&facelets) {
            Ok(cube) => Ok(Some((cube, facelets.size()))),
            Err(flaw) => Err(Failure::new(Code::InvalidCube, format!("In the {name}, {flaw}"))),
        }
    }
}
