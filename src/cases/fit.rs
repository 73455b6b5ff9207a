//! The turns of U around an algorithm. Speedcubers call them AUF, for "adjust the U face".

use crate::{Pattern, Set};
use puzzle::cube::{Face, Facelets, Layers, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub before: Option<Move>,
    pub after: Option<Move>,
}

const TURNS: [Option<Move>; 4] = [None, Some(u(1)), Some(u(-1)), Some(u(2))];

const fn u(quarters: i8) -> Move {
    Move { face: Face::U, layers: Layers::Outer, quarters }
}

impl Fit {
    /// All sixteen, those of fewer turns first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let all = (0..16).map(|index| Self { before: TURNS[index / 4], after: TURNS[index % 4] });
        (0..=2).flat_map(move |turns| all.clone().filter(move |fit| fit.turns() == turns))
    }

    pub fn turns(self) -> usize {
        self.before.iter().chain(&self.after).count()
    }

    pub fn around(self, algorithm: &[Move]) -> Vec<Move> {
        [self.before.as_slice(), algorithm, self.after.as_slice()].concat()
    }

    pub(crate) fn between(start: &Pattern, algorithm: &[Move], goal: &Pattern) -> Option<Self> {
        let ends = TURNS.map(|before| start.after(before.as_slice()).after(algorithm));
        Self::all().find(|fit| {
            let mut ends = TURNS.iter().zip(&ends).filter(|(before, _)| **before == fit.before);
            ends.any(|(_, end)| end.after(fit.after.as_slice()) == *goal)
        })
    }
}

impl Set {
    /// The fewest turns of U that let the algorithm take the cube to the set's goal, if any do.
    pub fn fit(self, cube: &Facelets, algorithm: &[Move]) -> Option<Fit> {
        Fit::between(&self.pattern(cube)?, algorithm, &self.goal())
    }
}
