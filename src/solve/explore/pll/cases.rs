//! The 21 cases, by the names that speedcubers use.

use super::cycles;
use crate::search::Packed;
use std::sync::LazyLock;

/// One member of each class, as the cycles of its solution.
const NAMED: [(&str, &str); 21] = [
    ("Aa", "UFR URB ULF"),
    ("Ab", "UFR ULF URB"),
    ("E", "UFR ULF, URB UBL"),
    ("F", "UF UB, UFR URB"),
    ("Ga", "UF UL UR, UFR URB ULF"),
    ("Gb", "UF UR UL, UFR ULF URB"),
    ("Gc", "UF UR UB, UFR ULF URB"),
    ("Gd", "UF UB UR, UFR URB ULF"),
    ("H", "UF UB, UR UL"),
    ("Ja", "UF UR, UFR ULF"),
    ("Jb", "UF UR, UFR URB"),
    ("Na", "UR UL, URB ULF"),
    ("Nb", "UF UB, URB ULF"),
    ("Ra", "UR UB, UFR ULF"),
    ("Rb", "UF UL, UFR URB"),
    ("T", "UF UB, UFR ULF"),
    ("Ua", "UF UB UR"),
    ("Ub", "UF UR UB"),
    ("V", "UF UR, URB ULF"),
    ("Y", "UR UB, URB ULF"),
    ("Z", "UF UL, UR UB"),
];

/// A line for each case, written by `scripts/solve-pll`.
const SOLUTIONS: &str = include_str!("solutions.tsv");

pub struct Case {
    pub name: &'static str,
    pub cube: Packed,
    /// Shortest solutions of `cube`: in any faces, in R, U and F, and if U turns before and after are free.
    pub shortest: &'static str,
    pub shortest_ruf: &'static str,
    pub shortest_free: &'static str,
}

static ALL: LazyLock<Vec<Case>> = LazyLock::new(|| NAMED.iter().map(Case::new).collect());

impl Case {
    fn new(&(name, cycles): &(&'static str, &str)) -> Self {
        let mut rows = SOLUTIONS.lines().map(|line| line.split('\t'));
        let mut cells = rows.find_map(|mut cells| (cells.next() == Some(name)).then_some(cells));
        // The script that writes the solutions needs the cases first.
        let mut cell = || cells.as_mut().and_then(Iterator::next).unwrap_or_default();
        let cube = cycles::cube_solved_by(cycles);
        Self { name, cube, shortest: cell(), shortest_ruf: cell(), shortest_free: cell() }
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn named(name: &str) -> &'static Self {
        Self::all().iter().find(|case| case.name == name).expect("a case has this name")
    }
}
