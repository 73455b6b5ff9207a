//! The `scramble` call.

use super::{Answer, Failure, Job, Options, Value, answered};
use crate::cube::{Facelets, Size, Turn, cancel, spell};

pub fn start(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let size = options.read("size", "2 or 3", |value| match value {
        Value::Number(2.0) => Some(Size::Two),
        Value::Number(3.0) => Some(Size::Three),
        _ => None,
    })?;
    let size = size.unwrap_or_default();
    // JavaScript draws a seed when its caller gives none.
    let seed = options.integer("seed", -Options::MAX_INTEGER..=Options::MAX_INTEGER)?;
    let mut rng = fastrand::Rng::with_seed(seed.unwrap_or_default() as u64);

    let choices = if size == Size::Two { 9 } else { Turn::COUNT as u8 };
    let turns = cancel((0..40).map(|_| Turn::from_index(rng.u8(..choices).into())));
    let facelets = Facelets::solved(size).after(&turns).to_string();
    Ok(answered(Answer::Scramble { moves: spell(&turns), facelets }))
}
