//! Weighted A* from a cube to one goal.

use super::actions::Action;
use super::goal::Goal;
use super::pieces::Pieces;
use indexmap::IndexMap;
use indexmap::map::Entry;
use puzzle::cube::{Cube, Turn};
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How a cube was first reached.
#[derive(Clone, Copy, Default)]
struct Origin {
    parent: u32,
    action: u8,
    /// Quarter turns from the start.
    cost: u16,
}

/// A cube that is waiting to be expanded.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    /// The bits of a positive `f32`, which sort as the number does.
    priority: u32,
    index: u32,
}

pub struct Search {
    goal: Goal,
    actions: &'static [Action],
    /// How much the estimate weighs against the turns made.
    weight: f32,
    /// Every cube found, the start first.
    found: IndexMap<Pieces, Origin, FxBuildHasher>,
    open: BinaryHeap<Reverse<Open>>,
}

impl Search {
    pub fn new(cube: &Cube, goal: Goal, macros: bool) -> Self {
        Self {
            goal,
            actions: goal.stage.actions(macros),
            // Macros leave so few cubes to search that there is time to look for shorter ways.
            weight: if macros { 0.5 } else { 1.0 },
            found: [(Pieces::of(cube), Origin::default())].into_iter().collect(),
            open: [Reverse(Open { priority: 0, index: 0 })].into(),
        }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Tries every action on the most promising cube. Gives the turns to the goal once it is met.
    pub fn expand(&mut self) -> Option<Vec<Turn>> {
        let Reverse(Open { index: parent, .. }) =
            self.open.pop().expect("the actions reach the goal from every real cube");
        let (pieces, origin) = self.cube_at(parent);
        if parent == 0 && self.goal.estimate(&pieces).is_none() {
            return Some(Vec::new());
        }
        for (number, action) in self.actions.iter().enumerate() {
            let child = pieces.after(&action.effect, self.goal.stage.last_group());
            let Entry::Vacant(entry) = self.found.entry(child) else { continue };
            let (index, cost) = (entry.index() as u32, origin.cost + action.cost);
            entry.insert(Origin { parent, action: number as u8, cost });
            let Some(estimate) = self.goal.estimate(&child) else {
                return Some(self.turns_to(index));
            };
            let priority = (f32::from(cost) + self.weight * estimate).to_bits();
            self.open.push(Reverse(Open { priority, index }));
        }
        None
    }

    fn cube_at(&self, index: u32) -> (Pieces, Origin) {
        let (&pieces, &origin) = self.found.get_index(index as usize).expect("it was found");
        (pieces, origin)
    }

    fn turns_to(&self, mut index: u32) -> Vec<Turn> {
        let mut turns = Vec::new();
        while index != 0 {
            let (_, origin) = self.cube_at(index);
            turns.extend(self.actions[usize::from(origin.action)].turns.iter().rev());
            index = origin.parent;
        }
        turns.reverse();
        turns
    }
}
