//! Groups and their classes, both found by following some steps until nothing new turns up.

use crate::search::Packed;
use puzzle::cube::{Face, Turn};

/// `start`, and every cube that `steps` lead to from it.
fn orbit(start: Packed, steps: &dyn Fn(Packed) -> Vec<Packed>) -> Vec<Packed> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&cube) = found.get(next) {
        for neighbour in steps(cube) {
            if !found.contains(&neighbour) {
                found.push(neighbour);
            }
        }
        next += 1;
    }
    found
}

/// Every product of the generators.
pub fn group(generators: &[Packed]) -> Vec<Packed> {
    orbit(Packed::SOLVED, &|cube| generators.iter().map(|&next| cube.then(next)).collect())
}

/// Sorts `cubes` into those that `steps` lead between.
pub fn classes(cubes: &[Packed], steps: &dyn Fn(Packed) -> Vec<Packed>) -> Vec<Vec<Packed>> {
    let mut classes: Vec<Vec<Packed>> = Vec::new();
    for cube in cubes {
        if !classes.iter().any(|class| class.contains(cube)) {
            classes.push(orbit(*cube, steps));
        }
    }
    classes
}

pub fn quarter_turn(face: Face) -> Packed {
    Packed::turns()[Turn::new(face, 1).index()]
}
