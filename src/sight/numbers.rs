//! Ways to sum up measurements.

/// 0 at `none` and 1 at `full`, in a straight line between them, and level beyond.
pub fn ramp(value: f32, none: f32, full: f32) -> f32 {
    let share = (value - none) * (full - none).recip();
    if share > 0.0 { share.min(1.0) } else { 0.0 }
}

pub fn average(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The value that would be at `rank` if they were sorted, found a bit at a time.
pub fn ranked(values: &[u8], rank: usize) -> u8 {
    (0..8).rev().fold(0, |found, bit| {
        let guess = found | 1 << bit;
        let below: u16 = values.iter().map(|&value| u16::from(value < guess)).sum();
        if usize::from(below) <= rank { guess } else { found }
    })
}

#[inline(never)]
pub fn median(values: &[u8]) -> u8 {
    ranked(values, values.len() / 2)
}

/// Where the greatest value is, if any is above zero.
pub fn greatest(values: &[f32]) -> Option<usize> {
    let (mut place, mut most) = (None, 0.0);
    for (index, &value) in values.iter().enumerate() {
        if value > most {
            (place, most) = (Some(index), value);
        }
    }
    place
}
