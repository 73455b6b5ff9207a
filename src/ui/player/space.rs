//! Just enough vector arithmetic to place a cube in front of a camera.

use puzzle::cube::Vector;
use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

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
        let (sin, cos) = radians.sin_cos();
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
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}

/// Starts and stops gently.
pub fn eased(fraction: f32) -> f32 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}
