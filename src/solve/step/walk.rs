//! A depth-first walk through the sequences of one length, which can stop and go on at any point.
//! The table may grow meanwhile: that changes how soon a branch is left, but not what is found.

use super::filter::Filter;
use super::labelled::Labelled;
use super::table::Table;
use super::{members, moves};

struct Fork {
    cube: Labelled,
    /// The length that is still to come.
    left: usize,
    /// The number of the move being tried, and the set of those still to try.
    tried: usize,
    untried: u64,
}

pub struct Walk {
    forks: Vec<Fork>,
    digests: [u64; moves::COUNT],
    /// How many cubes it has looked at.
    pub nodes: u64,
}

impl Walk {
    pub fn new() -> Self {
        Self { forks: Vec::new(), digests: [0; moves::COUNT], nodes: 0 }
    }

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
        let is_promising = table.filters.get(length).is_none_or(|it| it.may_have(cube.digest()));
        is_promising && self.enter(table, cube, length, table.generators.all)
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
        let mut untried = 0;
        for &(cost, alike) in &table.generators.by_cost {
            let moves = moves & alike;
            if moves != 0 {
                untried |= match table.filters.get(left - cost) {
                    Some(filter) => self.sift(table, filter, cube, moves),
                    None => moves,
                };
            }
        }
        if untried != 0 {
            self.forks.push(Fork { cube, left, tried: 0, untried });
        }
        false
    }

    /// Those of the moves that may lead to a cube of the filter.
    #[inline]
    fn sift(&mut self, table: &Table, filter: &Filter, cube: Labelled, moves: u64) -> u64 {
        for (digest, generator) in self.digests.iter_mut().zip(table.generators.each(moves)) {
            *digest = cube.after(&generator.shuffle).digest();
        }
        let answers = members(moves).zip(&self.digests);
        answers.fold(0, |set, (number, &digest)| set | u64::from(filter.may_have(digest)) << number)
    }
}
