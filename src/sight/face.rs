//! A grid that has been fitted to the edges of its stickers.

use crate::cell::{Cell, ranked};
use crate::geometry::{DIRECTIONS, Fit, Perspective, Tile, Vector};
use crate::grid::Grid;
use crate::picture::Pyramid;

/// How far an edge may be from its place, in cells, in each round of fitting.
const TOLERANCES: [f32; 3] = [0.08, 0.05, 0.035];

/// The widths of the outer rows that are tried, from the 4x4x4 up.
const RIMS: [f32; 8] = [1.0, 1.06, 1.12, 1.18, 1.25, 1.33, 1.42, 1.52];

pub struct Face {
    pub grid: Grid,
    pub view: Perspective,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// How far the stickers stop short of their cells' sides, in cells.
    pub inset: f32,
}

/// The edge of a sticker, as it was seen.
struct Mark {
    cell: usize,
    direction: Vector,
    seen: Vector,
    normal: Vector,
    weight: f32,
}

impl Face {
    /// There is none if a sticker's centre is off the picture.
    pub fn fit(pyramid: &Pyramid, size: usize, corners: [Vector; 4]) -> Option<Self> {
        let grid = Grid { size, rim: 1.0 };
        let mut face = Self::examine(pyramid, grid, Perspective::onto(grid.outline(), corners))?;
        for tolerance in TOLERANCES {
            let (grid, view) = face.refitted(tolerance);
            face = Self::examine(pyramid, grid, view)?;
        }
        Some(face)
    }

    fn examine(pyramid: &Pyramid, grid: Grid, view: Perspective) -> Option<Self> {
        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        for index in 0..grid.size * grid.size {
            let cell = Cell::examine(pyramid, view.tile(grid.cell(index)))?;
            for (one, other) in cell.sides.iter().zip(&cell.sides[2..]) {
                if one.clarity.min(other.clarity) > 0.5 {
                    widths.push(((one.distance + other.distance) * 200.0) as u8);
                }
            }
            cells.push(cell);
        }
        let inset = (1.0 - f32::from(ranked(&widths, widths.len() / 2)) / 200.0).max(0.0) / 2.0;
        Some(Self { grid, view, cells, inset })
    }

    fn refitted(&self, tolerance: f32) -> (Grid, Perspective) {
        let mut marks = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            for (side, direction) in cell.sides.iter().zip(DIRECTIONS) {
                let along = cell.tile.step(direction.turned());
                marks.push(Mark {
                    cell: index,
                    direction,
                    seen: cell.tile.at(direction * side.distance),
                    normal: along.turned() * along.length().recip(),
                    weight: side.support(self.inset, tolerance),
                });
            }
        }
        let (mut best, mut least) = ((self.grid, self.view), f32::INFINITY);
        for &rim in if self.grid.size > 3 { &RIMS[..] } else { &RIMS[..1] } {
            let grid = Grid { rim, ..self.grid };
            let place = |mark: &Mark| grid.cell(mark.cell).at(mark.direction * (0.5 - self.inset));
            // The old corners hold a side that shows no edge.
            let mut fit = Fit::default();
            for (from, to) in grid.outline().into_iter().zip(self.corners()) {
                fit.point(from, to, 0.03);
            }
            for mark in &marks {
                fit.line(place(mark), mark.seen, mark.normal, mark.weight);
            }
            let view = fit.solve();
            let miss = |mark: &Mark| {
                mark.weight * mark.normal.dot(view.project(place(mark)) - mark.seen).abs()
            };
            let error = marks.iter().map(miss).sum();
            if error < least {
                (best, least) = ((grid, view), error);
            }
        }
        best
    }

    pub fn corners(&self) -> [Vector; 4] {
        self.grid.outline().map(|corner| self.view.project(corner))
    }

    pub fn tile(&self) -> Tile {
        self.view.tile(self.grid.whole())
    }

    /// Its perspective, turned by the quarters that bring its rows nearest to level.
    pub fn upright(&self) -> Perspective {
        let (tile, mut corners) = (self.tile(), self.corners());
        let rightwards =
            |direction: Vector| tile.step(direction).x + tile.step(direction.turned()).y;
        let turns =
            (0..4).max_by(|&a, &b| rightwards(DIRECTIONS[a]).total_cmp(&rightwards(DIRECTIONS[b])));
        corners = std::array::from_fn(|corner| corners[(corner + turns.unwrap_or(0)) % 4]);
        Perspective::onto(self.grid.outline(), corners)
    }
}
