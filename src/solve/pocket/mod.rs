//! Shortest solutions of the 2x2x2, or pocket cube.

mod limited;
mod state;

pub use limited::attempts_in;
pub use state::State;

use crate::search::TurnSet;
use puzzle::cube::Turn;
use state::TURNS;
use std::sync::LazyLock;

/// No state needs more turns.
const LONGEST: u8 = 11;

/// The table stops here, at one state in thirteen. It is quick to build, and leaves at most four turns to search.
const RADIUS: u8 = 7;

static DISTANCES: LazyLock<Distances> = LazyLock::new(|| Distances::up_to(RADIUS));

/// For each state, the fewest turns that solve it; one more than the radius stands for any more.
struct Distances {
    table: Vec<u8>,
    radius: u8,
}

impl Distances {
    fn up_to(radius: u8) -> Self {
        let mut table = vec![radius + 1; State::COUNT];
        table[State::SOLVED.index()] = 0;
        let mut layer = vec![State::SOLVED];
        for distance in 1..=radius {
            for state in std::mem::take(&mut layer) {
                for next in TURNS.map(|turn| state.after(turn)) {
                    if table[next.index()] > distance {
                        table[next.index()] = distance;
                        layer.push(next);
                    }
                }
            }
        }
        Self { table, radius }
    }

    fn at_least(&self, state: State) -> u8 {
        self.table[state.index()]
    }

    /// A solution of exactly `length` turns, last turn first.
    fn search(&self, state: State, turns: TurnSet, length: u8) -> Option<Vec<Turn>> {
        let Some(left) = length.checked_sub(1) else { return Some(Vec::new()) };
        let promising = |turn| left > self.radius || self.at_least(state.after(turn)) <= left;
        turns.sift(promising).find_map(|turn| {
            let mut rest = self.search(state.after(turn), TURNS & TurnSet::after(turn), left)?;
            rest.push(turn);
            Some(rest)
        })
    }
}

/// The search in U, R and F, a length at a time from 0. The first that it finds is a shortest solution.
pub fn attempts(state: State) -> impl Iterator<Item = Option<Vec<Turn>>> {
    (0..=LONGEST).map(move |length| {
        if DISTANCES.at_least(state) > length {
            return None;
        }
        DISTANCES.search(state, TURNS, length).map(reversed)
    })
}

/// A shortest solution in U, R and F.
pub fn solve(state: State) -> Vec<Turn> {
    attempts(state).flatten().next().expect("no state is more than 11 turns from solved")
}

fn reversed(mut turns: Vec<Turn>) -> Vec<Turn> {
    turns.reverse();
    turns
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use puzzle::cube::{Cube, Size, testing::*};

    static EXACT: LazyLock<Distances> = LazyLock::new(|| Distances::up_to(11));

    #[test]
    fn the_counts_by_distance_are_the_known_ones() {
        let mut counts = [0; 13];
        EXACT.table.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
        let known = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644, 0];
        assert_eq!(counts, known);
    }

    #[test]
    fn a_cube_whose_dbl_corner_has_moved_is_no_state() {
        assert_eq!(State::of(&Cube::SOLVED.after(&turns("D"))), None);
    }

    #[test]
    fn the_solved_cube_needs_no_turns_and_the_furthest_eleven() {
        assert_eq!(solve(State::SOLVED), []);
        let mut rng = fastrand::Rng::with_seed(1);
        let mut states =
            std::iter::repeat_with(|| State::of(&Cube::random(Size::Two, &mut rng)).unwrap());
        assert_eq!(solve(states.find(|&state| EXACT.at_least(state) == 11).unwrap()).len(), 11);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn solutions_are_shortest_and_keep_to_three_faces(cube in any_cube(Size::Two)) {
            let state = State::of(&cube).unwrap();
            let solution = solve(state);
            prop_assert!(solves(cube.facelets(Size::Two), &solution));
            prop_assert_eq!(solution.len(), usize::from(EXACT.at_least(state)));
            prop_assert!(solution.iter().all(|&turn| TURNS.contains(turn)));
        }
    }
}
