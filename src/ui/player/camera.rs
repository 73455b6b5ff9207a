//! Where the cube is seen from. The cube is three units wide, whatever its size.

use super::space::Point;
use puzzle::cube::Face;

/// Degrees to the right of the front face, and above it.
type Angles = [f32; 2];

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    now: Angles,
    target: Angles,
}

impl Camera {
    pub const USUAL: Angles = [32.0, 26.0];
    /// The time in which a glide covers 63% of the way that is left.
    const GLIDE_MS: f32 = 130.0;

    pub fn at(angles: Angles) -> Self {
        Self { now: angles, target: angles }
    }

    /// Looks at one face, with enough of its neighbours to show how the cube is held.
    pub const fn facing(face: Face) -> Angles {
        match face {
            Face::U => [0.0, 64.0],
            Face::D => [0.0, -64.0],
            Face::F => [-16.0, 20.0],
            Face::R => [74.0, 20.0],
            Face::B => [164.0, 20.0],
            Face::L => [254.0, 20.0],
        }
    }

    /// Glides there the shorter way round.
    pub fn aim(&mut self, [yaw, pitch]: Angles) {
        let laps = ((self.now[0] - yaw) / 360.0).round();
        self.target = [yaw + 360.0 * laps, pitch.clamp(-90.0, 90.0)];
    }

    pub fn glide_by(&mut self, [yaw, pitch]: Angles) {
        self.target = [self.target[0] + yaw, (self.target[1] + pitch).clamp(-90.0, 90.0)];
    }

    /// Follows a finger, which must not lag.
    pub fn drag_by(&mut self, angles: Angles) {
        self.target = self.now;
        self.glide_by(angles);
        self.arrive();
    }

    pub fn arrive(&mut self) {
        self.now = self.target;
    }

    /// Where it is or is gliding to, as the `camera` attribute would say it.
    pub fn degrees(&self) -> Angles {
        self.target.map(|angle| ((angle.round() as i32 + 179).rem_euclid(360) - 179) as f32)
    }

    pub fn is_gliding(&self) -> bool {
        self.now != self.target
    }

    pub fn advance(&mut self, elapsed_ms: f32) {
        let share = elapsed_ms / (elapsed_ms + Self::GLIDE_MS);
        for (now, target) in self.now.iter_mut().zip(self.target) {
            *now =
                if (target - *now).abs() < 0.2 { target } else { *now + (target - *now) * share };
        }
    }

    /// From the far side of the cube, with the same face uppermost.
    pub fn opposite(&self) -> Self {
        Self::at([self.now[0] + 180.0, -self.now[1]])
    }

    /// `radius` is the sphere that must fit the picture.
    pub fn lens(&self, radius: f32) -> Lens {
        let [yaw, pitch] = self.now.map(f32::to_radians);
        let [x, y] = [Face::R, Face::U].map(|face| Point::from(face.normal()));
        let axes = [Face::R, Face::U, Face::F]
            .map(|face| Point::from(face.normal()).turned(x, -pitch).turned(y, yaw));
        Lens { axes, zoom: (Lens::DISTANCE * Lens::DISTANCE - radius * radius).sqrt() / radius }
    }
}

/// Turns the cube's space into the viewer's, and that into a picture whose shorter side runs from -1 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The viewer's right, up and backward, in the cube's space.
    axes: [Point; 3],
    pub zoom: f32,
}

impl Lens {
    pub const DISTANCE: f32 = 13.0;

    pub(super) fn view(&self, point: Point) -> Point {
        Point(self.axes.map(|axis| axis.dot(point)))
    }

    pub(crate) fn project(&self, point: Point) -> [f32; 2] {
        let Point([x, y, z]) = self.view(point);
        [x, y].map(|part| part * self.zoom / (Self::DISTANCE - z))
    }

    pub(super) fn eye(&self) -> Point {
        self.axes[2] * Self::DISTANCE
    }

    /// From the eye through a point of the picture.
    pub(super) fn ray(&self, [x, y]: [f32; 2]) -> Point {
        self.axes[0] * x + self.axes[1] * y - self.axes[2] * self.zoom
    }

    /// Positive when the face can be seen, and larger the more squarely.
    pub(crate) fn sees(&self, face: Face) -> f32 {
        self.eye().dot(face.normal().into()) - 1.5
    }
}
