//! Whether two sightings are of the same face.

use crate::naming::hues::{degrees_between, hsv};
use crate::naming::triple;
use puzzle::Puzzle;
use puzzle::cube::{Face, Rotation};
use sight::Rgb;
use std::array::from_fn;

/// How far one sticker's hue, saturation and brightness stray between two looks at it.
/// Red and orange may be only ten degrees apart.
const STRAY: [f32; 3] = [7.0, 0.2, 0.25];

/// The most that a camera's exposure and white balance are taken to change meanwhile.
const EXPOSURE: f32 = 1.5;
const TINT: f32 = 1.06;

/// No sticker counts for more, since glare comes and goes.
const MOST_FROM_ONE: f32 = 6.0;

/// About 1 or less for the same face, the same way up.
pub fn gap(a: &[Rgb], b: &[Rgb]) -> f32 {
    let sums = |face: &[Rgb]| -> [f32; 3] {
        from_fn(|c| face.iter().map(|&rgb| triple(rgb)[c] + 0.02).sum())
    };
    let (of_a, of_b) = (sums(a), sums(b));
    let exposure = of_a.iter().sum::<f32>() / of_b.iter().sum::<f32>();
    let gain: [f32; 3] = from_fn(|c| {
        let tint = of_a[c] / of_b[c] / exposure;
        exposure.clamp(1.0 / EXPOSURE, EXPOSURE) * tint.clamp(1.0 / TINT, TINT)
    });
    let sticker = |(&a, &b): (&Rgb, &Rgb)| {
        let (a, b) = (hsv(triple(a)), hsv(from_fn(|c| triple(b)[c] * gain[c])));
        let vividness = (2.0 * a[1].min(b[1]) - 0.3).clamp(0.0, 1.0);
        let gaps = [vividness * degrees_between(a[0], b[0]), a[1] - b[1], a[2] - b[2]];
        (0..3).map(|part| (gaps[part] / STRAY[part]).powi(2)).sum::<f32>().min(MOST_FROM_ONE)
    };
    a.iter().zip(b).map(sticker).sum::<f32>() / a.len() as f32
}

/// The four holds in which the front face is in view.
pub fn spins() -> impl Iterator<Item = Rotation> {
    (0..4).map(|quarters| Rotation::about(Face::F, quarters))
}

/// A face's stickers, as they look from one of [`spins`].
pub fn spun<T: Copy>(puzzle: Puzzle, face: &[T], spin: Rotation) -> Vec<T> {
    let front = puzzle.sticker(Face::F, 0, 0);
    (0..face.len()).map(|cell| face[puzzle.carried(front + cell, spin) - front]).collect()
}

/// The least gap, and the spin from which `known` looks like `seen`.
pub fn nearest_spin(puzzle: Puzzle, known: &[Rgb], seen: &[Rgb]) -> (f32, Rotation) {
    let gaps = spins().map(|spin| (gap(&spun(puzzle, known, spin), seen), spin));
    gaps.fold((f32::INFINITY, Rotation::IDENTITY), |a, b| if b.0 < a.0 { b } else { a })
}
