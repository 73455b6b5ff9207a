//! All the wings and centres of a cube side by side, so that a layer is quick to turn or to try.

use crate::Cube;
use crate::track::{PLACES, Track};
use crate::twist::Twist;
use puzzle::Puzzle;
use puzzle::geometry::Orbit;
use std::array::from_fn;

/// No two wings are alike, so one costs about twice a centre's moves.
const WING_WORTH: i32 = 2;

/// Four places, of which a quarter turn passes each one's piece to the next.
type Ring = [u16; 4];

#[derive(Default)]
pub struct Layer {
    centers: Vec<Ring>,
    wings: Vec<Ring>,
}

/// By axis, from U, R or F.
pub fn layers(puzzle: Puzzle) -> [Vec<Layer>; 3] {
    let mut layers = from_fn(|_| Vec::from_iter((0..puzzle.width()).map(|_| Layer::default())));
    for (first, orbit) in (0..).step_by(PLACES).zip(puzzle.orbits()) {
        let track = Track::of(puzzle, orbit);
        for (axis, layers) in layers.iter_mut().enumerate() {
            let whole = Twist::of_layers(axis, u64::MAX, 1);
            let next = track.action(whole).0.map(usize::from);
            let rings = (0..PLACES).map(|at| [at, next[at], next[next[at]], next[next[next[at]]]]);
            for ring in rings.filter(|ring| ring.iter().all(|&place| ring[0] <= place)) {
                let layer = &mut layers[puzzle.depth(track.piece(ring[0]), whole.face())];
                let rings = match orbit {
                    Orbit::Wings { .. } => &mut layer.wings,
                    Orbit::Centers { .. } => &mut layer.centers,
                };
                rings.push(ring.map(|place| first + place as u16));
            }
        }
    }
    layers
}

/// What [`Track::read`] gives of each orbit in turn.
#[derive(Clone)]
pub struct Pieces(Vec<u8>);

impl Pieces {
    pub fn of(cube: &Cube) -> Self {
        let puzzle = cube.puzzle();
        Self(puzzle.orbits().flat_map(|orbit| Track::of(puzzle, orbit).read(cube)).collect())
    }

    fn on(&self, ring: &Ring) -> u32 {
        u32::from_le_bytes(ring.map(|place| self.0[usize::from(place)]))
    }

    pub fn turn(&mut self, layer: &Layer, quarters: u8) {
        if quarters == 0 {
            return;
        }
        for ring in layer.centers.iter().chain(&layer.wings) {
            let turned = self.on(ring).rotate_left(8 * u32::from(quarters)).to_le_bytes();
            ring.iter().zip(turned).for_each(|(&place, label)| self.0[usize::from(place)] = label);
        }
    }

    /// For each count of quarter turns, the worth of the layer's pieces that then match `goal`'s.
    pub fn worths(&self, layer: &Layer, goal: &Self) -> [i32; 4] {
        const HIGH_BITS: u32 = 0x8080_8080;
        let mut worths = [0; 4];
        for (rings, each) in [(&layer.centers, 1), (&layer.wings, WING_WORTH)] {
            for (own, due) in rings.iter().map(|ring| (self.on(ring), goal.on(ring))) {
                for (worth, quarters) in worths.iter_mut().zip(0..) {
                    // Labels are small, so a byte keeps its high bit only if the two are alike.
                    let alike = (HIGH_BITS - (own.rotate_left(8 * quarters) ^ due)) & HIGH_BITS;
                    *worth += each * alike.count_ones() as i32;
                }
            }
        }
        worths
    }
}
