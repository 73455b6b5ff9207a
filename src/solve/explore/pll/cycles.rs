//! A last-layer permutation as the cycles of its solution. Each place takes the piece of the next.

use crate::search::Packed;
use puzzle::cube::{Cube, Cubelet, Rotation};

/// In the order that cycles are written.
const PLACES: [&str; 8] = ["UF", "UR", "UB", "UL", "UFR", "URB", "UBL", "ULF"];

fn place(name: &str) -> Cubelet {
    Cubelet::named(name).expect("a place of the last layer")
}

/// Reads cycles written as `UF UB, UFR URB`.
pub fn cube_solved_by(cycles: &str) -> Packed {
    let mut rotations = [Rotation::IDENTITY; 26];
    for cycle in cycles.split(", ") {
        let pieces: Vec<_> = cycle.split(' ').map(place).collect();
        for (piece, &next) in pieces.iter().zip(pieces.iter().cycle().skip(1)) {
            rotations[piece.index()] = piece.rotation_to(next, 0).unwrap_or_default();
        }
    }
    Packed::from(&Cube::from_fn(|piece| rotations[piece.index()]))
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
