//! Every labelled cube within some distance of the goal, nearest first.

use super::generators::Generators;
use super::labelled::{Labelled, Stored};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::ops::Range;

/// A cube, its hash and its place in the index.
pub const BYTES_PER_CUBE: usize = size_of::<Stored>() + 2 * size_of::<usize>() + 2;

pub struct Ball {
    cubes: IndexSet<Stored, FxBuildHasher>,
    /// How many cubes there are within each distance. Any further ones are of a shell being made.
    ends: Vec<usize>,
    /// The cubes before this one have given that shell their neighbours.
    expanded: usize,
}

impl Ball {
    pub fn new(goal: Labelled) -> Self {
        Self { cubes: IndexSet::from_iter([goal.into()]), ends: vec![1], expanded: 0 }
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

    /// A cube, and its distance.
    pub fn get(&self, index: usize) -> (Labelled, usize) {
        (self.cubes[index].into(), self.ends.partition_point(|&end| end <= index))
    }

    /// How many moves it takes to make the next shell, which has no more cubes than that.
    pub fn next_shell_work(&self, generators: &Generators) -> usize {
        let moves = |distance| generators.costing(self.ends.len() - distance).count_ones() as usize;
        self.rim(generators).map(|distance| self.shell(distance).len() * moves(distance)).sum()
    }

    /// Makes about so many moves towards the next shell.
    pub fn grow(&mut self, generators: &Generators, work: usize) {
        let from = self.expanded.max(self.shell(self.rim(generators).start).start);
        let moves = generators.all.count_ones().max(1) as usize;
        self.expanded = self.count().min(from + work.div_ceil(moves));
        for index in from..self.expanded {
            let (cube, distance) = self.get(index);
            for generator in generators.each(generators.costing(self.ends.len() - distance)) {
                self.cubes.insert(cube.after(&generator.shuffle).into());
            }
        }
        if self.expanded == self.count() {
            self.ends.push(self.cubes.len());
            self.expanded = 0;
        }
    }
}
