//! Reads a sticker's own colour, whatever else is on it.

use crate::Rgb;
use crate::color::{Pixel, difference, scale_of};
use crate::geometry::{Tile, vector};
use crate::numbers::median;
use crate::picture::Pyramid;

/// Samples along each side of a sticker.
const SAMPLES: usize = 9;

/// The share of a sticker's width that is sampled. The rest may be blurred into its border.
const COVERED: f32 = 0.8;

/// Samples within this contrast of each other are of one colour.
const SAME_COLOR: f32 = 0.12;

/// The median of the largest group of like samples. A logo or a glare is uneven, and keeps to the middle or to one side.
pub fn color(pyramid: &Pyramid, cell: Tile, inset: f32) -> Rgb {
    let (level, sticker) =
        (pyramid.for_stickers(cell.width()), cell.scaled(COVERED * (1.0 - 2.0 * inset)));
    let mut samples: Vec<(Pixel, f32)> = Vec::new();
    for index in 0..SAMPLES * SAMPLES {
        let own = vector((index % SAMPLES) as f32, (index / SAMPLES) as f32)
            * (1.0 / (SAMPLES - 1) as f32)
            - vector(0.5, 0.5);
        // Corners may be rounded off.
        if own.length() < 0.57 && level.shows(sticker.at(own)) {
            samples.push((level.at(sticker.at(own)), 0.2 + own.reach()));
        }
    }
    let like = |color: Pixel| {
        let limit = (SAME_COLOR * scale_of(color)) as u8;
        samples.iter().filter(move |&&(other, _)| difference(color, other) <= limit)
    };
    let (mut commonest, mut most) = (level.at(cell.center), 0.0);
    for &(color, _) in &samples {
        let votes = like(color).map(|&(_, weight)| weight).sum();
        if votes > most {
            (commonest, most) = (color, votes);
        }
    }
    [0, 1, 2].map(|channel| {
        let values: Vec<u8> = like(commonest).map(|(color, _)| color[channel]).collect();
        median(&values)
    })
}
