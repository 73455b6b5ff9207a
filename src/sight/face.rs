//! A grid that has been fitted to the edges of its stickers.

use crate::cell::Cell;
use crate::geometry::{DIRECTIONS, Fit, Perspective, Tile, Vector, vector};
use crate::grid::Grid;
use crate::numbers::{average, greatest, median};
use crate::picture::Pyramid;

/// For each round of fitting: how far an edge may be from its place, and by how much the rim may change, in cells.
const ROUNDS: [(f32, f32); 3] = [(0.08, 0.24), (0.05, 0.14), (0.035, 0.06)];

/// How far an edge may be from its place on a fitted face. Layers are seldom quite in line.
pub const TOLERANCE: f32 = 0.04;

/// A face whose cells are less like stickers than this, after a round of fitting, is given up.
const HOPELESS: f32 = 0.4;

/// In cells: spread over the step by which an edge is sought.
const NUDGES: [f32; 4] = [-0.015, -0.005, 0.005, 0.015];

/// A sticker's width is counted in these parts of a cell, to fit in a byte.
const WIDTH_STEPS: f32 = 200.0;

/// Roughly where a face may be.
#[derive(Clone, Copy)]
pub struct Outline {
    pub size: usize,
    /// Clockwise.
    pub corners: [Vector; 4],
}

impl Outline {
    /// Near enough that both would be fitted to the same edges.
    pub fn is_near(&self, other: &Self) -> bool {
        let near = 0.1 * (self.corners[0] - self.corners[2]).length() / self.size as f32;
        let is_shared =
            |&corner: &Vector| other.corners.iter().any(|&other| (corner - other).reach() < near);
        self.size == other.size && self.corners.iter().all(is_shared)
    }
}

pub struct Face {
    pub grid: Grid,
    pub view: Perspective,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// How far the stickers stop short of their cells' sides, in cells.
    pub inset: f32,
    /// From 0 to 1, how like stickers its cells are.
    pub likeness: f32,
}

/// The edge of a sticker, as it was seen.
struct Mark {
    cell: usize,
    /// In the cell's own coordinates.
    due: Vector,
    seen: Vector,
    normal: Vector,
    weight: f32,
}

impl Face {
    /// The cells that fitting one examines, at most.
    pub fn cost(size: usize) -> usize {
        size * size * (1 + ROUNDS.len())
    }

    /// There is none if it is hopeless, or a sticker's centre is off the picture.
    pub fn fit(pyramid: &Pyramid, Outline { size, corners }: Outline) -> Option<Self> {
        let grid = Grid { size, rim: 1.0 };
        let mut face = Self::examine(pyramid, grid, Perspective::onto(grid.outline(), corners))?;
        for (tolerance, rim_step) in ROUNDS {
            let (grid, view) = face.refitted(tolerance, rim_step);
            face = Self::examine(pyramid, grid, view).filter(|face| face.likeness > HOPELESS)?;
        }
        Some(face)
    }

    /// The mean of a few more fits. Each one errs by where its samples happen to fall, so each is nudged differently.
    pub fn steadied(self, pyramid: &Pyramid) -> Self {
        let mut corners = [Vector::default(); 4];
        for &nudge in &NUDGES {
            let outline = Tile { center: vector(nudge, nudge), ..self.grid.whole() }.corners();
            let nudged =
                Self::examine(pyramid, self.grid, Perspective::onto(outline, self.corners()));
            let view = nudged.map_or(self.view, |face| face.refitted(TOLERANCE, 0.0).1);
            for (mean, corner) in corners.iter_mut().zip(view.corners(self.grid.whole())) {
                *mean = *mean + corner * (NUDGES.len() as f32).recip();
            }
        }
        Self { view: Perspective::onto(self.grid.outline(), corners), ..self }
    }

    fn examine(pyramid: &Pyramid, grid: Grid, view: Perspective) -> Option<Self> {
        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        for index in 0..grid.size * grid.size {
            let cell = Cell::examine(pyramid, view.tile(grid.cell(index)))?;
            for (one, other) in cell.sides.iter().zip(&cell.sides[2..]) {
                if one.clarity.min(other.clarity) > 0.5 {
                    // A white sticker may be lost in a white body, so colours have more say.
                    let votes = if cell.is_pale { 1 } else { 4 };
                    widths.extend(std::iter::repeat_n(
                        ((one.distance + other.distance) * WIDTH_STEPS) as u8,
                        votes,
                    ));
                }
            }
            cells.push(cell);
        }
        let inset = (1.0 - f32::from(median(&widths)) / WIDTH_STEPS).max(0.0) / 2.0;
        let likeness = average(cells.len(), &|index| cells[index].likeness(inset, TOLERANCE));
        Some(Self { grid, view, cells, inset, likeness })
    }

    #[inline(never)]
    fn refitted(&self, tolerance: f32, rim_step: f32) -> (Grid, Perspective) {
        let mut marks = Vec::new();
        for (index, cell) in self.cells.iter().enumerate() {
            for (side, direction) in DIRECTIONS.into_iter().enumerate() {
                let along = cell.tile.step(direction.turned());
                marks.push(Mark {
                    cell: index,
                    due: direction * cell.due(side, self.inset),
                    seen: cell.tile.at(direction * cell.sides[side].distance),
                    normal: along.turned() * along.length().recip(),
                    weight: cell.support(side, self.inset, tolerance),
                });
            }
        }
        let (mut best, mut least) = ((self.grid, self.view), f32::INFINITY);
        let rims = [self.grid.rim, self.grid.rim + rim_step, (self.grid.rim - rim_step).max(1.0)];
        // Up to the 3x3x3, all rows are alike.
        for &rim in &rims[..if self.grid.size > 3 && rim_step > 0.0 { 3 } else { 1 }] {
            let grid = Grid { rim, ..self.grid };
            let place = |mark: &Mark| grid.cell(mark.cell).at(mark.due);
            // The old corners hold a side that shows no edge.
            let mut fit = Fit::default();
            for (from, to) in grid.outline().into_iter().zip(self.corners()) {
                fit.point(from, to, Fit::HINT);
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

    #[inline(never)]
    pub fn corners(&self) -> [Vector; 4] {
        self.view.corners(self.grid.whole())
    }

    #[inline(never)]
    pub fn tile(&self) -> Tile {
        self.view.tile(self.grid.whole())
    }

    /// From its middle, in its own widths.
    #[inline(never)]
    pub fn distance(&self, position: Vector) -> f32 {
        self.tile().locate(position).reach()
    }

    /// Its perspective, turned by the quarters that bring its rows nearest to level.
    pub fn upright(&self) -> Perspective {
        let (tile, corners) = (self.tile(), self.corners());
        let uprightness =
            DIRECTIONS.map(|direction| tile.step(direction).x + tile.step(direction.turned()).y);
        let turns = greatest(&uprightness).unwrap_or(0);
        Perspective::onto(
            self.grid.outline(),
            std::array::from_fn(|corner| corners[(corner + turns) % 4]),
        )
    }
}
