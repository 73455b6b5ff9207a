//! The last stage needs no search: the bottom corners are in place, and only twisted.

use super::actions::sequence;
use puzzle::cube::{Cube, Cubelet, Face, Turn, invert};
use puzzle::mask::STAGES;

pub const NAME: &str = STAGES[STAGES.len() - 1];

/// Brings each bottom corner to DLF in turn, and twists it the shorter way round.
///
/// The twist scrambles the upper layers, but three twists undo that, and a real cube's twists add
/// up to a multiple of three.
pub fn twist_corners(mut cube: Cube) -> Vec<Turn> {
    let twist = sequence("L' U' L U L' U' L U");
    let choices = [Vec::new(), invert(&twist), twist];
    let workplace = Cubelet::named("DLF").expect("it is a corner");
    let faces_down = |cube: Cube| {
        let mut corners = Cubelet::corners().filter(|&corner| cube.place(corner) == workplace);
        corners.all(|corner| cube.orientation(corner) == 0)
    };

    let mut turns = Vec::new();
    for _ in 0..4 {
        let twist = choices.iter().find(|twist| faces_down(cube.after(twist)));
        let mut step = twist.expect("a corner has three twists").clone();
        step.push(Turn::new(Face::D, 3));
        cube = cube.after(&step);
        turns.extend(step);
    }
    turns
}
