//! PLL: permuting the last layer, once the rest is solved and the top shows one colour.

mod cycles;
mod members;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use cycles::cycles;
pub use members::Case;

use super::orbits::{classes, group, quarter_turn};
use crate::search::Packed;
use cases::{Fit, Set};
use puzzle::cube::{Cube, Face, Facelets, Move, Size, Turn};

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

fn facelets(cube: Packed) -> Facelets {
    Cube::from(cube).facelets(Size::Three)
}

/// The case that `cube` is, and the U turns around that case's solution. `None` if it is no PLL.
pub fn identify(cube: Packed) -> Option<(&'static str, Fit)> {
    let cube = facelets(cube);
    let found = Set::Pll.identify(&cube)?;
    let solution = Turn::sequence(found.case.map_or("", |case| Case::named(case.name).shortest))?;
    let solution: Vec<_> = solution.into_iter().map(Move::from).collect();
    Some((found.name(), Set::Pll.fit(&cube, &solution)?))
}
