//! Just enough algebra for colours in three channels.

use std::array::from_fn;

pub type Triple = [f32; 3];

pub fn dot(a: Triple, b: Triple) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A symmetric matrix: a covariance, or its inverse.
#[derive(Clone, Copy, Default)]
pub struct Matrix(pub [Triple; 3]);

impl Matrix {
    pub fn from_fn(entry: impl Fn(usize, usize) -> f32) -> Self {
        Self(from_fn(|i| from_fn(|j| entry(i, j))))
    }

    /// The same variance in every direction.
    pub fn round(variance: f32) -> Self {
        Self::from_fn(|i, j| if i == j { variance } else { 0.0 })
    }

    /// With more variance along one direction.
    pub fn stretched(self, variance: f32, along: Triple) -> Self {
        Self::from_fn(|i, j| self.0[i][j] + variance * along[i] * along[j])
    }

    pub fn times(self, vector: Triple) -> Triple {
        self.0.map(|row| dot(row, vector))
    }

    pub fn trace(self) -> f32 {
        self.0[0][0] + self.0[1][1] + self.0[2][2]
    }

    pub fn inverse_and_determinant(self) -> (Self, f32) {
        let at = |i: usize, j: usize| self.0[i % 3][j % 3];
        let cofactors = Self::from_fn(|i, j| {
            at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1)
        });
        let determinant = dot(self.0[0], cofactors.0[0]);
        (Self::from_fn(|i, j| cofactors.0[i][j] / determinant), determinant)
    }
}
