//! A last-layer permutation as the cycles of its solution. Each place takes the piece of the next.

use crate::search::Packed;
use puzzle::cube::{Cube, Cubelet};

/// In the order that cycles are written.
const PLACES: [&str; 8] = ["UF", "UR", "UB", "UL", "UFR", "URB", "UBL", "ULF"];

fn place(name: &str) -> Cubelet {
    Cubelet::named(name).expect("a place of the last layer")
}

/// The cycles that solve `cube`, without the pieces that stay.
pub fn cycles(cube: Packed) -> Vec<Vec<&'static str>> {
    let cube = Cube::from(cube);
    let next =
        |name: &&str| PLACES.into_iter().find(|other| place(other) == cube.place(place(name)));
    let mut cycles: Vec<Vec<&str>> = Vec::new();
    for first in PLACES {
        let rest = std::iter::successors(next(&first), next).take_while(|&name| name != first);
        let cycle: Vec<_> = std::iter::once(first).chain(rest).collect();
        if cycle.len() > 1 && !cycles.iter().any(|known| known.contains(&first)) {
            cycles.push(cycle);
        }
    }
    cycles
}
