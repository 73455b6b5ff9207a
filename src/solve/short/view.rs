//! Six ways to look at one cube: each axis upright, on the cube and on its inverse.

use super::coset::upright_symmetries;
use super::likeness::Likeness;
use crate::search::{Packed, Symmetry};
use puzzle::cube::{Face, Turn, invert};

pub struct View {
    pub cube: Packed,
    pub likeness: Likeness,
    symmetry: &'static Symmetry,
    inverted: bool,
}

/// A symmetry that brings `face` to the top.
pub fn upright(face: Face) -> &'static Symmetry {
    Symmetry::all()
        .iter()
        .find(|symmetry| symmetry.face(face) == Face::U)
        .expect("any face can be on top")
}

impl View {
    /// The views that differ, the cube as it is first. A symmetric cube has fewer: the superflip, one.
    pub fn all(cube: Packed) -> Vec<Self> {
        let mut views: Vec<Self> = Vec::new();
        for (inverted, cube) in [(false, cube), (true, cube.inverse())] {
            for symmetry in [Face::U, Face::R, Face::F].map(upright) {
                let cube = symmetry.conjugate(cube);
                let is_known = |image| views.iter().any(|view| view.cube == image);
                if !upright_symmetries().any(|symmetry| is_known(symmetry.conjugate(cube))) {
                    views.push(Self { cube, likeness: Likeness::of(cube), symmetry, inverted });
                }
            }
        }
        views
    }

    /// A solution of this view, as a solution of the cube itself.
    pub fn restore(&self, turns: &[Turn]) -> Vec<Turn> {
        let original = |&seen: &Turn| Turn::all().find(|&turn| self.symmetry.turn(turn) == seen);
        let turns: Vec<_> = turns.iter().filter_map(original).collect();
        if self.inverted { invert(&turns) } else { turns }
    }
}
