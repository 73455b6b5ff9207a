//! What the pixels say of one place where a sticker might be.

use crate::color::{Pixel, VIVID, difference, mean, saturation, scale_of};
use crate::geometry::{DIRECTIONS, Tile, Vector};
use crate::numbers::{average, maximum, ramp, ranked};
use crate::picture::{Level, Pyramid};

/// The share of a cell's width that its colour is taken from. Even a round sticker covers it.
const MIDDLE: f32 = 0.64;

/// Of its 16 samples, the rank of the one that gives its roughness. A logo or a glare may have the rest.
const TYPICAL: usize = 10;

/// A side is crossed in four lanes, which are averaged. Together they are this share of its length.
const CROSSING_WIDTH: f32 = 0.48;

/// A crossing starts inside the smallest sticker, and ends just inside the next cell.
const CROSSING_START: f32 = 0.24;
const CROSSING_STEP: f32 = 0.04;
const CROSSING_STEPS: usize = 12;

/// The contrast that compression and shading give to the flattest surface.
const FAINTEST: f32 = 0.02;

/// An edge's contrast over the sticker's unevenness, where it starts to count and where it counts in full.
const CLEAR: (f32, f32) = (0.7, 2.5);

/// The roughness of a busy background, and the most that a noisy, shining sticker has.
const FLAT: (f32, f32) = (0.3, 0.12);

/// A change this large is the sticker's edge, even if a larger one follows.
const PLAIN_EDGE: f32 = 0.12;

/// How far short of its cell a piece seems to end.
const SEAM: f32 = 0.03;

/// What a side off the picture counts for.
const UNSEEN: f32 = 0.6;

/// The sticker's edge on one side.
#[derive(Clone, Copy, Default)]
pub struct Side {
    /// From the cell's centre: 0.5 if the sticker fills the cell.
    pub distance: f32,
    /// From 0 to 1, how well it stands out from the sticker's own unevenness.
    pub clarity: f32,
    /// It lies off the picture.
    pub unseen: bool,
}

pub struct Cell {
    pub tile: Tile,
    pub color: Pixel,
    pub is_pale: bool,
    /// The typical contrast between its middle and its colour.
    pub roughness: f32,
    /// Counted as `DIRECTIONS` are.
    pub sides: [Side; 4],
}

impl Cell {
    /// There is none if its centre is off the picture.
    pub fn examine(pyramid: &Pyramid, tile: Tile) -> Option<Self> {
        let level = pyramid.for_stickers(tile.width());
        if !(level.shows(tile.center) && tile.area() > 0.0) {
            return None;
        }
        let (color, roughness) =
            color_and_roughness(level.samples::<4, 4>(tile.scaled(MIDDLE)).as_flattened());
        let mut cell = Self {
            tile,
            color,
            is_pale: saturation(color) < VIVID,
            roughness,
            sides: Default::default(),
        };
        for (side, direction) in DIRECTIONS.into_iter().enumerate() {
            cell.sides[side] = cell.cross(level, direction);
        }
        Some(cell)
    }

    #[inline(never)]
    fn cross(&self, level: &Level, direction: Vector) -> Side {
        let (outwards, along) = (self.tile.step(direction), self.tile.step(direction.turned()));
        let length = CROSSING_STEP * CROSSING_STEPS as f32;
        let center =
            self.tile.center + outwards * (CROSSING_START + (length - CROSSING_STEP) / 2.0);
        let crossing = Tile { center, across: outwards * length, down: along * CROSSING_WIDTH };
        let [mut colors, second, third, fourth] = level.samples::<CROSSING_STEPS, 4>(crossing);
        for (step, color) in colors.iter_mut().enumerate() {
            *color = mean([*color, second[step], third[step], fourth[step]]);
        }
        let mut changes = [0.0; CROSSING_STEPS];
        for step in 1..CROSSING_STEPS - 1 {
            changes[step] =
                f32::from(difference(colors[step - 1], colors[step + 1])) / scale_of(self.color);
        }
        let enough = (maximum(&changes) / 2.0).min(PLAIN_EDGE + 2.0 * self.roughness);
        let is_peak = |&step: &usize| changes[step] >= enough && changes[step] >= changes[step + 1];
        let peak = (1..CROSSING_STEPS - 1).find(is_peak).unwrap_or(1);
        let (before, change, after) = (changes[peak - 1], changes[peak], changes[peak + 1]);
        let step = peak as f32 + (after - before) / (before + change + after + f32::EPSILON);
        let clarity = ramp(change / (self.roughness + FAINTEST), CLEAR.0, CLEAR.1);
        let unseen = clarity < 0.5 && !level.shows(self.tile.center + outwards * 0.55);
        Side { distance: CROSSING_START + step * CROSSING_STEP, clarity, unseen }
    }

    /// From 0 to 1, how much it looks like a sticker that stops `inset` short of the cell's sides.
    pub fn likeness(&self, inset: f32, tolerance: f32) -> f32 {
        average(4, &|side| self.presence(side, inset, tolerance)) * self.flatness()
    }

    pub fn flatness(&self) -> f32 {
        ramp(self.roughness, FLAT.0, FLAT.1)
    }

    /// As `support`, but a side off the picture counts neither way.
    pub fn presence(&self, side: usize, inset: f32, tolerance: f32) -> f32 {
        if self.sides[side].unseen { UNSEEN } else { self.support(side, inset, tolerance) }
    }

    /// From 0 to 1, how surely a side has an edge where it should.
    #[inline(never)]
    pub fn support(&self, side: usize, inset: f32, tolerance: f32) -> f32 {
        let Side { distance, clarity, .. } = self.sides[side];
        clarity * ramp((distance - self.due(side, inset)).abs(), 3.0 * tolerance, tolerance)
    }

    /// Where a side's edge should be. A white sticker on a white body shows none until its piece ends.
    pub fn due(&self, side: usize, inset: f32) -> f32 {
        let (sticker, piece) = (0.5 - inset, 0.5 - inset.min(SEAM));
        if self.is_pale && self.sides[side].distance > (sticker + piece) / 2.0 {
            piece
        } else {
            sticker
        }
    }
}

/// The median of each channel of 16 samples, and the typical contrast with that.
fn color_and_roughness(samples: &[Pixel]) -> (Pixel, f32) {
    let (mut color, mut differences) = ([0; 4], [0; 16]);
    for (channel, median) in color[..3].iter_mut().enumerate() {
        let values: [u8; 16] = std::array::from_fn(|sample| samples[sample][channel]);
        *median = ranked(&values, 8);
        for (difference, value) in differences.iter_mut().zip(values) {
            *difference = value.abs_diff(*median).max(*difference);
        }
    }
    (color, f32::from(ranked(&differences, TYPICAL)) / scale_of(color))
}
