//! PLL: permuting the last layer, once the rest is solved and the top shows one colour.

mod cases;
mod cycles;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use cases::Case;
pub use cycles::cycles;

use super::orbits::{classes, group, quarter_turn};
use crate::search::Packed;
use puzzle::cube::{Face, Turn};

/// The name of the class that needs only U turns.
pub const SKIP: &str = "skip";

/// Everything that U, Jb and Aa generate.
pub fn permutations() -> Vec<Packed> {
    group(&[quarter_turn(Face::U), Case::named("Jb").cube, Case::named("Aa").cube])
}

/// The classes under conjugation by U: one permutation, seen from each side.
pub fn classes_by_side(permutations: &[Packed]) -> Vec<Vec<Packed>> {
    let u = quarter_turn(Face::U);
    classes(permutations, &|cube| vec![u.inverse().then(cube).then(u)])
}

/// The classes when U turns before and after are free.
pub fn classes_with_free_turns(permutations: &[Packed]) -> Vec<Vec<Packed>> {
    let u = quarter_turn(Face::U);
    classes(permutations, &|cube| vec![u.then(cube), cube.then(u)])
}

/// The permutations that are the same case as `cube`.
pub fn class(cube: Packed) -> Vec<Packed> {
    classes_with_free_turns(&[cube]).concat()
}

/// The U turns around an algorithm. Speedcubers call them AUF, for "adjust the U face".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adjustment {
    pub before: Option<Turn>,
    pub after: Option<Turn>,
}

impl Adjustment {
    /// The fewest U turns that let an algorithm with this effect solve `cube`, if any do.
    pub fn fitting(cube: Packed, algorithm: Packed) -> Option<Self> {
        let choices = [None, Some(1), Some(3), Some(2)]
            .map(|quarters| quarters.map(|n| Turn::new(Face::U, n)));
        let all =
            choices.into_iter().flat_map(|before| choices.map(|after| Self { before, after }));
        let solves = |Self { before, after }: &Self| {
            cube.after(before.as_slice()).then(algorithm).after(after.as_slice()) == Packed::SOLVED
        };
        all.filter(solves).min_by_key(|fit| fit.before.iter().chain(&fit.after).count())
    }
}

/// The case that `cube` is, and the U turns around that case's solution. `None` if it is no PLL.
pub fn identify(cube: Packed) -> Option<(&'static str, Adjustment)> {
    let cases = Case::all().iter().map(|case| (case.name, case.cube));
    let mut with_skip = cases.chain([(SKIP, Packed::SOLVED)]);
    with_skip.find_map(|(name, case)| Some((name, Adjustment::fitting(cube, case.inverse())?)))
}
