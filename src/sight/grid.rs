//! Where the stickers lie in a face's own plane. The origin is its middle, and the unit an inner row's width.

use crate::geometry::{Tile, Vector, vector};

#[derive(Clone, Copy)]
pub struct Grid {
    pub size: usize,
    /// The width of the outer rows.
    pub rim: f32,
}

impl Grid {
    pub fn cell(self, index: usize) -> Tile {
        let ((x, width), (y, height)) = (self.row(index % self.size), self.row(index / self.size));
        Tile::upright(vector(x, y), width, height)
    }

    /// A row's middle and width.
    fn row(self, index: usize) -> (f32, f32) {
        let middle = index as f32 - (self.size - 1) as f32 / 2.0;
        if index == 0 || index == self.size - 1 {
            (middle + ((self.rim - 1.0) / 2.0) * middle.signum(), self.rim)
        } else {
            (middle, 1.0)
        }
    }

    pub fn whole(self) -> Tile {
        let width = self.size as f32 + 2.0 * (self.rim - 1.0);
        Tile::upright(Vector::default(), width, width)
    }

    pub fn outline(self) -> [Vector; 4] {
        self.whole().corners()
    }

    /// The cells along one side, counted as `DIRECTIONS` are.
    pub fn border(self, side: usize) -> impl Iterator<Item = usize> {
        let size = self.size;
        let (first, stride) = [(size - 1, size), (size * (size - 1), 1), (0, size), (0, 1)][side];
        (0..size).map(move |step| first + step * stride)
    }
}
