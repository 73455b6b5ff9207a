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
        let Vector { x, y } = position * self.scale.recip();
        let (x, y) =
            ((x as u32 as usize).min(self.width - 1), (y as u32 as usize).min(self.height - 1));
        self.pixels[y * self.width + x]
    }

    /// The middles of a tile's parts, when it is cut into `count` by `count`.
    #[inline(never)]
    pub fn samples(&self, tile: Tile, count: usize) -> Vec<Pixel> {
        let own = |part: usize| (part as f32 + 0.5) / count as f32 - 0.5;
        let mut samples = Vec::with_capacity(count * count);
        for row in 0..count {
            samples
                .extend((0..count).map(|column| self.at(tile.at(vector(own(column), own(row))))));
        }
        samples
    }

    pub fn shows(&self, position: Vector) -> bool {
        let Vector { x, y } = position * self.scale.recip();
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// Each pixel is the mean of a square of `factor` by `factor`.
    fn shrunk(&self, factor: usize) -> Level<'static> {
        let (width, height) = (self.width / factor, self.height / factor);
        let mut pixels = Vec::with_capacity(width * height);
        let mut columns = vec![[0_u32; 4]; self.width];
        for rows in self.pixels.chunks_exact(self.width * factor) {
            columns.fill([0; 4]);
            for row in rows.chunks_exact(self.width) {
                for (sum, &byte) in columns.as_flattened_mut().iter_mut().zip(row.as_flattened()) {
                    *sum += u32::from(byte);
                }
            }
            let area = (factor * factor) as u32;
            pixels.extend(columns.chunks_exact(factor).map(|square| {
                [0, 1, 2, 3].map(|channel| {
                    (square.iter().map(|sums| sums[channel]).sum::<u32>() / area) as u8
                })
            }));
        }
        Level { width, height, pixels: pixels.into(), scale: 1.0 }
    }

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
        let finest = if factor == 1 { whole } else { whole.shrunk(factor) };
        let half = finest.halved();
        let quarter = half.halved();
        let eighth = quarter.halved();
        Some(Self { levels: [finest, half, quarter, eighth], shrunk_by: factor as f32 })
    }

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
