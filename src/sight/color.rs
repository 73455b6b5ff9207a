//! Comparisons of colours that hold in any light.

/// Red, green, blue, and a byte that is ignored.
pub type Pixel = [u8; 4];

/// Added to a brightness before dividing by it, so that noise in the shadows is not taken for contrast.
pub const SHADOW: f32 = 40.0;

/// Less is added where a colour is itself the median of many pixels.
const FAINT_SHADOW: f32 = 12.0;

/// White in a warm light is less saturated, and so is the sky in a window.
pub const VIVID: f32 = 0.45;

pub fn brightness([red, green, blue, _]: Pixel) -> u8 {
    red.max(green).max(blue)
}

/// In the channel that differs most.
pub fn difference(a: Pixel, b: Pixel) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// What a difference from this colour is divided by, to be a contrast.
pub fn scale_of(color: Pixel) -> f32 {
    f32::from(brightness(color)) + SHADOW
}

pub fn contrast(color: Pixel, other: Pixel) -> f32 {
    f32::from(difference(color, other)) / scale_of(color)
}

/// The colour at full brightness. Black goes to white.
#[inline(never)]
pub fn hue(color: Pixel) -> Pixel {
    let gain = 255.0 / (f32::from(brightness(color)) + FAINT_SHADOW);
    color.map(|channel| ((f32::from(channel) + FAINT_SHADOW) * gain) as u8)
}

/// From 0 for a grey to nearly 1.
pub fn saturation(color: Pixel) -> f32 {
    f32::from(difference(hue(color), [u8::MAX; 4])) / 255.0
}

/// Sums two channels at a time, in the halves of a word.
pub fn mean(pixels: [Pixel; 4]) -> Pixel {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let [a, b, c, d] = pixels.map(u32::from_le_bytes);
    let mean = |shift: u32| {
        let part = |word: u32| (word >> shift) & ALTERNATE;
        (((part(a) + part(b) + part(c) + part(d)) >> 2) & ALTERNATE) << shift
    };
    (mean(0) | mean(8)).to_le_bytes()
}
