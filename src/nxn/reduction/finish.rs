//! Solves reduced cubes as 3x3x3s, side by side, and keeps the shortest whole.

use super::attempt::Attempt;
use super::plan::FINISH;
use crate::pause::pause;
use crate::shuffle::{naming_by_centers, renamed};
use crate::twist::Twist;
use puzzle::cube::{Cube, Size};
use solve::short::{Outcome, Search};

/// The attempts come shortest first. With no `steps`, the first solution of the first is taken.
pub async fn finish(attempts: Vec<Attempt>, steps: usize) -> Option<Attempt> {
    let mut searches: Vec<Search> = Vec::new();
    let mut best: Option<Attempt> = None;
    let shortest = attempts.first()?.length;
    let count = attempts.iter().take_while(|it| it.length == shortest).count();
    for step in 0.. {
        let at = if best.is_some() { step % count.min(searches.len() + 1) } else { 0 };
        let (attempt, puzzle) = (&attempts[at], attempts[at].cube.puzzle());
        if at == searches.len() {
            let named = renamed(&attempt.cube, naming_by_centers(&attempt.cube));
            let reduced = Cube::from_facelets(&puzzle.reduced(Size::Three, |it| named[it])).ok()?;
            searches.push(Search::new(&reduced, 20));
        }
        let search = &mut searches[at];
        if let Some(best) = &best {
            search.want_fewer_than(best.length.saturating_sub(attempt.length));
        }
        let outcome = search.step();
        let is_better =
            |turns: &&[_]| best.as_ref().is_none_or(|it| attempt.length + turns.len() < it.length);
        if let Some(turns) = search.best().filter(is_better) {
            let twists = turns.iter().map(|&turn| Twist::of_turn(puzzle, turn));
            best = Some(attempt.clone().after(FINISH, twists, crate::Cube::solved(puzzle)));
        }
        if best.is_some() && (step >= steps || (outcome == Outcome::Exhausted && count == 1)) {
            break;
        }
        pause().await;
    }
    best
}
