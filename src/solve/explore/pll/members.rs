//! The member that stands for each of the 21 cases, and its shortest solutions.

use super::facelets;
use crate::search::Packed;
use cases::Set;
use puzzle::cube::Turn;
use std::sync::LazyLock;

const SOLUTIONS: &str = include_str!("solutions.tsv");

pub struct Case {
    pub name: &'static str,
    pub cube: Packed,
    /// Shortest solutions of `cube`: in any faces, and in R, U and F.
    pub shortest: &'static str,
    pub shortest_ruf: &'static str,
}

static ALL: LazyLock<Vec<Case>> =
    LazyLock::new(|| SOLUTIONS.lines().skip(1).filter_map(Case::read).collect());

impl Case {
    fn read(line: &'static str) -> Option<Self> {
        let (shortest, shortest_ruf) = line.split_once('\t')?;
        let cube = Packed::SOLVED.after(&Turn::sequence(shortest)?).inverse();
        Some(Self {
            name: Set::Pll.identify(&facelets(cube))?.name(),
            cube,
            shortest,
            shortest_ruf,
        })
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn named(name: &str) -> &'static Self {
        Self::all().iter().find(|case| case.name == name).expect("a case has this name")
    }
}
