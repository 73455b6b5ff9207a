//! The cube as tiles in the viewer's space. A turn cuts it into blocks, and only their surfaces are drawn.

use super::Lens;
use super::space::Point;
use crate::picture::{PLASTIC, SCREEN_GREY, UNKNOWN};
use puzzle::cube::Face;
use puzzle::geometry::{Arrangement, WrittenMove};
use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

/// The mirror images of hidden faces are small, and float just clear of the cube's outline.
const HINT_SCALE: f32 = 0.5;
const HINT_DISTANCE: f32 = 2.85;
/// How far a block's core lies under its surface, in halves of a piece's width.
const CORE_DEPTH: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// One side of a piece, with rounded edges.
    Side,
    /// Flat, and seen in the grooves between pieces.
    Core,
    /// A sticker with no piece under it.
    Hint,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// Its middle, and from there to its right and top edges.
    pub middle: [f32; 3],
    pub right: [f32; 3],
    pub up: [f32; 3],
    pub sticker: Option<u32>,
    pub shape: Shape,
}

pub struct Scene<'a> {
    pub cube: &'a Arrangement,
    /// Each sticker's colour, as 0xRRGGBB.
    pub colors: &'a [u32],
    pub turning: Option<(WrittenMove, f32)>,
    pub lens: Lens,
    pub hints: bool,
}

/// Layers that move as one.
struct Block {
    face: Face,
    depths: Range<usize>,
    radians: f32,
}

impl Scene<'_> {
    /// The sphere that holds all that is drawn.
    pub const fn radius(hints: bool) -> f32 {
        if hints { 3.25 } else { 2.62 }
    }

    /// Half the width of a piece.
    pub(super) fn half(&self) -> f32 {
        1.5 / self.cube.puzzle().width() as f32
    }

    /// Hints come last, since they are translucent.
    pub fn tiles(&self) -> Vec<Tile> {
        let (puzzle, width) = (self.cube.puzzle(), self.cube.puzzle().width());
        let cut = |(next, done): (WrittenMove, f32)| {
            let depths = puzzle.layers(next).filter(|depths| !depths.is_empty())?;
            Some((next.face, depths, -FRAC_PI_2 * f32::from(next.quarters) * done))
        };
        let (face, turning, radians) = self.turning.and_then(cut).unwrap_or((Face::U, 0..0, 0.0));
        let (mut tiles, mut hints) = (Vec::new(), Vec::new());
        let (before, beyond) = (0..turning.start, turning.end..width);
        for (depths, radians) in [(before, 0.0), (turning, radians), (beyond, 0.0)] {
            let block = Block { face, depths, radians };
            for side in Face::ALL.into_iter().filter(|_| !block.depths.is_empty()) {
                self.add_side(&block, side, &mut tiles, &mut hints);
            }
        }
        tiles.append(&mut hints);
        tiles
    }

    /// One side of a block: stickers where that is the cube's surface, and else a cap for the cut.
    fn add_side(&self, block: &Block, side: Face, tiles: &mut Vec<Tile>, hints: &mut Vec<Tile>) {
        let (puzzle, half) = (self.cube.puzzle(), self.half());
        let width = puzzle.width();
        let (right, below) = side.right_and_below();
        let [columns, rows, depths] =
            [right.opposite(), below.opposite(), side].map(|from| match from {
                _ if from == block.face => block.depths.clone(),
                _ if from == block.face.opposite() => {
                    width - block.depths.end..width - block.depths.start
                }
                _ => 0..width,
            });
        let [right, below, out] = [right, below, side].map(|towards| {
            let turned =
                Point::from(towards.normal()).turned(block.face.normal().into(), block.radians);
            self.lens.view(turned) * half
        });
        // From the middle of the cube to the middle of some layers, in halves of a piece.
        let offset = |layers: &Range<usize>| (layers.start + layers.end) as f32 - width as f32;
        let above = |rows: &Range<usize>, columns: &Range<usize>, height: f32| {
            (right * offset(columns) + below * offset(rows) + out * height).0
        };
        let height = width as f32 - 2.0 * depths.start as f32;
        let aside = Point([out.0[0], out.0[1], 0.0]);
        let mirror = aside * (HINT_DISTANCE / aside.dot(aside).sqrt().max(0.3 * half))
            - Point([0.0, 0.0, 1.0]);
        for row in rows.clone() {
            for column in columns.clone() {
                let at = |height| above(&(row..row + 1), &(column..column + 1), height);
                let sticker = (depths.start == 0)
                    .then(|| self.colors[self.cube.at(puzzle.sticker(side, row, column))]);
                let tile = Tile {
                    middle: at(height),
                    right: right.0,
                    up: (-below).0,
                    sticker,
                    shape: Shape::Side,
                };
                tiles.push(tile);
                let is_blank = |rgb| [PLASTIC, SCREEN_GREY, UNKNOWN].contains(&rgb);
                if self.hints && !sticker.is_none_or(is_blank) {
                    // Facing the cube, it is culled when its own sticker is in plain view.
                    let middle = (mirror + Point(at(0.0)) * HINT_SCALE).0;
                    let [right, up] = [right, below].map(|edge| (edge * -HINT_SCALE).0);
                    hints.push(Tile { middle, right, up, sticker, shape: Shape::Hint });
                }
            }
        }
        tiles.push(Tile {
            middle: above(&rows, &columns, height - CORE_DEPTH),
            right: (right * (columns.len() as f32 - CORE_DEPTH)).0,
            up: (-below * (rows.len() as f32 - CORE_DEPTH)).0,
            sticker: None,
            shape: Shape::Core,
        });
    }
}
