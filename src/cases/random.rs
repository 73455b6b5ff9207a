//! Random cubes of a case, to practise on.

use crate::{Case, Match, Set};
use puzzle::cube::{Cube, Cubelet, Face, Rotation, Size};

impl Set {
    /// A real cube with that case, or with any but a skip, each as often as it comes up in a solve.
    /// What a later step solves is random. The centres are at home, and so are F2L's other pairs.
    pub fn random(self, case: Option<&Case>, rng: &mut fastrand::Rng) -> Cube {
        let is_wanted = |found: &Match| match case {
            Some(case) => found.name() == case.name,
            None => found.case.is_some(),
        };
        let wanted: Vec<_> = self.matches().filter(is_wanted).collect();
        self.done(rng).after(&draw(&wanted, rng).setup())
    }

    fn is_left_for_later(self, piece: Cubelet) -> bool {
        match self {
            Self::F2l | Self::Oll => piece.is_on(Face::U) && !piece.is_center(),
            Self::Pll => false,
            Self::Cmll => piece.is_edge() && (piece.is_on(Face::U) || piece.home()[0] == 0),
        }
    }

    /// Any real cube at the set's goal.
    fn done(self, rng: &mut fastrand::Rng) -> Cube {
        let loose = || Cubelet::all().filter(|&piece| self.is_left_for_later(piece));
        loop {
            let mut places: Vec<_> = loose().collect();
            let cube = Cube::from_fn(|piece| {
                if !self.is_left_for_later(piece) {
                    return Rotation::IDENTITY;
                }
                let alike = places.iter().filter(|place| place.is_edge() == piece.is_edge());
                let place = *draw(&alike.collect::<Vec<_>>(), rng);
                places.retain(|&other| other != place);
                let orientations = if self == Self::Oll { 1 } else { piece.faces().len() as u8 };
                piece.rotation_to(place, rng.u8(..orientations)).unwrap_or_default()
            });
            if cube.broken_laws(Size::Three).next().is_none() {
                return cube;
            }
        }
    }
}

/// The draw is a `u16`, because a `usize` draw differs between wasm and native builds.
fn draw<T: Copy>(choices: &[T], rng: &mut fastrand::Rng) -> T {
    choices[usize::from(rng.u16(..choices.len() as u16))]
}
