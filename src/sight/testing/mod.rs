//! Pictures of cubes for tests, as a camera would take them: `draw(&colors, &Look::random(seed))`.

mod camera;
mod cube;
mod room;

use crate::geometry::Vector;
use crate::{Picture, Point, Rgb};
use cube::Cube;
use fastrand::Rng;
use room::Room;

/// White, red, green, yellow, orange and blue, as a camera sees them in good light.
pub const COLORS: [Rgb; 6] =
    [[225, 225, 220], [190, 25, 35], [20, 165, 70], [225, 210, 35], [240, 110, 20], [20, 70, 185]];

/// Red, green and blue, where 255 is the most that the camera records.
type Light = [f32; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Black,
    White,
    Stickerless,
}

/// Everything about a picture but the colours of the face.
#[derive(Clone, Debug)]
pub struct Look {
    pub width: usize,
    pub height: usize,
    pub body: Body,
    /// How far the corners between pieces are rounded, in stickers: 0.5 makes a round centre.
    pub rounding: f32,
    /// As in `Sighting`.
    pub rim: f32,
    /// On the middle sticker of an odd cube.
    pub logo: bool,
    /// The face's width, as a share of the picture's short side.
    pub span: f32,
    /// The face's middle, as shares of the picture's width and height.
    pub center: Point,
    /// Clockwise, in degrees.
    pub roll: f32,
    /// About the upright axis and the level one, in degrees.
    pub tilt: [f32; 2],
    /// What red, green and blue are multiplied by: exposure, and the lamp's colour.
    pub tint: [f32; 3],
    /// A lamp's reflection on a part of one sticker.
    pub glare: bool,
    /// Times that each pixel is mixed with its neighbours.
    pub blur: usize,
    /// Its standard deviation, of 255.
    pub noise: f32,
    /// Things behind the cube.
    pub clutter: usize,
    /// Decides the other faces, the clutter, the glare and the noise.
    pub seed: u64,
}

impl Default for Look {
    /// A black cube, upright before a bare wall in white light.
    fn default() -> Self {
        Self {
            width: 320,
            height: 240,
            body: Body::Black,
            rounding: 0.15,
            rim: 1.0,
            logo: false,
            span: 0.6,
            center: [0.5, 0.5],
            roll: 0.0,
            tilt: [0.0, 0.0],
            tint: [1.0; 3],
            glare: false,
            blur: 0,
            noise: 1.0,
            clutter: 0,
            seed: 0,
        }
    }
}

impl Look {
    /// Any cube, held up by hand in any room. It is near enough to upright that its rows read in the order drawn.
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut between = |low: f32, high: f32| low + (high - low) * rng.f32();
        let (exposure, warmth) = (between(0.6, 1.0), between(-0.08, 0.2));
        Self {
            body: [Body::Black, Body::White, Body::Stickerless][seed as usize % 3],
            rounding: between(0.12, 0.4),
            logo: between(0.0, 1.0) < 0.3,
            span: between(0.45, 0.65),
            center: [between(0.4, 0.6), between(0.46, 0.54)],
            roll: between(-20.0, 20.0),
            tilt: [between(-18.0, 18.0), between(-18.0, 18.0)],
            tint: [exposure, exposure * (1.0 - warmth / 2.0), exposure * (1.0 - warmth * 1.5)],
            glare: between(0.0, 1.0) < 0.3,
            blur: between(0.0, 2.0) as usize,
            noise: between(1.0, 4.0),
            clutter: 25,
            seed,
            ..Self::default()
        }
    }

    /// Where the face's own corners are drawn, clockwise from the first sticker's.
    pub fn corners(&self) -> [Point; 4] {
        cube::corners(self).map(Into::into)
    }
}

/// The owner of a picture's pixels.
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Drawing {
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.width, self.height, &self.rgba)
            .expect("four bytes are drawn for each pixel")
    }
}

/// A cube that shows these colours, row by row. Their number gives its size.
pub fn draw(colors: &[Rgb], look: &Look) -> Drawing {
    let mut rng = Rng::with_seed(look.seed);
    let (cube, room) = (Cube::new(colors, look, &mut rng), Room::new(look, &mut rng));
    camera::photograph(look, &|position| cube.at(position).unwrap_or_else(|| room.at(position)))
}

/// No cube, but a flat pattern where its face would be. The face would run from 0 to 1 both ways.
pub fn draw_pattern(pattern: impl Fn(Point) -> Option<Rgb>, look: &Look) -> Drawing {
    let room = Room::new(look, &mut Rng::with_seed(look.seed));
    let pose = cube::Pose::of(look);
    let at = |position: Vector| pattern(pose.on_front(position)?).map(|color| color.map(f32::from));
    camera::photograph(look, &|position| at(position).unwrap_or_else(|| room.at(position)))
}

/// A face of a scrambled cube.
pub fn scrambled(size: usize, seed: u64) -> Vec<Rgb> {
    let mut rng = Rng::with_seed(!seed);
    (0..size * size).map(|_| COLORS[rng.usize(..COLORS.len())]).collect()
}
