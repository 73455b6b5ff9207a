//! A set of moves, made ready for searching.

use super::labelled::Shuffle;
use super::moves::{COUNT, may_follow, numbered};
use super::{Metric, MoveSet, members, set_of};
use std::array::from_fn;

/// No move is longer than `M2` in quarter turns.
const DEAREST: usize = 4;

pub struct Generator {
    pub shuffle: Shuffle,
    pub cost: usize,
    /// The moves that may come next.
    pub followers: u64,
}

/// Sets of them have a bit for each move's number.
pub struct Generators {
    pub all: u64,
    pub by_number: [Generator; COUNT],
    /// Each cost that there is, lowest first, with the moves that have it.
    pub by_cost: Vec<(usize, u64)>,
    /// Those that cost at most 0, 1, 2 and so on.
    affordable: [u64; DEAREST + 1],
}

impl Generators {
    pub fn new(MoveSet(all): MoveSet, metric: Metric) -> Self {
        let by_number: [Generator; COUNT] = from_fn(|number| Generator {
            shuffle: Shuffle::of(numbered(number)),
            cost: metric.length(&[numbered(number)]),
            followers: set_of(members(all).filter(|&later| may_follow(number, later))),
        });
        let within = |most| set_of(members(all).filter(|&number| by_number[number].cost <= most));
        let costing = (1..=DEAREST).map(|cost| (cost, within(cost) & !within(cost - 1)));
        let by_cost = costing.filter(|&(_, moves)| moves != 0).collect();
        Self { all, by_cost, affordable: from_fn(within), by_number }
    }

    #[inline]
    pub fn within(&self, cost: usize) -> u64 {
        self.affordable[cost.min(DEAREST)]
    }

    pub fn costing(&self, cost: usize) -> u64 {
        self.within(cost) & !self.within(cost - 1)
    }

    pub fn dearest(&self) -> usize {
        self.by_cost.last().map_or(1, |&(cost, _)| cost)
    }

    #[inline]
    pub fn each(&self, set: u64) -> impl Iterator<Item = &Generator> {
        members(set).map(|number| &self.by_number[number])
    }

    /// How many sequences cost at most so much, the empty one among them.
    pub fn sequences_within(&self, cost: usize) -> f64 {
        // For each cost, the count of those that may follow each move.
        let mut tails: Vec<[f64; COUNT]> = Vec::new();
        let count = |tails: &[[f64; COUNT]], firsts: u64| {
            let left = tails.len();
            let firsts = members(firsts & self.within(left));
            1.0 + firsts.map(|first| tails[left - self.by_number[first].cost][first]).sum::<f64>()
        };
        for _ in 0..cost {
            tails.push(from_fn(|last| count(&tails, self.by_number[last].followers)));
        }
        count(&tails, self.all)
    }
}
