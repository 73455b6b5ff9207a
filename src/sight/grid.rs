//! Where the stickers lie in a face's own plane. The origin is its middle, and the unit an inner row's width.

use crate::geometry::{Tile, Vector, vector};

#[derive(Clone, Copy)]
pub struct Grid {
    pub size: usize,
    /// The width of the outer rows.
    pub rim: f32,
}

impl Grid {
    #[inline(never)]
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

    /// One of the cells along a side, where sides are counted as `DIRECTIONS` are.
    pub fn border(self, side: usize, step: usize) -> usize {
        let size = self.size;
        let (first, stride) = [(size - 1, size), (size * (size - 1), 1), (0, size), (0, 1)][side];
        first + step * stride
    }

    pub fn is_on_border(self, index: usize, side: usize) -> bool {
        let step = if side.is_multiple_of(2) { index / self.size } else { index % self.size };
        self.border(side, step) == index
    }

    /// The number of points where four cells meet.
    pub fn junctions(self) -> usize {
        (self.size - 1) * (self.size - 1)
    }

    /// The cells that meet at one, clockwise from the top left.
    pub fn around(self, junction: usize) -> [usize; 4] {
        let first = junction + junction / (self.size - 1);
        [first, first + 1, first + self.size + 1, first + self.size]
    }
}
