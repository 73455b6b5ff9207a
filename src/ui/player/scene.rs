//! The cube as tiles in the viewer's space: one for each side of each cubelet.

use super::space::Point;
use super::{Lens, Marks};
use puzzle::cube::{Cubelet, Face, Move, Size, Sticker};
use std::f32::consts::FRAC_PI_2;

/// How far the mirror images of hidden faces float from the middle of the cube.
const HINT_DISTANCE: f32 = 3.5;

/// The colour of each mark, as 0xRRGGBB.
pub type Looks = [u32; 54];

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// The middle of the cubelet, and half its width to the tile's right and top.
    pub middle: [f32; 3],
    pub right: [f32; 3],
    pub up: [f32; 3],
    pub sticker: Option<u32>,
    /// A sticker with no cubelet under it.
    pub is_hint: bool,
}

pub struct Scene<'a> {
    pub cube: Marks,
    pub looks: &'a Looks,
    pub turning: Option<(Move, f32)>,
    pub lens: Lens,
    pub hints: bool,
}

/// A cubelet's middle, and half its width.
pub(super) fn extent(place: Cubelet, size: Size) -> (Point, f32) {
    let half = 1.5 / size.width() as f32;
    (Point::from(place.home()) * (1.5 - half), half)
}

impl Scene<'_> {
    /// The sphere that holds all that is drawn.
    pub const fn radius(hints: bool) -> f32 {
        if hints { 3.9 } else { 2.62 }
    }

    /// Stickers come first, so that the depth test spares most of the work of the sides behind them.
    pub fn tiles(&self) -> Vec<Tile> {
        let size = self.cube.size();
        let (mut outer, mut inner) = (Vec::new(), Vec::new());
        for place in size.cubelets() {
            let (middle, half) = extent(place, size);
            let turning = self.turning.filter(|(turning, _)| turning.takes(place.home()));
            let seen = |point: Point| {
                let turn = |(turning, done): (Move, f32)| {
                    point.turned(
                        turning.face.normal().into(),
                        -FRAC_PI_2 * f32::from(turning.quarters) * done,
                    )
                };
                self.lens.view(turning.map_or(point, turn)).0
            };
            for face in Face::ALL {
                let (right, below) = face.right_and_below();
                let [normal, right, below] =
                    [face, right, below].map(|face| Point::from(face.normal()));
                let sticker = place
                    .is_on(face)
                    .then(|| self.looks[usize::from(self.cube[Sticker::on(place, face)])]);
                let tile = Tile {
                    middle: seen(middle),
                    right: seen(right * half),
                    up: seen(below * -half),
                    sticker,
                    is_hint: false,
                };
                if sticker.is_none() {
                    inner.push(tile);
                    continue;
                }
                outer.push(tile);
                if self.hints {
                    // Facing the cube, it is culled exactly when its own sticker can be seen.
                    let middle = seen(middle + normal * (HINT_DISTANCE - 1.5 + 2.0 * half));
                    inner.push(Tile { middle, right: seen(right * -half), is_hint: true, ..tile });
                }
            }
        }
        outer.append(&mut inner);
        outer
    }
}
