//! Vectors, parallelograms, and the perspective in which a flat thing is seen.

use crate::Point;
use std::ops::{Add, Mul, Sub};

/// Rightwards and downwards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

pub const fn vector(x: f32, y: f32) -> Vector {
    Vector { x, y }
}

/// Right, down, left and up.
pub const DIRECTIONS: [Vector; 4] =
    [vector(1.0, 0.0), vector(0.0, 1.0), vector(-1.0, 0.0), vector(0.0, -1.0)];

impl Vector {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The larger of its parts.
    pub fn reach(self) -> f32 {
        self.x.abs().max(self.y.abs())
    }

    /// By a quarter, clockwise.
    pub fn turned(self) -> Self {
        vector(-self.y, self.x)
    }

    /// The unit vector at half its angle.
    #[inline(never)]
    pub fn half_angle(self) -> Self {
        let between = self + vector(self.length(), 0.0);
        if between.length() > 0.0 { between * between.length().recip() } else { vector(0.0, 1.0) }
    }

    /// As complex numbers multiply: the angles add.
    pub fn times(self, other: Self) -> Self {
        self * other.x + self.turned() * other.y
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        vector(self.x * factor, self.y * factor)
    }
}

impl From<Point> for Vector {
    fn from([x, y]: Point) -> Self {
        Self { x, y }
    }
}

impl From<Vector> for Point {
    fn from(Vector { x, y }: Vector) -> Self {
        [x, y]
    }
}

/// A parallelogram. Its own coordinates run from -0.5 to 0.5.
#[derive(Clone, Copy)]
pub struct Tile {
    pub center: Vector,
    pub across: Vector,
    pub down: Vector,
}

impl Tile {
    pub fn upright(center: Vector, width: f32, height: f32) -> Self {
        Self { center, across: vector(width, 0.0), down: vector(0.0, height) }
    }

    pub fn step(&self, own: Vector) -> Vector {
        self.across * own.x + self.down * own.y
    }

    pub fn at(&self, own: Vector) -> Vector {
        self.center + self.step(own)
    }

    /// The inverse of `step`.
    pub fn measure(&self, step: Vector) -> Vector {
        vector(step.cross(self.down), self.across.cross(step)) * self.area().recip()
    }

    /// The inverse of `at`.
    pub fn locate(&self, position: Vector) -> Vector {
        self.measure(position - self.center)
    }

    pub fn area(&self) -> f32 {
        self.across.cross(self.down)
    }

    /// That of a square of its area.
    pub fn width(&self) -> f32 {
        self.area().sqrt()
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self { center: self.center, across: self.across * factor, down: self.down * factor }
    }

    /// Clockwise from the top left.
    #[inline(never)]
    pub fn corners(&self) -> [Vector; 4] {
        DIRECTIONS.map(|direction| self.at(direction.times(vector(-0.5, -0.5))))
    }

    /// If it is a square seen aslant, the cosine of the angle: 1 from straight ahead.
    pub fn frontality(&self) -> f32 {
        let spread =
            (self.across.dot(self.across) + self.down.dot(self.down)) / (2.0 * self.area());
        spread - (spread * spread - 1.0).max(0.0).sqrt()
    }
}

/// A homography, from a face's plane to the picture. The matrix's last entry is 1.
#[derive(Clone, Copy)]
pub struct Perspective([f32; 8]);

impl Perspective {
    /// That which takes the unit square about the origin to a tile.
    pub fn flat(Tile { center, across, down }: Tile) -> Self {
        Self([across.x, down.x, center.x, across.y, down.y, center.y, 0.0, 0.0])
    }

    #[inline(never)]
    pub fn onto(from: [Vector; 4], to: [Vector; 4]) -> Self {
        let mut fit = Fit::default();
        for (from, to) in from.into_iter().zip(to) {
            fit.point(from, to, 1.0);
        }
        fit.solve()
    }

    pub fn project(&self, Vector { x, y }: Vector) -> Vector {
        let [a, b, c, d, e, f, g, h] = self.0;
        vector(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }

    #[inline(never)]
    pub fn corners(&self, tile: Tile) -> [Vector; 4] {
        tile.corners().map(|corner| self.project(corner))
    }

    /// A sticker is small enough to stay a parallelogram.
    #[inline(never)]
    pub fn tile(&self, tile: Tile) -> Tile {
        let [right, bottom, left, top] =
            DIRECTIONS.map(|direction| self.project(tile.at(direction * 0.5)));
        Tile { center: self.project(tile.center), across: right - left, down: bottom - top }
    }
}

/// The normal equations of a least-squares fit of a perspective.
#[derive(Clone, Default)]
pub struct Fit([[f64; 9]; 8]);

impl Fit {
    /// The weight of a guess that only settles what the measurements leave open.
    pub const HINT: f32 = 0.03;

    /// Asks that `from` be seen on the line through `to` that has this unit `normal`.
    #[inline(never)]
    pub fn line(&mut self, from: Vector, to: Vector, normal: Vector, weight: f32) {
        let [x, y, p, q, distance] =
            [from.x, from.y, normal.x, normal.y, normal.dot(to)].map(f64::from);
        let terms = [p * x, p * y, p, q * x, q * y, q, -distance * x, -distance * y, distance];
        for (row, factor) in self.0.iter_mut().zip(terms) {
            for (sum, term) in row.iter_mut().zip(terms) {
                *sum += f64::from(weight) * factor * term;
            }
        }
    }

    pub fn point(&mut self, from: Vector, to: Vector, weight: f32) {
        self.line(from, to, DIRECTIONS[0], weight);
        self.line(from, to, DIRECTIONS[1], weight);
    }

    /// The equations are positive definite, so they need no pivoting. Too few give NaN, which no check passes.
    #[inline(never)]
    pub fn solve(&self) -> Perspective {
        let mut rows = self.0;
        for pivot in 0..rows.len() {
            let unit = rows[pivot].map(|entry| entry / rows[pivot][pivot]);
            for row in &mut rows {
                let factor = row[pivot];
                row.iter_mut().zip(unit).for_each(|(entry, unit)| *entry -= factor * unit);
            }
            rows[pivot] = unit;
        }
        Perspective(rows.map(|row| row[8] as f32))
    }
}
