//! What a lens and a sensor do to a scene.

use super::{Drawing, Light, Look};
use crate::geometry::{Vector, vector};
use fastrand::Rng;

/// Where each pixel is sampled: off the axes, so that no seam falls between all four.
const SAMPLES: [Vector; 4] =
    [vector(0.375, 0.125), vector(0.875, 0.375), vector(0.625, 0.875), vector(0.125, 0.625)];

pub fn photograph(look: &Look, scene: &dyn Fn(Vector) -> Light) -> Drawing {
    let (width, height) = (look.width, look.height);
    let pixel = |index| vector((index % width) as f32, (index / width) as f32);
    let mut lights: Vec<Light> = (0..width * height)
        .map(|index| mean(SAMPLES.map(|sample| scene(pixel(index) + sample))))
        .collect();
    for stride in [1, width].repeat(look.blur) {
        let near = |index: usize| {
            [index.saturating_sub(stride), index, index, (index + stride).min(lights.len() - 1)]
        };
        lights =
            (0..lights.len()).map(|index| mean(near(index).map(|other| lights[other]))).collect();
    }
    let mut rng = Rng::with_seed(look.seed);
    let mut rgba = Vec::with_capacity(4 * lights.len());
    for light in lights {
        for (value, tint) in light.into_iter().zip(look.tint) {
            // The difference of two uniform numbers has a variance of a sixth.
            let noise = (rng.f32() - rng.f32()) * 6_f32.sqrt() * look.noise;
            rgba.push((value * tint + noise + 0.5) as u8);
        }
        rgba.push(u8::MAX);
    }
    Drawing { width, height, rgba }
}

fn mean([a, b, c, d]: [Light; 4]) -> Light {
    [0, 1, 2].map(|channel| (a[channel] + b[channel] + c[channel] + d[channel]) / 4.0)
}
