//! A shortest solution of a cube that is a few turns from its goal, by meeting in the middle.

use crate::Cube;
use crate::pause::pause;
use crate::shuffle::{Shuffle, after, fingerprint};
use crate::twist::Twist;
use puzzle::Puzzle;
use puzzle::cube::Face;
use rustc_hash::FxHashMap;

/// How many outer block turns are tried from the goal, and how many from the cube.
fn reach(puzzle: Puzzle) -> (usize, usize) {
    match puzzle.width() {
        ..=7 => (2, 3),
        8..=16 => (2, 2),
        _ => (1, 1),
    }
}

struct Turns(Vec<(Twist, Shuffle)>);

impl Turns {
    /// Every outer block turn is one of these, or one of these and a rotation. None moves DBL.
    async fn new(puzzle: Puzzle) -> Self {
        let mut turns = Vec::new();
        for face in [Face::U, Face::R, Face::F] {
            for layers in 1..puzzle.width() {
                let twists = (1..4).map(|quarters| Twist::new(puzzle, face, 0..layers, quarters));
                turns.extend(twists.map(|twist| (twist, Shuffle::of_twist(puzzle, twist))));
                pause().await;
            }
        }
        Self(turns)
    }

    /// Parallel turns commute, so they come in one order only.
    fn following(&self, path: &[Twist]) -> impl Iterator<Item = &(Twist, Shuffle)> {
        let last = path.last().copied();
        let follows = move |next: &Twist| {
            last.is_none_or(|last| last.axis != next.axis || last.layers() < next.layers())
        };
        self.0.iter().filter(move |(next, _)| follows(next))
    }

    /// Shows `visit` each sequence of this length and its cube's fingerprint, until it gives something.
    async fn walk<T>(
        &self,
        cube: &Cube,
        path: &mut Vec<Twist>,
        length: usize,
        visit: &mut impl FnMut(&[Twist], u64) -> Option<T>,
    ) -> Option<T> {
        if length == 0 {
            return visit(path, fingerprint(cube.values()));
        }
        pause().await;
        for (twist, shuffle) in self.following(&path.clone()) {
            path.push(*twist);
            let found = match length {
                1 => visit(path, fingerprint(shuffle.colors(cube))),
                _ => Box::pin(self.walk(&shuffle.on(cube), path, length - 1, visit)).await,
            };
            path.pop();
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

/// The twists may leave the goal held in another way.
pub async fn solve(cube: &Cube, goal: &Cube) -> Option<Vec<Twist>> {
    let (puzzle, last) = (cube.puzzle(), cube.puzzle().width() - 1);
    let corner = [(Face::D, 0), (Face::B, last)].map(|(face, at)| puzzle.sticker(face, last, at));
    let goal = goal.holds().find(|held| corner.iter().all(|&at| held[at] == cube[at]))?;
    let (turns, (from_goal, from_cube)) = (Turns::new(puzzle).await, reach(puzzle));

    let mut endings = FxHashMap::default();
    for length in 0..=from_goal {
        let mut keep = |path: &[Twist], print| {
            endings.entry(print).or_insert_with(|| path.to_vec());
            None::<()>
        };
        turns.walk(&goal, &mut Vec::new(), length, &mut keep).await;
    }
    // After the first length, only the longest endings can be met, so any meeting is a shortest.
    let mut meet = |path: &[Twist], print| {
        let ending = endings.get(&print)?.iter().rev().map(|twist| twist.inverse());
        let whole: Vec<Twist> = path.iter().copied().chain(ending).collect();
        (after(cube, &whole) == goal).then_some(whole)
    };
    for length in 0..=from_cube {
        if let Some(twists) = turns.walk(cube, &mut Vec::new(), length, &mut meet).await {
            return Some(twists);
        }
    }
    None
}
