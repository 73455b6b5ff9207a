//! The sets of cases that speedcubers learn, and their algorithms.
//!
//! A set says which stickers matter, and a cube with the rest greyed is a pattern. A case is all
//! the patterns that one algorithm solves, with a turn of U before it and after.

#![cfg_attr(test, allow(clippy::unwrap_used))]

mod fit;
mod pattern;
mod random;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use fit::Fit;
pub use pattern::Pattern;

use puzzle::cube::{Facelets, Move, undoing};

puzzle::texts!();

/// The last layer is on top, and F2L's slot is at the front right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    F2l,
    Oll,
    Pll,
    Cmll,
}

/// The name of what needs no algorithm.
pub const SKIP: &str = "skip";

#[derive(Debug)]
pub struct Case {
    pub name: &'static str,
    /// The id of the cases that it is learned with, such as OLL's `fish`.
    pub group: &'static str,
    /// The cube that the first algorithm solves wholly, with no turn of U.
    pub facelets: Facelets,
    /// The same with its top turned as sheets draw it, which is what CMLL's names describe.
    pub drawn: Facelets,
    /// How many of the set's [patterns](Set::patterns) are this case.
    pub patterns: usize,
    pub probability: f64,
    /// The popular ones first.
    pub algorithms: Vec<Algorithm>,
}

#[derive(Debug)]
pub struct Algorithm {
    /// They leave the cube held as it was. Only F2L's first algorithms may start with a turn of U.
    pub moves: Vec<Move>,
    /// The turns of U that it needs on the case's `facelets`.
    pub fit: Fit,
    /// Else it is a shortest in face turns, when turns of U before and after are free.
    pub is_popular: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    /// `None` is a skip.
    pub case: Option<&'static Case>,
    /// For the case's first algorithm.
    pub fit: Fit,
}

impl Set {
    pub const ALL: [Self; 4] = [Self::F2l, Self::Oll, Self::Pll, Self::Cmll];

    pub const fn name(self) -> &'static str {
        ["f2l", "oll", "pll", "cmll"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| set.name() == name)
    }

    pub fn cases(self) -> &'static [Case] {
        &self.table().cases
    }

    /// In either case of letters, and with hyphens for spaces, as an address has it.
    pub fn case(self, name: &str) -> Option<&'static Case> {
        let name = name.replace('-', " ");
        self.cases().iter().find(|case| case.name.eq_ignore_ascii_case(&name))
    }

    /// How many patterns its cases and the skip have. All are equally likely.
    pub fn patterns(self) -> usize {
        self.table().members.len()
    }

    /// What each of its patterns is.
    pub fn matches(self) -> impl Iterator<Item = Match> {
        let table = self.table();
        table.members.iter().map(|member| table.matched(member))
    }

    /// `None` if the cube has not come as far as this set.
    pub fn identify(self, cube: &Facelets) -> Option<Match> {
        self.table().find(&self.pattern(cube)?)
    }
}

impl Algorithm {
    /// With its turns of U, so that it solves the case's `facelets`.
    pub fn written(&self) -> Vec<Move> {
        self.fit.around(&self.moves)
    }
}

impl Match {
    pub fn name(&self) -> &'static str {
        self.case.map_or(SKIP, |case| case.name)
    }

    /// The first algorithm with its turns of U.
    pub fn moves(&self) -> Vec<Move> {
        self.fit.around(self.case.map_or(&[], |case| &case.algorithms[0].moves))
    }

    /// The moves that make its pattern from the set's goal.
    pub fn setup(&self) -> Vec<Move> {
        undoing(&self.moves())
    }
}
