//! PBL: permuting both layers of a 2x2x2 whose top and bottom each show one colour.

use super::orbits::{classes, group, quarter_turn};
use super::pll::Case;
use crate::search::{Packed, Symmetry};
use puzzle::cube::Face;

fn corners_alone(cube: Packed) -> Packed {
    Packed { corners: cube.corners, ..Packed::SOLVED }
}

/// The same position, with the cube held the other way up.
fn upside_down(cube: Packed) -> Packed {
    let turns_over = |symmetry: &&Symmetry| !symmetry.mirrored && symmetry.face(Face::U) == Face::D;
    Symmetry::all().iter().find(turns_over).expect("a cube can be turned over").conjugate(cube)
}

fn with_layers_turned(cube: Packed) -> Vec<Packed> {
    let turns = [Face::U, Face::D].map(|face| corners_alone(quarter_turn(face)));
    turns.iter().flat_map(|&turn| [turn.then(cube), cube.then(turn)]).collect()
}

/// What U and Jb, which swaps two corners, generate on the top and on the bottom.
pub fn permutations() -> Vec<Packed> {
    let [turn, swap] = [quarter_turn(Face::U), Case::named("Jb").cube].map(corners_alone);
    group(&[turn, swap, upside_down(turn), upside_down(swap)])
}

/// The classes when U and D turns, before and after, are free.
pub fn classes_with_free_turns(permutations: &[Packed]) -> Vec<Vec<Packed>> {
    classes(permutations, &with_layers_turned)
}

/// The classes when the cube may also be turned over.
pub fn classes_either_way_up(permutations: &[Packed]) -> Vec<Vec<Packed>> {
    classes(permutations, &|cube| [with_layers_turned(cube), vec![upside_down(cube)]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(classes: &[Vec<Packed>]) -> Vec<usize> {
        let mut sizes: Vec<_> = classes.iter().map(Vec::len).collect();
        sizes.sort_unstable();
        sizes
    }

    #[test]
    fn the_576_permutations_fall_into_9_classes_and_then_6() {
        let all = permutations();
        assert_eq!(all.len(), 576);
        // A layer is solved in 4 ways, needs a diagonal swap in 4, and an adjacent swap in 16.
        assert_eq!(sizes(&classes_with_free_turns(&all)), [16, 16, 16, 16, 64, 64, 64, 64, 256]);
        assert_eq!(sizes(&classes_either_way_up(&all)), [16, 16, 32, 128, 128, 256]);
    }
}
