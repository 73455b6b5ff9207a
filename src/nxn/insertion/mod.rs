//! Solves a cube of any size, and always succeeds. A scaffold solves its skeleton or more. Inner
//! layers are turned within that, and each orbit of wings or centres is then mended by commutators.

mod cycles;
mod offers;
mod opening;
mod orbit;
mod plans;
mod rings;

use crate::pause::pause;
use crate::shuffle::{naming_by_centers, renamed};
use crate::twist::Twist;
use crate::{Cube, Solution, shell};
use fastrand::Rng;
use opening::Opening;
use puzzle::cube::{self, Face, Facelets, Size, Sticker, Turn};
use puzzle::geometry::Orbit;
use solve::short::Search;

/// The annealing tries about so many stickers in all, whatever the size.
const ANNEALED: usize = 150_000_000;

/// Over the width, the points of each orbit at which the dearest commutators are tried. They take
/// most of the time, and a wider cube has enough cheap ones.
const DEAR_POINTS: usize = 4000;

/// The share of the time that the annealing takes.
const OPENING: f64 = 0.3;

/// Twists that solve the pieces of the outer layers.
pub struct Scaffold {
    /// Its colours have the names of the faces where the twists leave them.
    cube: Cube,
    twists: Vec<Twist>,
    depth: usize,
}

impl Scaffold {
    pub async fn of_skeleton(cube: &Cube) -> Self {
        let cube = renamed(cube, naming_by_centers(cube));
        let turns = solve_skeleton(&cube).await.into_iter();
        Self { twists: turns.map(|it| Twist::of_turn(cube.puzzle(), it)).collect(), cube, depth: 1 }
    }

    /// `solution` is of the cube's [`shell::of`].
    pub fn of_shell(cube: &Cube, solution: &Solution) -> Self {
        let solved = shell::of(cube).after(&solution.moves());
        Self {
            cube: renamed(cube, naming_by_centers(&solved)),
            twists: solution.twists(cube.puzzle()),
            depth: solved.puzzle().width() / 2,
        }
    }

    /// `report` is told the fraction that is done. Each seed gives another solution.
    pub async fn fill(&self, seed: u64, report: impl Fn(f64)) -> Solution {
        let mut opening = Opening::new(&self.cube, &self.twists, self.depth);
        let stickers = (self.twists.len() + 1) * self.cube.puzzle().stickers().len();
        let sweeps = ANNEALED / stickers;
        opening.anneal(sweeps, &mut Rng::with_seed(seed), |done| report(OPENING * done)).await;
        let dear = DEAR_POINTS / self.cube.puzzle().width();
        self.mend(opening, dear, |done| report(OPENING + (1.0 - OPENING) * done)).await
    }

    pub async fn fill_quickly(&self) -> Solution {
        self.mend(Opening::new(&self.cube, &self.twists, self.depth), 4, |_| ()).await
    }

    async fn mend(&self, opening: Opening<'_>, dear: usize, report: impl Fn(f64)) -> Solution {
        let (puzzle, mut sequence) = (self.cube.puzzle(), opening.with_even_wings().await);
        let mut orbits: Vec<Orbit> = puzzle.orbits().collect();
        orbits.reverse();
        // Wings have the fewest useful cycles, so they wait for the longest sequence.
        orbits.sort_by_key(|orbit| matches!(orbit, Orbit::Wings { .. }));
        for (done, &orbit) in orbits.iter().enumerate() {
            report(done as f64 / orbits.len() as f64);
            orbit::mend(&self.cube, orbit, &mut sequence, dear).await;
        }
        Solution::whole(puzzle, sequence)
    }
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
