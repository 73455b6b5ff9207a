//! Light that no cube can be read in.

use crate::color::{Pixel, brightness};
use crate::geometry::{Tile, vector};
use crate::numbers::average;
use crate::{Picture, Sighting};

/// The picture is judged by this many samples, both ways.
const SAMPLES: usize = 32;

/// Below this, red and orange differ by no more than the noise.
const DIM: u8 = 40;

/// The share of a dark picture that may be brighter: a lamp, or a screen.
const LAMP: f32 = 0.02;

/// A channel at this level has clipped. Some cameras never reach 255.
const CLIPPED: u8 = 243;

/// Channels that differ by this much make a colour, and not a shade of white.
const TINTED: u8 = 45;

/// With this share of the colours clipped, yellow has gone further, since it is the brightest of them.
const MOST: f32 = 0.55;

/// Colours that take up less tell nothing: one shining sticker of nine, or a speck in a picture.
const FEW_STICKERS: f32 = 0.15;
const FEW_PIXELS: f32 = 0.03;

/// With no face found, the share of the picture that must be blown out to white. Beyond `BLINDED` it needs no colour.
const GLARING: f32 = 0.2;
const BLINDED: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLight {
    Dark,
    /// White and yellow would look alike.
    Overexposed,
}

/// Judges the face's stickers, or the whole picture if no face was found.
pub fn bad_light(picture: Picture, face: Option<&Sighting>) -> Option<BadLight> {
    let (is_dark, is_overexposed) = if let Some(face) = face {
        let stickers: Vec<Pixel> =
            face.colors.iter().map(|&[red, green, blue]| [red, green, blue, 0]).collect();
        // A yellow that still shows can be read, unless the light is so strong that it may be an orange.
        let is_yellow_true =
            share(&stickers, is_yellow) > 0.0 && share(&stickers, is_bleached) == 0.0;
        let may_hide_yellow = share(&stickers, is_blown) > 0.0 && !is_yellow_true;
        (share(&stickers, is_lit) == 0.0, may_hide_yellow && colors_clip(&stickers, FEW_STICKERS))
    } else {
        let level = picture.level()?;
        let (width, height) = (level.width as f32, level.height as f32);
        let samples = level.samples::<SAMPLES, SAMPLES>(Tile::upright(
            vector(width, height) * 0.5,
            width,
            height,
        ));
        let samples = samples.as_flattened();
        let blown = share(samples, is_blown);
        (
            share(samples, is_lit) < LAMP,
            blown > BLINDED || blown > GLARING && colors_clip(samples, FEW_PIXELS),
        )
    };
    if is_dark { Some(BadLight::Dark) } else { is_overexposed.then_some(BadLight::Overexposed) }
}

/// White clips in good light too, so only colours tell.
fn colors_clip(pixels: &[Pixel], few: f32) -> bool {
    let colored = share(pixels, is_colored);
    colored > few
        && share(pixels, |pixel| is_colored(pixel) && brightness(pixel) >= CLIPPED) > MOST * colored
}

#[inline(never)]
fn share(pixels: &[Pixel], test: fn(Pixel) -> bool) -> f32 {
    average(pixels.len(), &|index| f32::from(test(pixels[index])))
}

fn is_lit(pixel: Pixel) -> bool {
    brightness(pixel) >= DIM
}

fn is_blown([red, green, blue, _]: Pixel) -> bool {
    red.min(green).min(blue) >= CLIPPED
}

fn is_colored(pixel @ [red, green, blue, _]: Pixel) -> bool {
    brightness(pixel) - red.min(green).min(blue) >= TINTED
}

/// Cyan or magenta at full strength, which is what far too much light makes of green, blue and red.
fn is_bleached(pixel @ [red, green, blue, _]: Pixel) -> bool {
    is_colored(pixel) && blue.min(red.max(green)) >= CLIPPED
}

fn is_yellow(pixel @ [red, green, blue, _]: Pixel) -> bool {
    is_colored(pixel) && red.abs_diff(green) < TINTED && blue < red.min(green)
}
