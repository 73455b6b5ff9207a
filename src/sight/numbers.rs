//! Ways to sum up measurements.

/// 0 at `none` and 1 at `full`, in a straight line between them, and level beyond.
pub fn ramp(value: f32, none: f32, full: f32) -> f32 {
    let share = (value - none) * (full - none).recip();
    // Unlike `clamp`, this turns NaN into 0.
    let share = if share > 0.0 { share } else { 0.0 };
    if share < 1.0 { share } else { 1.0 }
}

/// Of a measure of `0..count`. It is not generic, or each caller's loop would be unrolled into the module.
#[inline(never)]
pub fn average(count: usize, measure: &dyn Fn(usize) -> f32) -> f32 {
    (0..count).map(measure).sum::<f32>() / count as f32
}

/// The value that would be at `rank` if they were sorted, by bisection.
#[inline]
pub fn ranked(values: &[u8], rank: usize) -> u8 {
    let (mut low, mut high) = (0, u8::MAX);
    while low < high {
        let guess = u8::midpoint(low, high);
        let count: u16 = values.iter().map(|&value| u16::from(value <= guess)).sum();
        (low, high) = if usize::from(count) > rank { (low, guess) } else { (guess + 1, high) };
    }
    low
}

#[inline(never)]
pub fn median(values: &[u8]) -> u8 {
    ranked(values, values.len() / 2)
}

/// The greatest value, or zero.
pub fn maximum(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |most, &value| if value > most { value } else { most })
}

/// Where the greatest value is, if any is above zero.
#[inline(never)]
pub fn greatest(values: &[f32]) -> Option<usize> {
    let most = maximum(values);
    values.iter().position(|&value| value == most && most > 0.0)
}
