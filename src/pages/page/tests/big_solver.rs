//! Stands in for the big cubes' solver, which is too slow for thousands of cubes. It knows the way
//! home from each cube that it has seen made, and fails on any other.

use crate::page::goal::patterns;
use crate::proof::Task;
use puzzle::Puzzle;
use puzzle::alg::invert;
use puzzle::cube::{Face, Scheme, spell};
use puzzle::geometry::{Coloring, Surface, WrittenMove};
use puzzle::notation::read_moves_on;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    static WAYS_HOME: RefCell<HashMap<String, Vec<WrittenMove>>> = RefCell::default();
}

pub fn moves(text: &str) -> Vec<WrittenMove> {
    read_moves_on(text, None).unwrap().moves
}

/// The 24 ways to take a cube up.
fn holds() -> impl Iterator<Item = Vec<WrittenMove>> {
    let turned = |top| ["", "y", "y2", "y'"].map(|front| moves(&format!("{top} {front}")));
    ["", "x", "x2", "x'", "z", "z'"].into_iter().flat_map(turned)
}

fn way_home(cube: &Coloring) -> Option<Vec<WrittenMove>> {
    if cube.cube()?.is_solved() {
        return Some(Vec::new());
    }
    holds().find_map(|hold| {
        let name = cube.after(&hold).cube()?.to_string();
        WAYS_HOME.with_borrow(|ways| Some([&hold[..], ways.get(&name)?].concat()))
    })
}

/// Sees the moves made, one by one.
pub fn witness(from: &Coloring, made: &[WrittenMove]) {
    let Some(mut way) = from.puzzle().is_big().then(|| way_home(from)).flatten() else { return };
    let mut cube = from.clone();
    for &next in made {
        cube = cube.after(&[next]);
        way.insert(0, next.inverse());
        let name = cube.cube().unwrap().to_string();
        WAYS_HOME.with_borrow_mut(|ways| _ = ways.entry(name).or_insert_with(|| way.clone()));
    }
}

pub fn mixed(puzzle: Puzzle, mixing: &str) -> Coloring {
    witness(&Coloring::usual(puzzle), &moves(mixing));
    Coloring::usual(puzzle).after(&moves(mixing))
}

/// The way to the solved cube, and from there to any goal.
fn solution(task: &Task) -> Option<[Vec<WrittenMove>; 2]> {
    let painted =
        |letters| Coloring::of(&Surface::<Face>::from_letters(letters).unwrap(), Scheme::USUAL);
    let cube = painted(&task.cube);
    let (way, mut onward) = (way_home(&cube)?, Vec::new());
    if let Some(goal) = task.goal.as_deref().map(painted) {
        patterns(cube.puzzle()).iter().for_each(|(_, making)| _ = mixed(cube.puzzle(), making));
        let back = way_home(&goal)?;
        let (solved, wanted) = (cube.after(&way), goal.after(&back));
        onward.extend(holds().find(|hold| solved.after(hold) == wanted)?);
        onward.extend(invert(&back));
    }
    witness(&cube, &[&way[..], &onward].concat());
    Some([way, onward])
}

/// Its progress, and then its answer: the way home in thirds, and the way on to any goal.
pub fn answers(task: &Task) -> Vec<Value> {
    let headway = json!({ "task": task, "headway": { "isSearching": true, "fraction": 0.5 } });
    let answer = match solution(task) {
        Some([way, onward]) => {
            let third = |at: usize| spell(&way[at * way.len() / 3..(at + 1) * way.len() / 3]);
            let names = ["first-centers", "reduction", "finish"].into_iter().enumerate();
            let mut stages: Vec<_> =
                names.map(|(at, name)| json!({ "name": name, "moves": third(at) })).collect();
            stages.extend(
                task.goal.as_ref().map(|_| json!({ "name": "goal", "moves": spell(&onward) })),
            );
            json!({ "found": { "task": task, "method": "staged", "stages": stages, "optimal": false } })
        }
        None => json!({ "failed": { "task": task, "method": "staged", "message": "Never seen" } }),
    };
    vec![json!({ "solution": { "headway": headway } }), json!({ "solution": answer })]
}
