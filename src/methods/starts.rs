//! The ways to take a cube up.

use crate::blocks::block;
use crate::held::{Held, rotation};
use crate::task::Task;
use crate::{Method, Stage};
use puzzle::cube::{Cube, Face, Move};
use std::cmp::Reverse;

/// The 24 ways to hold a cube, each in the fewest rotations, and the cube so held.
fn holds(cube: Held) -> Vec<(Vec<Move>, Held)> {
    let about = |face| [1, -1, 2].map(|quarters| vec![rotation(face, quarters)]);
    let tips = [Vec::new()].into_iter().chain(about(Face::F)).chain(about(Face::R));
    let spins = [Vec::new()].into_iter().chain(about(Face::U));
    let mut holds: Vec<(Vec<Move>, Held)> = Vec::new();
    for way in spins.flat_map(|spin| tips.clone().map(move |tip| [tip, spin.clone()].concat())) {
        let held = cube.rotated(&way);
        if holds.iter().all(|(_, known)| !known.is_held_as(&held)) {
            holds.push((way, held));
        }
    }
    holds
}

/// With that centre underneath. In Roux, a first block that is built already will do instead.
pub fn starts(method: Method, cube: Held, first: Face) -> Vec<(Vec<Move>, Held)> {
    let mut starts = Vec::new();
    for (hold, cube) in holds(cube) {
        for quarters in method.slice_turns() {
            let cube = cube.with_slice_turned(quarters);
            if cube.first_color(Face::D) == first && (quarters == 0 || cube.has(&block(Face::L))) {
                starts.push((hold.clone(), cube));
            }
        }
    }
    starts
}

/// The first colour for which most is built. Unless another is ahead, that is the `usual` one.
pub fn furthest_color(method: Method, cube: &Cube, usual: Face) -> Face {
    let done = |(_, cube): &(Vec<Move>, Held)| {
        let is_done = |(_, task): &&(Stage, Task)| {
            task.target(cube, false).is_some_and(|it| it.step.goal.is_met(&cube.position()))
        };
        method.tasks().iter().take_while(is_done).count()
    };
    let most =
        |&first: &Face| Reverse(starts(method, Held::new(cube), first).iter().map(done).max());
    [usual].into_iter().chain(Face::ALL).min_by_key(most).unwrap_or(usual)
}
