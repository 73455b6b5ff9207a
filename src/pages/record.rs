//! Named fields, URL-encoded: the form of a link and of what is saved.

use crate::texts;
use puzzle::Text;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(Vec<(String, String)>);

/// Why a record could not be read to its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    Whole,
    Newer,
    NoCube,
    UnrealCube,
    Field(String),
    TooLong(&'static str, usize),
}

impl Damage {
    pub fn text(self) -> Text {
        match self {
            Self::Whole => texts::damage_whole(),
            Self::Newer => texts::damage_newer(),
            Self::NoCube => texts::damage_no_cube(),
            Self::UnrealCube => texts::damage_unreal_cube(),
            Self::Field(name) => texts::damage_field(name),
            Self::TooLong(name, most) => texts::damage_too_long(name, most),
        }
    }

    pub fn leaves_no_cube(&self) -> bool {
        matches!(self, Self::Whole | Self::Newer | Self::NoCube)
            || *self == Self::Field("cube".into())
    }
}

impl Record {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub fn put(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.into(), value.to_string()));
    }

    pub fn put_some(&mut self, name: &str, value: Option<impl ToString>) {
        value.into_iter().for_each(|value| self.put(name, value));
    }

    pub fn flag(&mut self, name: &str, is_on: bool) {
        self.put_some(name, is_on.then_some(1));
    }

    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// For a number that does no harm by being lost.
    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// A missing field is fine. One that cannot be read is named in the error.
    pub fn read<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Damage> {
        self.get(name).map(|text| parse(text).ok_or_else(|| Damage::Field(name.into()))).transpose()
    }

    /// The field `v`, if it is one of the versions up to `newest`.
    pub fn version(&self, newest: u32) -> Result<u32, Damage> {
        match self.number("v") {
            None | Some(0) => Err(Damage::Whole),
            Some(version) if version > newest => Err(Damage::Newer),
            Some(version) => Ok(version),
        }
    }
}

impl From<Vec<(String, String)>> for Record {
    fn from(fields: Vec<(String, String)>) -> Self {
        Self(fields)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}
