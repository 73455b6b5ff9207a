//! Scrambles as the WCA has them: a random state for the 4x4x4, and random turns above.

use crate::insertion::Scaffold;
use crate::twist::Block;
use crate::{Cube, reduction};
use fastrand::Rng;
use puzzle::Puzzle;
use puzzle::geometry::WrittenMove;

/// The same seed gives the same moves on every machine.
pub async fn scramble(puzzle: Puzzle, seed: u64) -> Vec<WrittenMove> {
    let mut rng = Rng::with_seed(seed);
    if puzzle.width() > 4 {
        return random_turns(puzzle, &mut rng);
    }
    let cube = Cube::random(puzzle, &mut rng);
    let solution = match reduction::solve_quickly(&cube).await {
        Some(solution) => solution,
        None => Scaffold::of_skeleton(&cube).await.fill_quickly().await,
    };
    solution.moves().iter().rev().map(|last| last.inverse()).collect()
}

/// 60 for the 5x5x5, and 20 more for each further layer.
fn random_turns(puzzle: Puzzle, rng: &mut Rng) -> Vec<WrittenMove> {
    let (all, mut turns): (Vec<_>, Vec<Block>) = (Block::all(puzzle).collect(), Vec::new());
    while turns.len() < 20 * (puzzle.width() - 2) {
        // A `usize` draw differs between wasm and native builds.
        let next = all[usize::from(rng.u16(..all.len() as u16))];
        let mut commuting = turns.iter().rev().take_while(|it| it.is_on(next.face));
        if !commuting.any(|it| it.has_layers_of(next)) {
            turns.push(next);
        }
    }
    turns.into_iter().filter_map(Block::written).collect()
}
