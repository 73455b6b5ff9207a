//! Just enough vector arithmetic to place a cube in front of a camera.

use puzzle::cube::Vector;
use std::array::from_fn;
use std::f32::consts::TAU;
use std::ops::{Add, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub [f32; 3]);

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        (0..3).map(|i| self.0[i] * other.0[i]).sum()
    }

    pub fn cross(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self(from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]))
    }

    /// Rodrigues' formula, for any angle: anticlockwise as seen from `axis`.
    pub fn turned(self, axis: Self, radians: f32) -> Self {
        let (sin, cos) = sin_cos(radians);
        self * cos + axis.cross(self) * sin + axis * (axis.dot(self) * (1.0 - cos))
    }
}

impl From<Vector> for Point {
    fn from(vector: Vector) -> Self {
        Self(vector.map(f32::from))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}

/// By Taylor's series. The standard library's would add 4 KB to the widget.
pub fn sin_cos(radians: f32) -> (f32, f32) {
    let angle = radians - TAU * (radians / TAU + 0.5).floor();
    let (mut sin, mut cos) = (0.0, 1.0);
    // Horner's rule for e^(i·angle).
    for power in (1..18u8).rev() {
        let factor = angle / f32::from(power);
        (sin, cos) = (cos * factor, 1.0 - sin * factor);
    }
    (sin, cos)
}

/// Starts and stops gently.
pub fn eased(fraction: f32) -> f32 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}
