//! Counts and times in words. Whole-number arithmetic keeps float formatting out of the module.

use crate::texts;
use puzzle::Text;

/// `830`, `4.2 thousand`, `31 million` or `1.5 billion`.
pub fn count(number: f64) -> Text {
    let scales = [(1e12, "12"), (1e9, "9"), (1e6, "6"), (1e3, "3")];
    let Some((scale, zeros)) = scales.into_iter().find(|&(scale, _)| number >= scale) else {
        return (number as usize).into();
    };
    let amount = match (number / scale * 10.0).round() as usize {
        tenths @ ..100 => texts::decimal(tenths / 10, tenths % 10),
        tenths => ((tenths + 5) / 10).into(),
    };
    texts::large_count(amount, zeros)
}

/// With two decimals.
pub fn hundredths(hundredths: usize) -> Text {
    texts::decimal(hundredths / 100, format!("{:02}", hundredths % 100))
}

/// A measured time, such as `0.04 s` or `312.50 s`.
pub fn seconds(milliseconds: f64) -> Text {
    texts::seconds(hundredths((milliseconds / 10.0).round() as usize))
}

/// An estimated time, no more exact than an estimate deserves.
pub fn about(milliseconds: f64) -> Text {
    match (milliseconds / 1000.0).ceil() as usize {
        seconds @ ..90 => texts::about_seconds(seconds.max(1)),
        seconds @ ..5400 => texts::about_minutes((seconds + 30) / 60),
        seconds => texts::about_hours(seconds.saturating_add(1800) / 3600),
    }
}

pub fn moves(count: usize) -> Text {
    texts::moves(count)
}
