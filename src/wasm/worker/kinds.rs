//! The kinds of option: how each is checked, and what it is to TypeScript.

use crate::options::{Kind, Value, refuse};
use crate::texts;
use jobs::optimal::Bytes;
use puzzle::cube::{Cube, Face, Facelets, Size, Turn};
use puzzle::geometry::Surface;
use puzzle::{Code, Error, Puzzle};
use solve::Method;
use solve::optimal::Faces;
use solve::step::Metric;
use ts_rs::TS;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_INTEGER: u64 = (1 << 53) - 1;

impl Kind for bool {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        if let Value::Flag(flag) = *value {
            Ok(flag)
        } else {
            Err(refuse(name, texts::must_be_flag))
        }
    }
}

impl Kind for Bytes {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let Value::Bytes(bytes) = value else { return Err(refuse(name, texts::must_be_bytes)) };
        Ok(Self(bytes.clone()))
    }
}

impl Kind for Method {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        // The first part is a released key of a widget's `labels`.
        let refusal = || Error::bad_option(texts::or_for_people(texts::must_be_method(name)));
        value.text().and_then(Self::named).ok_or_else(refusal)
    }
}

impl Kind for Metric {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        value.text().and_then(Self::named).ok_or_else(|| refuse(name, texts::must_be_metric))
    }
}

impl Kind for String {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        value.text().map(Self::from).ok_or_else(|| refuse(name, texts::must_be_text))
    }
}

#[derive(TS)]
pub struct Amount(pub f64);

impl Kind for Amount {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let amount = value.number().filter(|number| number.is_finite() && *number >= 0.0);
        amount.map(Self).ok_or_else(|| refuse(name, texts::must_be_amount))
    }
}

/// One that is too large for a `usize` becomes the largest.
#[derive(TS)]
pub struct Whole<const LEAST: u64, const MOST: u64>(pub usize);

impl<const LEAST: u64, const MOST: u64> Kind for Whole<LEAST, MOST> {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let whole = value.whole_number().filter(|n| (LEAST as f64..=MOST as f64).contains(n));
        whole.map(|number| Self(number as usize)).ok_or_else(|| {
            Error::bad_option(texts::must_be_in_range(name, LEAST.to_string(), MOST.to_string()))
        })
    }
}

/// A most, which `Infinity` lifts.
#[derive(TS)]
pub struct Limit<const LEAST: u64>(pub usize);

impl<const LEAST: u64> Kind for Limit<LEAST> {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        match value.number() {
            Some(f64::INFINITY) => Ok(Self(usize::MAX)),
            _ => Whole::<LEAST, MAX_INTEGER>::read(name, value).map(|whole| Self(whole.0)),
        }
    }
}

/// Any whole number.
#[derive(TS)]
#[ts(type = "number")]
pub struct Seed(pub u64);

impl Kind for Seed {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let number = value.whole_number().ok_or_else(|| refuse(name, texts::must_be_whole))?;
        // Adding 0 turns -0 into 0.
        Ok(Self((number + 0.0).to_bits()))
    }
}

#[derive(TS)]
#[ts(type = "number")]
pub struct AnySize(pub Puzzle);

impl Kind for AnySize {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let puzzle = value.whole_number().and_then(|width| Puzzle::new(width as usize));
        let widest = || Puzzle::WIDEST.to_string();
        puzzle
            .map(Self)
            .ok_or_else(|| Error::bad_option(texts::must_be_in_range(name, "2", widest())))
    }
}

/// A real cube of any size in the letters URFDLB, as the widget module's reader writes it.
#[derive(TS)]
#[ts(type = "string")]
pub struct AnyStickers(pub Surface<Face>);

impl Kind for AnyStickers {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let cube = value.text().and_then(Surface::from_letters).filter(Surface::is_real);
        cube.map(Self).ok_or_else(|| refuse(name, texts::must_be_real))
    }
}

/// A real cube in 24 or 54 of the letters URFDLB, as the widget module's reader writes it.
#[derive(TS)]
#[ts(type = "string")]
pub struct Stickers(pub Cube, pub Size);

impl Kind for Stickers {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let stickers = value.text().and_then(Facelets::from_letters);
        let stickers = stickers.ok_or_else(|| refuse(name, texts::must_be_stickers))?;
        let cube = Cube::from_facelets(&stickers).map_err(|flaw| {
            Error::new(Code::InvalidCube, texts::flaw_in_option(name, flaw.text()))
        })?;
        Ok(Self(cube, stickers.size()))
    }
}

#[derive(TS)]
#[ts(type = "string")]
pub struct FaceLetters(pub Faces);

impl Kind for FaceLetters {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let faces = value.text().and_then(Faces::from_letters);
        faces.map(Self).ok_or_else(|| refuse(name, texts::must_be_faces))
    }
}

#[derive(TS)]
#[ts(type = "string")]
pub struct Set(pub cases::Set);

impl Kind for Set {
    fn read(_: &'static str, value: &Value) -> Result<Self, Error> {
        let set = value.text().and_then(cases::Set::named);
        set.map(Self).ok_or_else(|| Error::bad_option(texts::must_be_set()))
    }
}

/// Cases that go by a number may be given as one.
#[derive(TS)]
#[ts(type = "string")]
pub struct CaseName(pub String);

impl Kind for CaseName {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        match value.whole_number() {
            Some(number) => Ok(Self((number as i64).to_string())),
            None => String::read(name, value).map(Self),
        }
    }
}

/// A face, or none for `any`.
#[derive(TS)]
#[ts(type = "string")]
pub struct FirstColor(pub Option<Face>);

impl Kind for FirstColor {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let face = value.text().and_then(|text| Face::from_letter(text.parse().ok()?));
        let is_known = face.is_some() || value.text() == Some("any");
        is_known.then_some(Self(face)).ok_or_else(|| refuse(name, texts::must_be_first))
    }
}

#[derive(TS)]
#[ts(type = "string")]
pub struct Turns(pub Vec<Turn>);

impl Kind for Turns {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let turns = value.text().and_then(Turn::sequence);
        turns.map(Self).ok_or_else(|| refuse(name, texts::must_be_turns))
    }
}

/// Any text will do, since a proof ignores one that does not fit.
#[derive(TS)]
pub struct Checkpoint(pub String);

impl Kind for Checkpoint {
    fn read(name: &'static str, value: &Value) -> Result<Self, Error> {
        let text = value.text().ok_or_else(|| refuse(name, texts::must_be_checkpoint))?;
        Ok(Self(text.into()))
    }
}
