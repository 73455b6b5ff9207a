//! Reads a sticker's own colour, whatever else is on it.

use crate::Rgb;
use crate::color::{Pixel, difference, scale_of};
use crate::geometry::{Tile, vector};
use crate::numbers::{self, greatest};
use crate::picture::Pyramid;

/// Along each side of a sticker.
const SAMPLES: usize = 7;

/// The share of a sticker's width that is sampled. The rest may be blurred into its border.
const COVERED: f32 = 0.88;

/// A sample further out than this share of that width may be past a rounded corner.
const ROUND: f32 = 0.52;

/// Samples within this contrast of each other are of one colour.
const SAME_COLOR: f32 = 0.12;

/// The median of the largest group of like samples. Outer ones count for more, since a logo keeps to the middle.
pub fn color(pyramid: &Pyramid, cell: Tile, inset: f32) -> Rgb {
    let sticker = cell.scaled(COVERED * (1.0 - 2.0 * inset));
    let square = pyramid.for_stickers(cell.width()).samples::<SAMPLES, SAMPLES>(sticker);
    let own = |part: usize| (part as f32 + 0.5) / SAMPLES as f32 - 0.5;
    let mut samples = Vec::new();
    for (index, &pixel) in square.as_flattened().iter().enumerate() {
        let place = vector(own(index % SAMPLES), own(index / SAMPLES));
        if place.length() < ROUND {
            samples.push((pixel, 0.2 + place.reach()));
        }
    }
    let like = |color: Pixel| {
        let limit = (SAME_COLOR * scale_of(color)) as u8;
        samples.iter().filter(move |&&(other, _)| difference(color, other) <= limit)
    };
    let votes: Vec<f32> =
        samples.iter().map(|&(color, _)| like(color).map(|&(_, weight)| weight).sum()).collect();
    let (commonest, _) = samples[greatest(&votes).unwrap_or(0)];
    let mut color = [0; 3];
    for (channel, median) in color.iter_mut().enumerate() {
        let values: Vec<u8> = like(commonest).map(|(pixel, _)| pixel[channel]).collect();
        *median = numbers::median(&values);
    }
    color
}
