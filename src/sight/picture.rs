//! A picture, and the smaller copies of it that are searched.

use crate::Point;
use crate::color::{Pixel, mean};
use crate::geometry::{Tile, Vector, vector};
use std::borrow::Cow;

/// A picture is shrunk to no more pixels than this, which leaves 640×480 as it is.
const MOST_PIXELS: usize = 420_000;

/// No face can be made out in a picture that is narrower, once shrunk.
const NARROWEST: usize = 16;

/// A sticker is examined in the smallest copy where it is this wide: a seam still shows, and noise has averaged out.
const STICKER_PIXELS: f32 = 20.0;

/// Rows of RGBA pixels.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    width: usize,
    height: usize,
    rgba: &'a [u8],
}

impl<'a> Picture<'a> {
    /// There is none if the bytes are not four for each pixel.
    pub fn new(width: usize, height: usize, rgba: &'a [u8]) -> Option<Self> {
        let bytes = width.checked_mul(height)?.checked_mul(4)?;
        (bytes == rgba.len()).then_some(Self { width, height, rgba })
    }

    /// Its own pixels, unless it has none.
    pub(crate) fn level(self) -> Option<Level<'a>> {
        let pixels = Cow::Borrowed(self.rgba.as_chunks().0);
        (!pixels.is_empty()).then_some(Level {
            width: self.width,
            height: self.height,
            pixels,
            scale: 1.0,
        })
    }
}

/// One copy of the picture.
pub struct Level<'a> {
    pub width: usize,
    pub height: usize,
    pub pixels: Cow<'a, [Pixel]>,
    /// The width of its pixels in those of the finest copy, which all positions are given in.
    pub scale: f32,
}

impl Level<'_> {
    /// The pixel at a position, or the nearest one on the border.
    pub fn at(&self, position: Vector) -> Pixel {
        self.samples::<1, 1>(Tile::upright(position, 0.0, 0.0))[0][0]
    }

    /// The pixels at the middles of a tile's parts, when it is cut into columns and rows.
    pub fn samples<const COLUMNS: usize, const ROWS: usize>(
        &self,
        tile: Tile,
    ) -> [[Pixel; COLUMNS]; ROWS] {
        let (columns, rows) = (COLUMNS as f32, ROWS as f32);
        let part =
            Tile { across: tile.across * columns.recip(), down: tile.down * rows.recip(), ..tile };
        let mut samples = [[[0; 4]; COLUMNS]; ROWS];
        let first = Tile { center: part.at(vector(1.0 - columns, 1.0 - rows) * 0.5), ..part };
        self.scan(first, COLUMNS, samples.as_flattened_mut());
        samples
    }

    /// In fixed point, since most of a search is spent here and converting a float is slow.
    #[inline(never)]
    fn scan(&self, first: Tile, columns: usize, samples: &mut [Pixel]) {
        const FRACTION_BITS: u32 = 10;
        let unit = (1 << FRACTION_BITS) as f32 / self.scale;
        let fixed = |Vector { x, y }| [(x * unit) as i32, (y * unit) as i32];
        let add = |[x, y]: [i32; 2], [dx, dy]: [i32; 2]| [x.wrapping_add(dx), y.wrapping_add(dy)];
        let whole =
            |value: i32, count: usize| ((value >> FRACTION_BITS).max(0) as usize).min(count - 1);
        let (mut start, across, down) =
            (fixed(first.center), fixed(first.across), fixed(first.down));
        let pixels = &*self.pixels;
        for row in samples.chunks_mut(columns) {
            let mut position = start;
            for sample in row {
                *sample = pixels
                    [whole(position[1], self.height) * self.width + whole(position[0], self.width)];
                position = add(position, across);
            }
            start = add(start, down);
        }
    }

    #[inline(never)]
    pub fn shows(&self, position: Vector) -> bool {
        let Vector { x, y } = position * self.scale.recip();
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// Each pixel is the mean of a square of `factor` by `factor`.
    fn shrunk(&self, factor: usize) -> Level<'static> {
        let (width, height) = (self.width / factor, self.height / factor);
        let mut pixels = vec![[0; 4]; width * height];
        let share = ((factor * factor) as f32).recip();
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let first = (index / width * self.width + index % width) * factor;
            let mut sums = [0_u32; 4];
            for row in 0..factor {
                for part in &self.pixels[first + row * self.width..][..factor] {
                    sums = std::array::from_fn(|channel| sums[channel] + u32::from(part[channel]));
                }
            }
            *pixel = sums.map(|sum| (sum as f32 * share + 0.5) as u8);
        }
        Level { width, height, pixels: pixels.into(), scale: 1.0 }
    }

    #[inline(never)]
    fn halved(&self) -> Level<'static> {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(self.width * 2) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(squares.map(|(&[a, b], &[c, d])| mean([a, b, c, d])));
        }
        Level { width, height, pixels: pixels.into(), scale: self.scale * 2.0 }
    }
}

/// The picture at a bounded size, and at a half, a quarter and an eighth of that.
pub struct Pyramid<'a> {
    pub levels: [Level<'a>; 4],
    shrunk_by: f32,
}

impl<'a> Pyramid<'a> {
    pub fn of(picture: Picture<'a>) -> Option<Self> {
        let whole = picture.level()?;
        let factor = (whole.pixels.len() as f32 / MOST_PIXELS as f32).sqrt().ceil() as usize;
        if whole.width.min(whole.height) < NARROWEST * factor {
            return None;
        }
        let finest = match factor {
            1 => whole,
            // As for most cameras, and quicker.
            2 => Level { scale: 1.0, ..whole.halved() },
            _ => whole.shrunk(factor),
        };
        let half = finest.halved();
        let quarter = half.halved();
        let eighth = quarter.halved();
        Some(Self { levels: [finest, half, quarter, eighth], shrunk_by: factor as f32 })
    }

    #[inline(never)]
    pub fn for_stickers(&self, width: f32) -> &Level<'a> {
        self.levels
            .iter()
            .rfind(|level| width >= STICKER_PIXELS * level.scale)
            .unwrap_or(&self.levels[0])
    }

    pub fn in_picture(&self, position: Vector) -> Point {
        (position * self.shrunk_by).into()
    }
}
