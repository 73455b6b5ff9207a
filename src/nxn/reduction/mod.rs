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
mod shelf;
mod table;
pub mod tables;
mod turns;
mod wings;

use crate::pause::pause;
use crate::shuffle::{Shuffle, fingerprint, renamed};
use crate::twist::Block;
use crate::{Cube, Solution, knob};
use attempt::{Attempt, Hold};
use beam::Beam;
use plan::{FINISH, Step};
use puzzle::Puzzle;
use puzzle::cube::Rotation;
use rustc_hash::FxHashSet;

/// A phase that has found nothing in so many moves is stuck.
const MOST_MOVES: usize = 30;

/// Builds the tables that are missing. `report` is told the fraction that is done, if any are.
pub async fn prepare(puzzle: Puzzle, report: impl Fn(f64)) {
    let steps = plan::steps(puzzle.width());
    for (done, step) in steps.iter().enumerate() {
        if phases::built(step.kind.number()).is_none() {
            report(done as f64 / steps.len() as f64);
        }
        let t = crate::cpu();
        step.kind.phase().await;
        if crate::cpu() - t > 0.001 {
            eprintln!("  built {:?} {:.2}s", step.kind, crate::cpu() - t);
        }
    }
}

/// Each round holds the cube in another way, and the first few double the beams.
pub const ROUNDS: usize = 24;

/// Nothing, if a phase gets stuck.
pub async fn solve(cube: &Cube, round: usize, report: impl Fn(f64)) -> Option<Solution> {
    let hold = Rotation::all().nth(round)?;
    let most = plan::most_effort(cube.puzzle().width());
    let effort = ((1 << round) as f32).min(most) * knob("EFFORT", 1.0);
    let start = Attempt::new(cube.clone()).held(&Hold::new(cube, hold, hold));
    reduce_and_finish(start, effort, (knob("FSTEPS", 200.0) * effort) as usize, report).await
}

/// Its answer does not depend on which of the 3x3x3 solver's tables are filled.
pub async fn solve_quickly(cube: &Cube) -> Option<Solution> {
    reduce_and_finish(Attempt::new(cube.clone()), 1.0, 0, |_| ()).await
}

/// Beams are `effort` times their usual width.
async fn reduce_and_finish(
    start: Attempt,
    effort: f32,
    finish_steps: usize,
    report: impl Fn(f64),
) -> Option<Solution> {
    let puzzle = start.cube.puzzle();
    let (steps, mut attempts) = (plan::steps(puzzle.width()), vec![start]);
    for (done, step) in steps.iter().enumerate() {
        report(done as f64 / steps.len() as f64);
        let scaled = |usual: usize| (usual as f32 * effort).ceil() as usize;
        let t = crate::cpu();
        attempts = advance(
            attempts,
            &Step { width: scaled(step.width), endings: scaled(step.endings), ..*step },
        )
        .await;
        let Some(first) = attempts.first() else {
            eprintln!("stuck in {:?}", step.kind);
            return None;
        };
        crate::stat(
            done,
            first.length,
            attempts.iter().filter(|it| it.length == first.length).count(),
            attempts.len(),
            crate::cpu() - t,
        );
    }
    let t = crate::cpu();
    let solved = finish::finish(attempts, finish_steps).await?;
    crate::stat(steps.len(), solved.length, 0, 0, crate::cpu() - t);
    let mut stages: Vec<_> = steps.iter().map(|step| step.stage).chain([FINISH]).collect();
    stages.dedup();
    Some(Solution::in_stages(puzzle, &stages, solved.twists()))
}

/// Takes attempts through one phase. They come and go shortest first.
async fn advance(mut attempts: Vec<Attempt>, step: &Step) -> Vec<Attempt> {
    let (phase, Some(first)) = (step.kind.phase().await, attempts.first()) else {
        return Vec::new();
    };
    let (puzzle, shortest) = (first.cube.puzzle(), first.length);
    let holds = step.holds.rotations().into_iter();
    let holds: Vec<_> = holds.map(|(hold, names)| Hold::new(&first.cube, hold, names)).collect();
    let side = step.lines.len();
    let view = Shuffle::new(phase.puzzle, |own| {
        puzzle.sticker(
            phase.puzzle.face(own),
            step.lines[own / side % side],
            step.lines[own % side],
        )
    });
    let real =
        |turn: &Block| Block { layers: step.lines[turn.layers - 1] + 1, ..*turn }.twist(puzzle);
    let turns: Vec<_> =
        phase.turns.iter().map(real).map(|it| (it, Shuffle::of_twist(puzzle, it))).collect();

    let mut beam = Beam::new(phase, step.width);
    let (mut waiting, mut state) = (attempts.iter().enumerate().peekable(), vec![0; phase.slots()]);
    let (mut endings, mut seen) = (Vec::<Attempt>::new(), FxHashSet::default());
    for length in shortest..shortest + MOST_MOVES {
        beam.expand().await;
        while let Some((number, attempt)) = waiting.next_if(|(_, it)| it.length == length) {
            for (way, hold) in holds.iter().enumerate() {
                let cube = view.on(&attempt.held(hold).cube);
                for choice in (phase.choices)(&cube) {
                    if phase.read(&cube, &choice, &mut state).is_some() {
                        beam.offer((number as u32, way as u8), &state);
                    }
                }
            }
            pause().await;
        }
        beam.choose().await;
        for ((number, way), path) in beam.arrivals(step.endings - endings.len()) {
            let start = attempts[number as usize].held(&holds[usize::from(way)]);
            let path = path.iter().map(|&turn| &turns[usize::from(turn)]);
            let cube = path.clone().fold(start.cube.clone(), |cube, (_, turn)| turn.on(&cube));
            let Some(naming) = (phase.settle)(&view.on(&cube)) else { continue };
            let cube = renamed(&cube, naming);
            if seen.insert(fingerprint(cube.values())) {
                endings.push(start.after(step.stage, path.map(|turn| turn.0), cube));
            }
        }
        let slack = if matches!(step.stage, "reduction") {
            knob("FSLACK", 0.0)
        } else {
            knob("SLACK", 2.0)
        } as usize;
        if endings.first().is_some_and(|it| length >= it.length + slack)
            || 10 * endings.len() >= 9 * step.endings
        {
            break;
        }
    }
    endings
}
