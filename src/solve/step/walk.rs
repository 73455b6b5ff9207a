//! A depth-first walk through the sequences of one length, which can stop and go on at any point.
//! The table may grow meanwhile: that changes how soon a branch is left, but not what is found.

use super::labelled::Labelled;
use super::members;
use super::table::Table;

struct Fork {
    cube: Labelled,
    /// The length that is still to come.
    left: usize,
    /// The number of the move being tried, and the set of those still to try.
    tried: usize,
    untried: u64,
}

#[derive(Default)]
pub struct Walk {
    forks: Vec<Fork>,
    /// How many cubes it has looked at.
    pub nodes: u64,
}

impl Walk {
    pub fn is_over(&self) -> bool {
        self.forks.is_empty()
    }

    /// The numbers of the moves that led here.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        self.forks.iter().map(|fork| fork.tried)
    }

    /// Starts on the sequences from this cube. Says whether the empty one is a solution.
    pub fn begin(&mut self, table: &Table, cube: Labelled, length: usize) -> bool {
        self.nodes += 1;
        is_promising(table, cube, length) && self.enter(table, cube, length, table.generators.all)
    }

    /// Goes on until the path is a solution, which it says, or until the end or that count of nodes.
    pub fn go_on(&mut self, table: &Table, until: u64) -> bool {
        while self.nodes < until
            && let Some(fork) = self.forks.last_mut()
        {
            let Some(number) = members(fork.untried).next() else {
                self.forks.pop();
                continue;
            };
            fork.tried = number;
            fork.untried ^= 1 << number;
            let generator = &table.generators.by_number[number];
            let (cube, left) = (fork.cube.after(&generator.shuffle), fork.left - generator.cost);
            if self.enter(table, cube, left, generator.followers) {
                return true;
            }
        }
        false
    }

    #[inline]
    fn enter(&mut self, table: &Table, cube: Labelled, left: usize, moves: u64) -> bool {
        let is_goal = cube == table.goal;
        if is_goal || left == 0 {
            return is_goal && left == 0;
        }
        let moves = moves & table.generators.within(left);
        self.nodes += u64::from(moves.count_ones()) + 1;
        // No branch depends on an answer, so the reads of memory overlap.
        let mut untried = 0;
        for number in members(moves) {
            let generator = &table.generators.by_number[number];
            let next = cube.after(&generator.shuffle);
            untried |= u64::from(is_promising(table, next, left - generator.cost)) << number;
        }
        if untried != 0 {
            self.forks.push(Fork { cube, left, tried: 0, untried });
        }
        false
    }
}

#[inline]
fn is_promising(table: &Table, cube: Labelled, left: usize) -> bool {
    table.filters.get(left).is_none_or(|filter| filter.may_have(cube))
}
