//! Counts and times in words. Whole-number arithmetic keeps float formatting out of the module.

/// `830`, `4.2 thousand`, `31 million` or `1.5 billion`.
pub fn count(number: f64) -> String {
    let scales = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million"), (1e3, "thousand")];
    match scales.into_iter().find(|&(scale, _)| number >= scale) {
        Some((scale, name)) => format!("{} {name}", two_digits(number / scale)),
        None => (number as u64).to_string(),
    }
}

/// A measured time, such as `0.04 s` or `312.50 s`.
pub fn seconds(milliseconds: f64) -> String {
    let hundredths = (milliseconds / 10.0).round() as u64;
    format!("{}.{:02} s", hundredths / 100, hundredths % 100)
}

/// An estimated time, no more exact than an estimate deserves.
pub fn about(milliseconds: f64) -> String {
    match (milliseconds / 1000.0).ceil() as u64 {
        seconds @ ..90 => format!("about {} s", seconds.max(1)),
        seconds @ ..5400 => format!("about {} min", (seconds + 30) / 60),
        seconds => format!("about {} h", seconds.saturating_add(1800) / 3600),
    }
}

/// `1 move` or `18 moves`.
pub fn moves(length: usize) -> String {
    format!("{length} move{}", if length == 1 { "" } else { "s" })
}

fn two_digits(number: f64) -> String {
    match (number * 10.0).round() as u64 {
        tenths @ ..100 => format!("{}.{}", tenths / 10, tenths % 10),
        tenths => ((tenths + 5) / 10).to_string(),
    }
}
