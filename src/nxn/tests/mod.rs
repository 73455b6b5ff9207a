//! Every answer is tried on the stickers, by the cube's own geometry.

mod scrambles;
mod solving;
mod tables;
mod twists;

use crate::{Activity, Cube, Solution, Solver};
use fastrand::Rng;
use puzzle::Puzzle;
use puzzle::geometry::WrittenMove;
use std::ops::Range;

fn sized(width: usize) -> Puzzle {
    Puzzle::new(width).unwrap()
}

fn random(width: usize, seed: u64) -> Cube {
    Cube::random(sized(width), &mut Rng::with_seed(seed))
}

fn reaches(cube: &Cube, solution: &Solution, goal: &Cube) -> bool {
    let end = cube.after(&solution.moves());
    end == *goal || (!cube.puzzle().has_middles() && end.holds().any(|held| held == *goal))
}

fn are_outer_blocks(puzzle: Puzzle, moves: &[WrittenMove]) -> bool {
    let is_outer = |layers: Range<usize>| layers.start == 0 && 2 * layers.end <= puzzle.width();
    moves.iter().all(|&it| puzzle.layers(it).is_some_and(is_outer))
}

/// With the usual effort.
fn solve_to(cube: &Cube, goal: &Cube) -> Solution {
    let mut solver = Solver::new(cube.clone(), goal.clone());
    while !matches!(solver.step(), Activity::Improving | Activity::Done) {}
    let solution = solver.best().unwrap();
    assert!(reaches(cube, &solution, goal), "{cube}");
    solution
}

fn solve(cube: &Cube) -> Solution {
    solve_to(cube, &Cube::solved(cube.puzzle()))
}
