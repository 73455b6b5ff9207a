//! Reduces a cube of up to 7x7x7 to a 3x3x3, in phases that each hand many endings to the next.

mod attempt;
mod beam;
mod coordinate;
mod finish;
mod gauge;
mod pairing;
mod phase;
mod phases;
mod plan;
mod pool;
mod search;
mod shelf;
mod split;
mod table;
pub mod tables;
mod turns;
mod wings;

use crate::{Cube, Solution};
use attempt::{Attempt, Hold};
use plan::FINISH;
use puzzle::Puzzle;
use puzzle::cube::Rotation;

/// Builds the tables that are missing. `report` is told the fraction that is done, if any are.
pub async fn prepare(puzzle: Puzzle, report: impl Fn(f64)) {
    let steps = plan::steps(puzzle.width());
    for (done, step) in steps.iter().enumerate() {
        if phases::built(step.kind.number()).is_none() {
            report(done as f64 / steps.len() as f64);
        }
        step.kind.phase().await;
    }
}

/// Each round holds the cube in another way, and on a 4x4x4 the first few double the beams.
pub const ROUNDS: usize = 24;

/// Nothing, if a phase gets stuck.
pub async fn solve(cube: &Cube, round: usize, report: impl Fn(f64)) -> Option<Solution> {
    let (hold, width) = (Rotation::all().nth(round)?, cube.puzzle().width());
    let effort = plan::most_effort(width).min(1 << round);
    let start = Attempt::new(cube.clone()).held(&Hold::new(cube, hold, hold));
    reduce_and_finish(start, effort, plan::finishing_steps(width) * effort, report).await
}

/// Its answer does not depend on which of the 3x3x3 solver's tables are filled.
pub async fn solve_quickly(cube: &Cube) -> Option<Solution> {
    reduce_and_finish(Attempt::new(cube.clone()), 1, 0, |_| ()).await
}

/// Beams are `effort` times their usual width.
async fn reduce_and_finish(
    start: Attempt,
    effort: usize,
    finishing_steps: usize,
    report: impl Fn(f64),
) -> Option<Solution> {
    let puzzle = start.cube.puzzle();
    let (steps, mut attempts) = (plan::steps(puzzle.width()), vec![start]);
    for (done, step) in steps.iter().enumerate() {
        report(done as f64 / (steps.len() + 1) as f64);
        attempts = search::advance(&attempts, &step.with_effort(effort)).await;
    }
    report(steps.len() as f64 / (steps.len() + 1) as f64);
    let solved = finish::finish(attempts, finishing_steps).await?;
    let mut stages: Vec<_> = steps.iter().map(|step| step.stage).chain([FINISH]).collect();
    stages.dedup();
    Some(Solution::in_stages(puzzle, &stages, solved.twists()))
}
