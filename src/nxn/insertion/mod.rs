//! Solves a cube of any size, and always succeeds. Face turns solve its skeleton, and each orbit
//! of wings or centres is then mended by commutators that are inserted into that sequence.

mod cycles;
mod offers;
mod orbit;
mod plans;

use crate::pause::pause;
use crate::shuffle::{after, naming_by_centers, renamed};
use crate::track::{Track, is_odd};
use crate::twist::{Twist, append};
use crate::{Cube, Solution, knob};
use orbit::Visit;
use puzzle::cube::{self, Face, Facelets, Size, Sticker, Turn};
use puzzle::geometry::Orbit;
use solve::short::Search;

pub async fn solve_quickly(cube: &Cube) -> Solution {
    insert(cube, 0, 0, |_| ()).await
}

/// `report` is told the fraction that is done. Each round gives another solution.
pub async fn solve(cube: &Cube, round: usize, report: impl Fn(f64)) -> Solution {
    insert(cube, 1, round as u64, report).await
}

async fn insert(cube: &Cube, effort: usize, seed: u64, report: impl Fn(f64)) -> Solution {
    let (puzzle, cube) = (cube.puzzle(), &renamed(cube, naming_by_centers(cube)));
    let mut sequence = Vec::new();
    // Commutators are even, and a quarter turn of its own slice is odd on an orbit of wings.
    for depth in 1..puzzle.width() / 2 {
        if is_odd(Track::edges(puzzle, depth).read(cube).map(usize::from)) {
            append(&mut sequence, Twist::new(puzzle, Face::R, depth..depth + 1, 1));
        }
    }
    for turn in solve_skeleton(&after(cube, &sequence)).await {
        append(&mut sequence, Twist::of_turn(puzzle, turn));
    }

    let mut rng = fastrand::Rng::with_seed(seed);
    let mut orbits: Vec<Orbit> = puzzle.orbits().collect();
    let count = if effort == 0 { 1 } else { knob("VISITS", 3.0) as usize };
    let visits: Vec<Visit> = (0..count)
        .rev()
        .map(|left| Visit {
            most_wrong: (knob("TOP", 20.0) * (left as f32 / count as f32).powf(knob("CURVE", 1.0)))
                as usize,
            price: knob("PRICE", 1.0),
            dear_points: if effort == 0 { 4 } else { knob("DEAR", 100.0) as usize },
        })
        .collect();
    for (round, &visit) in visits.iter().enumerate() {
        rng.shuffle(&mut orbits);
        // Wings have the fewest useful cycles, so they wait for the longest sequence.
        orbits.sort_by_key(|orbit| matches!(orbit, Orbit::Wings { .. }));
        for (done, &orbit) in orbits.iter().enumerate() {
            report((round as f64 + done as f64 / orbits.len() as f64) / visits.len() as f64);
            orbit::mend(cube, orbit, &mut sequence, visit).await;
        }
    }
    Solution::whole(puzzle, sequence)
}

/// Face turns that solve the corners, and the middle edges of an odd cube. They spin the centres.
async fn solve_skeleton(cube: &Cube) -> Vec<Turn> {
    // If an even cube's edges are whole, they are solved too. Otherwise any edges will do.
    let whole = cube.puzzle().reduced(Size::Three, |sticker| cube[sticker]);
    let with_edges = |edges: Facelets| {
        let color = |at: Sticker| match at.place() {
            place if place.is_corner() => whole[at],
            place if place.is_center() => at.face(),
            _ => edges[at],
        };
        cube::Cube::from_facelets(&Facelets::from_fn(Size::Three, color)).ok()
    };
    let solved = Facelets::solved(Size::Three);
    let choices = [whole, solved, solved.after(&[Turn::new(Face::U, 1)])];
    let skeleton = choices.into_iter().find_map(with_edges).expect("the cube is real");
    let mut search = Search::new(&skeleton, 20);
    loop {
        search.step();
        if let Some(turns) = search.best() {
            return turns.to_vec();
        }
        pause().await;
    }
}
