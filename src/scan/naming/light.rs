//! How six colours come to look as they do.
//!
//! A reading is its colour, times its picture's exposure and white balance, shaded, paled by glare,
//! and noisy. How much of each there is, is learnt from the cube itself. So a darker red is little
//! evidence of orange where the light is uneven, and good evidence where it is even.

use super::matrix::{Matrix, Triple, dot};
use super::{Costs, Readings};
use puzzle::cube::Color;
use std::array::from_fn;

/// Degrees of freedom of Student's t. Few make a logo or a finger no great surprise.
const TAILS: f32 = 4.0;

/// The usual spread of shade, glare and noise, and how many stickers' worth of trust it gets.
const USUAL_SPREAD: Triple = [0.06, 0.04, 0.02];
const USUAL_WEIGHT: f32 = 6.0;

/// How far one picture's exposure and white balance are expected to stray from the others'.
const EXPOSURE: f32 = 0.15;
const TINT: f32 = 0.03;

const ROUNDS: usize = 8;

#[derive(Clone)]
pub struct Light {
    pub colors: [Triple; 6],
    gains: [Triple; 6],
    /// Of shade, glare and noise.
    variances: Triple,
}

/// What one colour should read as in one picture.
struct Expected {
    mean: Triple,
    precision: Matrix,
    log_spread: f32,
}

impl Expected {
    fn glare(&self) -> Triple {
        self.mean.map(|channel| 1.0 - channel)
    }

    /// The error, weighted by the precision, and the squared distance.
    fn surprise(&self, reading: Triple) -> (Triple, f32) {
        let error = from_fn(|c| reading[c] - self.mean[c]);
        let pull = self.precision.times(error);
        (pull, dot(pull, error))
    }

    fn cost(&self, reading: Triple) -> f32 {
        (TAILS + 3.0) / 2.0 * (1.0 + self.surprise(reading).1 / TAILS).ln() + self.log_spread
    }
}

fn gain_precision() -> Matrix {
    Matrix::round(TINT * TINT).stretched(EXPOSURE * EXPOSURE, [1.0; 3]).inverse_and_determinant().0
}

impl Light {
    /// A first guess, with room for much shade and glare.
    pub fn guess(colors: [Triple; 6]) -> Self {
        Self { colors, gains: [[1.0; 3]; 6], variances: USUAL_SPREAD.map(|s| 9.0 * s * s) }
    }

    /// The light in which the readings are likeliest to be these colours.
    pub fn fit(readings: &Readings, labels: &[Color]) -> Self {
        let mut light = Self::guess([[0.5; 3]; 6]);
        light.average(readings, labels, &vec![1.0; labels.len()]);
        for _ in 0..ROUNDS {
            let weights = light.refine(readings, labels);
            light.average(readings, labels, &weights);
        }
        light
    }

    /// What each reading would cost as each colour.
    pub fn costs(&self, readings: &Readings) -> Costs {
        let expected = self.expected();
        let costs = |(picture, reading): (usize, Triple)| {
            from_fn(|color| expected[picture][color].cost(reading))
        };
        readings.by_picture().map(costs).collect()
    }

    /// How unlikely these colours are, with this light.
    pub fn misfit(&self, readings: &Readings, labels: &[Color]) -> f32 {
        let expected = self.expected();
        let labelled = readings.by_picture().zip(labels);
        let stickers =
            labelled.map(|((at, reading), color)| expected[at][color.index()].cost(reading));
        let offsets = self.gains.map(|gain| gain.map(|channel| channel - 1.0));
        let pictures = offsets.map(|offset| dot(gain_precision().times(offset), offset) / 2.0);
        let spreads = (0..3).map(|part| {
            let ratio = USUAL_SPREAD[part].powi(2) / self.variances[part];
            USUAL_WEIGHT / 2.0 * (ratio - ratio.ln())
        });
        stickers.chain(pictures).chain(spreads).sum()
    }

    fn expected(&self) -> [[Expected; 6]; 6] {
        let [shade, glare, noise] = self.variances;
        self.gains.map(|gain| {
            self.colors.map(|color| {
                let mean: Triple = from_fn(|c| (color[c] * gain[c]).min(1.0));
                let spread = Matrix::round(noise)
                    .stretched(shade, mean)
                    .stretched(glare, mean.map(|channel| 1.0 - channel));
                let (precision, determinant) = spread.inverse_and_determinant();
                Expected { mean, precision, log_spread: determinant.ln() / 2.0 }
            })
        })
    }

    fn average(&mut self, readings: &Readings, labels: &[Color], weights: &[f32]) {
        let mut sums = [([0.0; 3], 0.0); 6];
        for (((picture, reading), color), weight) in readings.by_picture().zip(labels).zip(weights)
        {
            let (sum, total) = &mut sums[color.index()];
            *sum = from_fn(|c| sum[c] + weight * reading[c] / self.gains[picture][c]);
            *total += weight;
        }
        for (color, (sum, total)) in self.colors.iter_mut().zip(sums) {
            if total > 0.0 {
                *color = sum.map(|channel| channel / total);
            }
        }
    }

    /// One step for the gains (Newton's) and the variances. Gives how far each reading is trusted.
    fn refine(&mut self, readings: &Readings, labels: &[Color]) -> Vec<f32> {
        let (expected, prior) = (self.expected(), gain_precision());
        let mut curvatures = [prior; 6];
        let mut slopes = self.gains.map(|gain| prior.times(gain.map(|channel| 1.0 - channel)));
        let (mut seen, mut foreseen) = ([0.0; 3], [0.0; 3]);
        let mut weights = Vec::new();
        for ((picture, reading), color) in readings.by_picture().zip(labels) {
            let it = &expected[picture][color.index()];
            let (pull, distance) = it.surprise(reading);
            let weight = (TAILS + 3.0) / (TAILS + distance);
            weights.push(weight);

            let (lever, curvature) = (self.colors[color.index()], curvatures[picture]);
            slopes[picture] = from_fn(|c| slopes[picture][c] + weight * lever[c] * pull[c]);
            curvatures[picture] = Matrix::from_fn(|i, j| {
                curvature.0[i][j] + weight * lever[i] * it.precision.0[i][j] * lever[j]
            });

            for (part, direction) in [it.mean, it.glare()].into_iter().enumerate() {
                seen[part] += weight * dot(direction, pull).powi(2);
                foreseen[part] += dot(direction, it.precision.times(direction));
            }
            seen[2] += weight * dot(pull, pull);
            foreseen[2] += it.precision.trace();
        }
        for ((gain, curvature), slope) in self.gains.iter_mut().zip(curvatures).zip(slopes) {
            let step = curvature.inverse_and_determinant().0.times(slope);
            *gain = from_fn(|c| (gain[c] + step[c]).max(0.1));
        }
        self.variances = from_fn(|part| {
            let variance = self.variances[part];
            (variance * variance * seen[part] + USUAL_WEIGHT * USUAL_SPREAD[part].powi(2))
                / (variance * foreseen[part] + USUAL_WEIGHT)
        });
        weights
    }
}
