//! Casts rays at a cube. Its front is the unit square about the origin, and it reaches back to a depth of 1.

use super::{Body, Light, Look, scrambled};
use crate::geometry::{Tile, Vector, vector};
use crate::grid::Grid;
use crate::{Point, Rgb};
use fastrand::Rng;

type Position = [f32; 3];

/// From the camera to the face, in cubes: about 20 cm.
const DISTANCE: f32 = 3.5;

/// Half the gap between two pieces, in stickers.
const SEAM: f32 = 0.012;

const BLACK: Light = [18.0, 18.0, 20.0];
const WHITE: Light = [215.0, 215.0, 210.0];
const INK: Light = [30.0, 60.0, 140.0];

/// How the camera looks at the cube.
pub struct Pose {
    /// The camera's rightward, downward and forward directions.
    axes: [Position; 3],
    center: Vector,
    /// In pixels.
    focal_length: f32,
}

impl Pose {
    pub fn of(look: &Look) -> Self {
        let mut axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        for (degrees, from, to) in [(look.roll, 1, 0), (look.tilt[0], 0, 2), (look.tilt[1], 1, 2)] {
            let (sin, cos) = degrees.to_radians().sin_cos();
            for axis in &mut axes {
                (axis[from], axis[to]) =
                    (cos * axis[from] - sin * axis[to], sin * axis[from] + cos * axis[to]);
            }
        }
        let center =
            vector(look.center[0] * look.width as f32, look.center[1] * look.height as f32);
        Self {
            axes,
            center,
            focal_length: DISTANCE * look.span * look.width.min(look.height) as f32,
        }
    }

    /// Where a pixel's ray meets the plane on which one coordinate has this value.
    fn hit(&self, pixel: Vector, axis: usize, value: f32) -> Option<Position> {
        let ([right, down, forward], slope) =
            (self.axes, (pixel - self.center) * self.focal_length.recip());
        let ray =
            [0, 1, 2].map(|axis| right[axis] * slope.x + down[axis] * slope.y + forward[axis]);
        let length = (value + DISTANCE * forward[axis]) / ray[axis];
        (length > 0.0).then(|| [0, 1, 2].map(|axis| ray[axis] * length - DISTANCE * forward[axis]))
    }

    /// In the front's plane, from its top left corner.
    pub fn on_front(&self, pixel: Vector) -> Option<Point> {
        self.hit(pixel, 2, 0.0).map(|[x, y, _]| [x + 0.5, y + 0.5])
    }
}

pub fn corners(look: &Look) -> [Vector; 4] {
    let pose = Pose::of(look);
    Tile::upright(Vector::default(), 1.0, 1.0).corners().map(|corner| {
        let [x, y, depth] = pose.axes.map(|axis| axis[0] * corner.x + axis[1] * corner.y);
        pose.center + vector(x, y) * (pose.focal_length / (DISTANCE + depth))
    })
}

pub struct Cube<'a> {
    look: &'a Look,
    pose: Pose,
    grid: Grid,
    /// Those that can be seen across each axis. The last is the front.
    faces: [Vec<Rgb>; 3],
    /// The sticker that shines, if the look has glare.
    shiny: usize,
}

impl<'a> Cube<'a> {
    pub fn new(colors: &[Rgb], look: &'a Look, rng: &mut Rng) -> Self {
        let size = colors.len().isqrt();
        let faces = [scrambled(size, rng.u64(..)), scrambled(size, rng.u64(..)), colors.to_vec()];
        Self {
            look,
            pose: Pose::of(look),
            grid: Grid { size, rim: look.rim },
            faces,
            shiny: rng.usize(..colors.len()),
        }
    }

    pub fn at(&self, pixel: Vector) -> Option<Light> {
        let forward = self.pose.axes[2];
        [2, 0, 1].into_iter().find_map(|axis| {
            let nearer = if axis == 2 { 0.0 } else { -0.5 * forward[axis].signum() };
            let [x, y, depth] = self.pose.hit(pixel, axis, nearer)?;
            let place = [vector(depth - 0.5, y), vector(x, depth - 0.5), vector(x, y)][axis];
            let shade = if axis == 2 { 1.0 } else { 0.75 };
            (place.reach() < 0.5).then(|| self.surface(axis, place).map(|value| value * shade))
        })
    }

    fn surface(&self, axis: usize, place: Vector) -> Light {
        let (size, place) = (self.grid.size, place * self.grid.whole().width());
        let row = |at: f32| ((at + size as f32 / 2.0) as usize).min(size - 1);
        let index = row(place.y) * size + row(place.x);
        let cell = self.grid.cell(index);
        let own = cell.locate(place);
        let color = self.faces[axis][index].map(f32::from);
        let (plastic, border) = match self.look.body {
            Body::Black => (BLACK, 0.07),
            Body::White => (WHITE, 0.1),
            Body::Stickerless => (color, 0.0),
        };
        // Only the corners where four pieces meet are cut away.
        let corner = cell.at(vector(own.x.signum(), own.y.signum()) * 0.5);
        let rounding = if corner.reach() < self.grid.whole().width() / 2.0 - 0.5 {
            self.look.rounding
        } else {
            0.04
        };
        let past = |at: f32| at.abs() - 0.5 + rounding;
        let (x, y) = (past(own.x), past(own.y));
        let depth = rounding - vector(x.max(0.0), y.max(0.0)).length() - x.max(y).min(0.0);
        if depth < SEAM {
            plastic.map(|value| value * if depth < 0.0 { 0.2 } else { 0.6 })
        } else if depth < border {
            plastic
        } else if axis == 2 {
            self.marked(index, own, color)
        } else {
            color
        }
    }

    /// A sticker of the front, with its logo and its glare.
    fn marked(&self, index: usize, own: Vector, color: Light) -> Light {
        let is_middle = 2 * index + 1 == self.faces[2].len();
        let is_inked = own.length() < 0.26 && (own.x * 30.0).sin() + (own.y * 19.0).cos() > 0.0;
        let color = if self.look.logo && is_middle && is_inked { INK } else { color };
        let shine = if self.look.glare && index == self.shiny {
            1.4 - (own - vector(0.1, -0.1)).length() * 5.0
        } else {
            0.0
        };
        color.map(|value| value + (255.0 - value) * shine.clamp(0.0, 1.0))
    }
}
