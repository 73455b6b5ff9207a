//! Every labelled cube within some distance of the goal, nearest first.

use super::generators::Generators;
use super::labelled::{Labelled, Stored};
use super::members;
use super::moves::repetitions;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use std::ops::Range;

/// A cube, its hash and its place in the index.
pub const BYTES_PER_CUBE: usize = size_of::<(Stored, Option<u8>)>() + 2 * size_of::<usize>() + 2;

pub struct Ball {
    /// Each but the goal has the number of the last move of a shortest path to it.
    cubes: IndexMap<Stored, Option<u8>, FxBuildHasher>,
    /// How many cubes there are within each distance. Any further ones are of a shell being made.
    ends: Vec<usize>,
    /// The cubes before this one have given that shell their neighbours.
    expanded: usize,
}

impl Ball {
    pub fn new(goal: Labelled) -> Self {
        Self { cubes: IndexMap::from_iter([(goal.into(), None)]), ends: vec![1], expanded: 0 }
    }

    pub fn radius(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn count(&self) -> usize {
        self.ends[self.radius()]
    }

    pub fn bytes(&self) -> usize {
        self.cubes.capacity() * BYTES_PER_CUBE
    }

    /// The indices of the cubes at this distance.
    pub fn shell(&self, distance: usize) -> Range<usize> {
        distance.checked_sub(1).map_or(0, |inner| self.ends[inner])..self.ends[distance]
    }

    /// The distances from which one move can leave the ball.
    pub fn rim(&self, generators: &Generators) -> Range<usize> {
        self.ends.len().saturating_sub(generators.dearest())..self.ends.len()
    }

    /// Whether it holds every cube that the moves can make.
    pub fn is_whole(&self, generators: &Generators) -> bool {
        self.rim(generators).all(|distance| self.shell(distance).is_empty())
    }

    /// A cube, its distance, and the moves that are needed to lead further. Turning its last layers
    /// again makes nothing that the cube before it does not make, in as short a way.
    pub fn get(&self, index: usize, generators: &Generators) -> (Labelled, usize, u64) {
        let (&cube, last) = self.cubes.get_index(index).expect("the index is of a shell");
        let onward = generators.all & !last.map_or(0, |last| repetitions(last.into()));
        (cube.into(), self.ends.partition_point(|&end| end <= index), onward)
    }

    /// At most how many moves it takes to make the next shell, which has no more cubes than that.
    pub fn next_shell_work(&self, generators: &Generators) -> usize {
        let moves = |distance| generators.costing(self.ends.len() - distance).count_ones() as usize;
        self.rim(generators).map(|distance| self.shell(distance).len() * moves(distance)).sum()
    }

    /// Makes about so many moves towards the next shell.
    pub fn grow(&mut self, generators: &Generators, work: usize) {
        if self.expanded == 0 {
            self.cubes.reserve_exact(self.next_shell_work(generators));
        }
        let from = self.expanded.max(self.shell(self.rim(generators).start).start);
        let moves = generators.all.count_ones().max(1) as usize;
        self.expanded = self.count().min(from + work.div_ceil(moves));
        for index in from..self.expanded {
            let (cube, distance, onward) = self.get(index, generators);
            for number in members(onward & generators.costing(self.ends.len() - distance)) {
                let next = cube.after(&generators.by_number[number].shuffle);
                self.cubes.entry(next.into()).or_insert(Some(number as u8));
            }
        }
        if self.expanded == self.count() {
            self.ends.push(self.cubes.len());
            self.expanded = 0;
        }
    }
}
