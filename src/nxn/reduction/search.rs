//! Takes attempts through one phase, a move at a time. Longer ones join as the search gets to their length.

use super::attempt::{Attempt, Hold};
use super::beam::Beam;
use super::phase::Phase;
use super::plan::Step;
use super::split::Split;
use crate::Cube;
use crate::pause::pause;
use crate::shuffle::{Shuffle, fingerprint, renamed};
use crate::twist::Block;
use rustc_hash::FxHashSet;

/// A phase that has found nothing in so many moves is stuck.
const MOST_MOVES: usize = 30;

/// The number of an attempt, and of the way that it is held.
pub type Start = (u32, u8);

/// The turns that take a start to the goal.
pub type Arrival = (Start, Vec<u8>);

pub trait Search {
    /// Allows one more move.
    async fn deepen(&mut self);

    /// A cube, as the phase sees it, that has just as many moves as are allowed.
    fn offer(&mut self, start: Start, cube: &Cube);

    /// About `most` ways to the goal that use all the moves allowed.
    async fn arrivals(&mut self, most: usize) -> Vec<Arrival>;
}

/// The attempts come and go shortest first.
pub async fn advance(attempts: &[Attempt], step: &Step) -> Vec<Attempt> {
    let phase = step.kind.phase().await;
    match &phase.endings {
        Some(endings) => run(Split::new(phase, endings), phase, attempts, step).await,
        None => run(Beam::new(phase, step.width, step.slack() as u8), phase, attempts, step).await,
    }
}

async fn run(
    mut search: impl Search,
    phase: &Phase,
    attempts: &[Attempt],
    step: &Step,
) -> Vec<Attempt> {
    let Some(first) = attempts.first() else { return Vec::new() };
    let (puzzle, lines) = (first.cube.puzzle(), step.lines);
    let holds = step.holds.rotations().into_iter();
    let holds: Vec<_> = holds.map(|(hold, names)| Hold::new(&first.cube, hold, names)).collect();
    let view = Shuffle::of_lines(puzzle, lines);
    let real = |turn: &Block| Block { layers: lines[turn.layers - 1] + 1, ..*turn }.twist(puzzle);
    let turns = phase.turns.iter().map(real);
    let turns: Vec<_> = turns.map(|twist| (twist, Shuffle::of_twist(puzzle, twist))).collect();

    let mut waiting = (0..).zip(attempts).peekable();
    let (mut endings, mut seen) = (Vec::<Attempt>::new(), FxHashSet::default());
    for length in first.length..first.length + MOST_MOVES {
        search.deepen().await;
        while let Some((number, attempt)) = waiting.next_if(|(_, it)| it.length == length) {
            for (way, hold) in (0..).zip(&holds) {
                search.offer((number, way), &view.on(&attempt.held(hold).cube));
            }
            pause().await;
        }
        for ((number, way), path) in search.arrivals(step.endings - endings.len()).await {
            let start = attempts[number as usize].held(&holds[usize::from(way)]);
            let path = path.iter().map(|&turn| &turns[usize::from(turn)]);
            let mut cube = path.clone().fold(start.cube.clone(), |cube, turn| turn.1.on(&cube));
            if let Some(naming) = phase.naming {
                cube = renamed(&cube, naming(&view.on(&cube)));
            }
            if seen.insert(fingerprint(cube.values())) {
                endings.push(start.after(step.stage, path.map(|turn| turn.0), cube));
            }
        }
        // Some arrivals are the same cube, so a few are always missing.
        let is_full = 4 * endings.len() >= 3 * step.endings;
        if is_full || endings.first().is_some_and(|it| length >= it.length + step.slack()) {
            break;
        }
    }
    endings
}
