//! Flat drawing over the 3D cube: the arrow for the next move, and letters on the stickers.

use super::Scene;
use super::scene::extent;
use super::space::Point;
use crate::cube::{Face, Layers, Move, Size};
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct Overlay {
    /// Points of the picture: one line from the tail to the tip, and out to each barb.
    pub arrow: Vec<[f32; 2]>,
    pub letters: Vec<Letter>,
}

#[derive(Debug, Serialize)]
pub struct Letter {
    pub letter: char,
    /// The sticker's middle, and the middles of its right and bottom edges.
    pub frame: [[f32; 2]; 3],
}

impl Overlay {
    /// The arrow runs along the turning layer's rim, over each side that can be seen.
    pub fn add_arrow(&mut self, scene: &Scene, next: Move) {
        let lens = &scene.lens;
        let height = match (next.layers, scene.cube.size()) {
            (Layers::Slice | Layers::Whole, _) => 0.0,
            (Layers::Outer | Layers::Wide, Size::Two) => 0.75,
            (Layers::Outer, Size::Three) => 1.0,
            (Layers::Wide, Size::Three) => 0.5,
        };
        let quarter = Move { quarters: next.quarters.signum(), ..next }.rotation();
        let is_seen = |side: Face| side.axis() != next.face.axis() && lens.sees(side) > 1.0;
        let Some(first) = Face::ALL
            .into_iter()
            .find(|&side| is_seen(side) && !is_seen(quarter.inverse().carry(side)))
        else {
            return;
        };
        let at = |side: Face, distance: f32, aside: f32| {
            let [axis, out, onward] =
                [next.face, side, quarter.carry(side)].map(|face| Point::from(face.normal()));
            lens.project(axis * (height + aside) + out * 1.5 + onward * distance)
        };
        self.arrow = vec![at(first, -1.0, 0.0)];
        let last = Some(quarter.carry(first)).filter(|&second| is_seen(second)).unwrap_or(first);
        self.arrow.extend((last != first).then(|| at(first, 1.5, 0.0)));
        let tip = at(last, 1.1, 0.0);
        self.arrow.extend([tip, at(last, 0.6, 0.36), tip, at(last, 0.6, -0.36)]);
    }

    pub fn add_letters(&mut self, scene: &Scene, letter_of: impl Fn(u8) -> Option<char>) {
        let size = scene.cube.size();
        for sticker in size.stickers().filter(|sticker| scene.lens.sees(sticker.face()) > 0.5) {
            let (middle, half) = extent(sticker.place(), size);
            let (right, below) = sticker.face().right_and_below();
            let [out, right, below] =
                [sticker.face(), right, below].map(|face| Point::from(face.normal()) * half);
            let frame =
                [out, out + right, out + below].map(|offset| scene.lens.project(middle + offset));
            self.letters
                .extend(letter_of(scene.cube[sticker]).map(|letter| Letter { letter, frame }));
        }
    }
}
