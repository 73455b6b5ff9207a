//! Phase 1's search: the ways to reach the subgroup in an exact number of turns.

use super::coset::Coset;
use super::likeness::Likeness;
use super::phase1::Tables;
use super::subgroup;
use crate::search::{Packed, TurnSet};
use puzzle::cube::Turn;

#[derive(Clone, Copy)]
struct Fork {
    cube: Packed,
    coset: Coset,
    likeness: Likeness,
    untried: TurnSet,
}

/// A depth-first search with its stack in the open, so that it can stop anywhere and go on later.
#[derive(Default)]
pub struct Walk {
    forks: Vec<Fork>,
    /// The turn taken at each fork. Its length is the walk's.
    path: Vec<Turn>,
    /// The walk of no turns has arrived, and has yet to say so.
    arrived_at_once: Option<Packed>,
}

pub enum Step {
    /// [`Walk::path`] leads to this cube of the subgroup.
    Arrived(Packed),
    Paused,
    Finished,
}

impl Walk {
    pub fn start(&mut self, tables: &Tables, cube: Packed, likeness: Likeness, length: usize) {
        let coset = tables.cosets.of(cube);
        self.forks.clear();
        self.path.resize(length, Turn::from_index(0));
        match length.checked_sub(1) {
            None => self.arrived_at_once = (coset == Coset::SOLVED).then_some(cube),
            Some(left) if tables.may_be_within(coset, length) => {
                let untried = tables.promising(coset, TurnSet::ALL, left);
                self.forks.push(Fork { cube, coset, likeness, untried });
            }
            Some(_) => {}
        }
    }

    pub fn path(&self) -> &[Turn] {
        &self.path
    }

    /// Searches on until an arrival that `is_worthy`, or until `nodes` has been counted up to `pause_at`.
    pub fn step(
        &mut self,
        tables: &Tables,
        nodes: &mut u64,
        pause_at: u64,
        is_worthy: impl Fn(Packed) -> bool,
    ) -> Step {
        if let Some(cube) = self.arrived_at_once.take() {
            return Step::Arrived(cube);
        }
        let effects = Packed::turns();
        while let Some(fork) = self.forks.last_mut() {
            if *nodes >= pause_at {
                return Step::Paused;
            }
            let Some(turn) = fork.untried.next() else {
                self.forks.pop();
                continue;
            };
            let Some(likeness) = fork.likeness.after(turn) else { continue };
            let (cube, coset) =
                (fork.cube.then(effects[turn.index()]), tables.cosets.after(fork.coset, turn));
            self.path[self.forks.len() - 1] = turn;
            *nodes += 1;
            // A walk ends where it meets the subgroup. Going on from there is phase 2's work.
            match (coset == Coset::SOLVED, (self.path.len() - self.forks.len()).checked_sub(1)) {
                (false, Some(left)) => {
                    let untried = tables.promising(coset, TurnSet::after(turn), left);
                    if untried != TurnSet::NONE {
                        self.forks.push(Fork { cube, coset, likeness, untried });
                    }
                }
                (true, None) if self.needs_its_last_turns() && is_worthy(cube) => {
                    return Step::Arrived(cube);
                }
                _ => {}
            }
        }
        Step::Finished
    }

    /// If not, the walk is a shorter one and then a turn of phase 2: `R2 L` is `L R2`.
    #[inline]
    fn needs_its_last_turns(&self) -> bool {
        let [.., before, last] = self.path[..] else { return true };
        !(subgroup::TURNS.contains(before) && before.index() / 3 + 3 == last.index() / 3)
    }
}
