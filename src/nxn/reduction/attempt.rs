//! A cube partway through its reduction, held and named as the next phase wants it.

use crate::Cube;
use crate::shuffle::{Shuffle, renamed};
use crate::twist::Twist;
use puzzle::cube::Rotation;
use std::rc::Rc;

#[derive(Clone)]
pub struct Attempt {
    pub cube: Cube,
    /// From how it is held now to how it was given.
    back: Rotation,
    pub length: usize,
    last_leg: Option<Rc<Leg>>,
}

/// The turns of one phase, on the cube as it was given.
struct Leg {
    stage: &'static str,
    twists: Vec<Twist>,
    earlier: Option<Rc<Leg>>,
}

/// A way to hold a cube and to name its colours.
pub struct Hold {
    rotation: Rotation,
    shuffle: Shuffle,
    naming: Rotation,
}

impl Hold {
    pub fn new(cube: &Cube, rotation: Rotation, naming: Rotation) -> Self {
        Self { rotation, shuffle: Shuffle::of_rotation(cube.puzzle(), rotation), naming }
    }
}

impl Attempt {
    pub fn new(cube: Cube) -> Self {
        Self { cube, back: Rotation::IDENTITY, length: 0, last_leg: None }
    }

    pub fn held(&self, hold: &Hold) -> Self {
        Self {
            cube: renamed(&hold.shuffle.on(&self.cube), hold.naming),
            back: hold.rotation.inverse().then(self.back),
            length: self.length,
            last_leg: self.last_leg.clone(),
        }
    }

    /// `cube` is what these twists make of this one.
    pub fn after(
        self,
        stage: &'static str,
        twists: impl Iterator<Item = Twist>,
        cube: Cube,
    ) -> Self {
        let twists: Vec<_> = twists.map(|twist| twist.rotated(cube.puzzle(), self.back)).collect();
        let length = self.length + twists.len();
        let leg = Leg { stage, twists, earlier: self.last_leg };
        Self { cube, back: self.back, length, last_leg: Some(leg.into()) }
    }

    /// Each with its stage.
    pub fn twists(&self) -> Vec<(Twist, &'static str)> {
        let legs: Vec<_> =
            std::iter::successors(self.last_leg.as_ref(), |it| it.earlier.as_ref()).collect();
        legs.iter()
            .rev()
            .flat_map(|leg| leg.twists.iter().map(|&twist| (twist, leg.stage)))
            .collect()
    }
}
