//! Flat drawing over the 3D cube: the arrow for the next move, and letters and outlines on the stickers.

use super::space::Point;
use super::{Lens, Scene};
use crate::picture::Drawing;
use puzzle::Text;
use puzzle::cube::{Face, Rotation};
use puzzle::geometry::WrittenMove;
use puzzle::mask::Mask;
use serde::Serialize;
use ts_rs::TS;

/// How far a barb reaches back and aside, and the gap between two heads, in the cube's units.
const BARB: f32 = 0.36;
const HEAD_GAP: f32 = 0.5;

/// Thin arrows can lie this close together, which is a layer of the 7x7x7.
const CLOSEST: f32 = 0.42;
const THIN: f32 = 0.5;

#[derive(Debug, Default, Serialize, TS)]
pub struct Overlay {
    /// Lines through points of the picture: the shaft from its tail, then a head for each quarter turn.
    pub arrow: Vec<Vec<[f32; 2]>>,
    /// The arrow's thickness, as a share of the usual.
    pub weight: f32,
    /// Where to say that the arrow is a half turn's.
    pub twice: Option<[f32; 2]>,
    pub letters: Vec<Letter>,
    pub outlines: Vec<Frame>,
    /// The arrows between pieces, in a square as wide as the picture's shorter side.
    pub arrows: Drawing,
}

/// A sticker's middle, and the middles of its right and bottom edges.
type Frame = [[f32; 2]; 3];

#[derive(Debug, Serialize, TS)]
pub struct Letter {
    pub letter: Text,
    pub frame: Frame,
}

impl Overlay {
    /// A rotation has one at each end, since one between them would look like a slice's. Likewise a
    /// big cube's wide turn has a thin one on each layer, or on the outermost two if those are fine.
    pub fn add_arrow(&mut self, scene: &Scene, next: WrittenMove) {
        let puzzle = scene.cube.puzzle();
        let Some(layers) = puzzle.layers(next) else { return };
        let middle = 1.5 - (layers.start + layers.end) as f32 * scene.half();
        let reach = (layers.len() - 1) as f32 * scene.half();
        let (first, gap, count, weight) = if layers.len() == puzzle.width() {
            (-1.1, 2.2, 2, 1.0)
        } else if !puzzle.is_big() || 2.0 * reach < CLOSEST {
            (middle, 0.0, 1, 1.0)
        } else if 2.0 * scene.half() < CLOSEST {
            (middle - reach, 2.0 * reach, 2, THIN)
        } else {
            (middle - reach, 2.0 * scene.half(), layers.len(), THIN)
        };
        self.weight = weight;
        for arrow in 0..count {
            self.add_arrow_at(&scene.lens, next, first + arrow as f32 * gap);
        }
    }

    /// It runs along the rim at that height, over each side that can be seen.
    fn add_arrow_at(&mut self, lens: &Lens, next: WrittenMove, height: f32) {
        let quarter = Rotation::about(next.face, next.quarters.signum());
        let is_seen = |side: Face| side.axis() != next.face.axis() && lens.sees(side) > 1.0;
        let Some(first) = Face::ALL
            .into_iter()
            .find(|&side| is_seen(side) && !is_seen(quarter.inverse().carry(side)))
        else {
            return;
        };
        let at = |side: Face, distance: f32| {
            let [axis, out, onward] =
                [next.face, side, quarter.carry(side)].map(|face| Point::from(face.normal()));
            lens.project(axis * height + out * 1.5 + onward * distance)
        };
        let last = Some(quarter.carry(first)).filter(|&second| is_seen(second)).unwrap_or(first);
        let (tail, tip) = (at(first, -1.0), at(last, 1.1));
        let bend = if last == first { tail } else { at(first, 1.5) };
        self.arrow.push(vec![tail, bend, tip]);
        // Heads face the viewer: lying on a side that is seen aslant, they would be slivers.
        let [dx, dy] = [tip[0] - bend[0], tip[1] - bend[1]];
        let scale = self.weight * lens.zoom / Lens::DISTANCE / (dx * dx + dy * dy).sqrt();
        let behind = |back: f32, aside: f32| {
            [tip[0] - (dx * back + dy * aside) * scale, tip[1] - (dy * back - dx * aside) * scale]
        };
        for head in 0..next.quarters.abs() {
            let back = f32::from(head) * HEAD_GAP;
            let barb = |aside| behind(back + BARB, aside);
            self.arrow.push(vec![barb(BARB), behind(back, 0.0), barb(-BARB)]);
        }
        self.twice = (next.quarters.abs() == 2).then_some(tail);
    }

    pub fn add_letters(&mut self, scene: &Scene, letter_of: impl Fn(usize) -> Option<Text>) {
        for (place, frame) in frames(scene) {
            self.letters
                .extend(letter_of(scene.cube.at(place)).map(|letter| Letter { letter, frame }));
        }
    }

    pub fn add_outlines(&mut self, scene: &Scene, places: &Mask) {
        for (place, frame) in frames(scene) {
            self.outlines.extend(places.has(place).then_some(frame));
        }
    }
}

/// Each place that can be seen.
fn frames(scene: &Scene) -> Vec<(usize, Frame)> {
    let (puzzle, half) = (scene.cube.puzzle(), scene.half());
    let framed = |place| {
        let (face, middle) = (puzzle.face(place), Point::from(puzzle.piece(place)) * half);
        let (right, below) = face.right_and_below();
        let [out, right, below] =
            [face, right, below].map(|face| Point::from(face.normal()) * half);
        (place, [out, out + right, out + below].map(|offset| scene.lens.project(middle + offset)))
    };
    puzzle
        .stickers()
        .filter(|&place| scene.lens.sees(puzzle.face(place)) > 0.5)
        .map(framed)
        .collect()
}
