//! Finds a cube's face in a picture, and reads its stickers.
//!
//! Flat, squarish `patches` suggest a `lattice`. Each `cell` of it is examined in the pixels, the likeliest
//! squares of cells are fitted to their stickers' edges as a `face`, and the `verdict` keeps what only a cube shows.
//!
//! Functions are marked `#[inline(never)]` where copies of them would enlarge the module that a phone downloads.

mod cell;
mod color;
mod edges;
mod evidence;
mod face;
mod geometry;
mod grid;
mod junctions;
mod lattice;
mod light;
mod numbers;
mod patches;
mod picture;
mod reading;
mod search;
mod surroundings;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod verdict;

pub use light::{BadLight, bad_light};
pub use picture::Picture;

use geometry::Perspective;
use grid::Grid;
use picture::Pyramid;
use std::ops::RangeInclusive;

/// As a camera gives it, in sRGB.
pub type Rgb = [u8; 3];

/// In pixels, from the picture's top left.
pub type Point = [f32; 2];

/// The cubes whose faces can be found.
pub const SIZES: RangeInclusive<usize> = 2..=7;

/// A face, as it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// Stickers along one edge.
    pub size: usize,
    /// The face's own corners, clockwise from the top left.
    pub corners: [Point; 4],
    /// Row by row.
    pub colors: Vec<Rgb>,
    /// How many times wider the outer rows are than the others, as on many big cubes.
    pub rim: f32,
}

impl Sighting {
    /// The corners of the sticker that `colors[index]` was read from, clockwise from the top left.
    pub fn cell(&self, index: usize) -> [Point; 4] {
        let grid = Grid { size: self.size, rim: self.rim };
        let view = Perspective::onto(grid.outline(), self.corners.map(Into::into));
        view.corners(grid.cell(index)).map(Into::into)
    }
}

/// The most frontal whole face in the picture. Told the cube's `size`, it finds no other, and needs less evidence.
pub fn find_face(picture: Picture, size: Option<usize>) -> Option<Sighting> {
    let pyramid = Pyramid::of(picture)?;
    let face = search::best_face(&pyramid, size)?.steadied(&pyramid);
    let view = face.upright();
    Some(Sighting {
        size: face.grid.size,
        corners: view.corners(face.grid.whole()).map(|corner| pyramid.in_picture(corner)),
        colors: (0..face.cells.len())
            .map(|index| reading::color(&pyramid, view.tile(face.grid.cell(index)), face.inset))
            .collect(),
        rim: face.grid.rim,
    })
}

#[cfg(test)]
mod tests;
