//! The ways to lay a cube's surface flat. The cube is three units wide, and y runs down the picture.

use crate::player::{Lens, Point, Scene};
use puzzle::Puzzle;
use puzzle::cube::{Face, Vector};

/// From the middle of one face of the net to the next.
const NET_STEP: f32 = 3.2;
/// How far the sides of a layer stand out round it, at most.
const RING: f32 = 0.38;
const MARGIN: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub enum Projection {
    /// The U or D layer from above, ringed by its sides. The cube over D is as if of glass.
    Layer(Face),
    Net,
    Solid(Lens),
}

/// The width of a piece, and of the ring round a layer.
fn piece_and_ring(puzzle: Puzzle) -> (f32, f32) {
    let piece = 3.0 / puzzle.width() as f32;
    (piece, piece.min(RING))
}

impl Projection {
    pub(super) fn size(self, puzzle: Puzzle) -> [f32; 2] {
        match self {
            Self::Layer(_) => [3.0 + 2.0 * piece_and_ring(puzzle).1 + MARGIN; 2],
            Self::Net => [4.0 * NET_STEP, 3.0 * NET_STEP],
            Self::Solid(_) => [2.0 * Scene::radius(false); 2],
        }
    }

    pub(super) fn shows(self, face: Face) -> bool {
        match self {
            Self::Layer(layer) => face != layer.opposite(),
            Self::Net => true,
            Self::Solid(lens) => lens.sees(face) > 0.0,
        }
    }

    pub(super) fn shows_piece(self, puzzle: Puzzle, piece: Vector) -> bool {
        !matches!(self, Self::Layer(layer) if puzzle.depth(piece, layer) > 0)
    }

    /// Where a point of a face lies, from the middle of the picture.
    pub(super) fn flatten(self, puzzle: Puzzle, face: Face, point: Point) -> [f32; 2] {
        let along = |towards: Face| point.dot(towards.normal().into());
        match self {
            Self::Layer(layer) => {
                let (piece, ring) = piece_and_ring(puzzle);
                let out = ((1.5 - along(layer)) / piece).min(1.0) * ring;
                let Point([x, _, z]) = point + Point::from(face.normal()) * out;
                [x, z]
            }
            Self::Net => {
                let (right, below) = face.right_and_below();
                let (column, row) = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)][face.index()];
                let from_middle = |step: u8, middle| (f32::from(step) - middle) * NET_STEP;
                [from_middle(column, 1.5) + along(right), from_middle(row, 1.0) + along(below)]
            }
            Self::Solid(lens) => {
                let [x, y] = lens.project(point);
                [x, -y].map(|part| part * Scene::radius(false))
            }
        }
    }
}
