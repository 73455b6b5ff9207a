mod counts;
mod plain;
mod reach;
mod searches;

use super::*;
use puzzle::cube::{Face, Facelets, Move, Size, Stickers, spell};
use puzzle::notation::read_moves;
use std::rc::Rc;

type Colors = Stickers<Option<Face>>;

fn moves(text: &str) -> Vec<Move> {
    read_moves(text).unwrap().moves
}

const FACES: &str = "U R F D L B";

fn step(goal: Goal, allowed: &str, metric: Metric) -> Step {
    Step { goal, moves: MoveSet::new(moves(allowed)).unwrap(), metric }
}

fn named(name: &str) -> Goal {
    Goal::named(name).unwrap()
}

fn solved() -> Goal {
    Goal::solved(Size::Three)
}

fn scrambled(scramble: &str) -> Colors {
    Facelets::solved(Size::Three).after(&moves(scramble)).map(Some)
}

/// The first solutions, up to `limit`.
fn solutions(
    tables: &Rc<Tables>,
    step: &Step,
    cube: &Colors,
    bounds: Bounds,
    limit: usize,
) -> Result<Vec<Vec<Move>>, Failure> {
    let (mut search, mut found) = (Search::new(tables, step, Position::new(cube), bounds), vec![]);
    while found.len() < limit {
        match search.advance()? {
            Outcome::Found(moves) => found.push(moves),
            Outcome::Exhausted => break,
            Outcome::Searching | Outcome::Building(_) => {}
        }
    }
    Ok(found)
}

fn shortest(step: &Step, cube: &Colors) -> Result<String, Failure> {
    Ok(spell(&solutions(&Rc::default(), step, cube, Bounds::SHORTEST, 1)?[0]))
}

fn random_moves(set: MoveSet, count: usize, rng: &mut fastrand::Rng) -> Vec<Move> {
    let all: Vec<_> = set.iter().collect();
    (0..count).map(|_| all[usize::from(rng.u8(..all.len() as u8))]).collect()
}

/// Between one and `most` letters of any layers, of which some allow only half turns.
fn random_set(most: u8, rng: &mut fastrand::Rng) -> MoveSet {
    let letters = random_moves(MoveSet::such_that(|_| true), rng.u8(1..=most).into(), rng);
    MoveSet::new(letters).unwrap()
}

/// Keeps each sticker, with one chance in so many.
fn thinned(colors: &Colors, odds: u8, rng: &mut fastrand::Rng) -> Colors {
    colors.map(|color| color.filter(|_| rng.u8(..odds) == 0))
}

fn shows(cube: &Colors, goal: &Colors) -> bool {
    cube.size().stickers().all(|at| goal[at].is_none() || goal[at] == cube[at])
}
