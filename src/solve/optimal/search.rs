//! One depth of IDA*, over many nodes at once so that their table reads overlap.
//!
//! A solution grows from both ends: a turn of the inverse cube is the solution's last turn, undone.

use super::Faces;
use super::openings::Opening;
use super::table::{Endgames, Probes, Table};
use crate::search::Packed;
use puzzle::cube::{Face, Turn, invert};
use std::array::from_fn;

/// How many nodes are expanded together: as many as a byte can number.
const BATCH: usize = 256;
const BATCHES_PER_STEP: usize = 16;
/// No search gets this far: two faces need 20 turns at most, and more faces run out of time.
pub const DEEPEST: u8 = 32;

/// The cube, or its inverse.
#[derive(Clone, Copy, Default)]
struct Side {
    /// Both sides need the same number of turns, so each one's bound holds for the other.
    bound: u8,
    next: Faces,
}

/// Held so that `cube` is the side to turn next.
#[derive(Clone, Copy)]
struct Node {
    cube: Packed,
    inverse: Packed,
    own: Side,
    other: Side,
    /// `cube` is the inverse of what is being solved.
    swapped: bool,
    opening: u32,
    /// The turns since the opening, indexed by how many remained after each.
    path: [Turn; DEEPEST as usize],
    /// A bit for each of those that was made while `swapped`.
    swaps: u32,
}

/// A turn of one node in the batch.
#[derive(Clone, Copy)]
struct Branch {
    node: u8,
    turn: Turn,
    own_bound: u8,
    other_bound: u8,
}

/// Branches that are kept without a jump, since whether one survives cannot be predicted.
struct Branches(Vec<Branch>);

impl Branches {
    fn new() -> Self {
        let blank = Branch { node: 0, turn: Turn::from_index(0), own_bound: 0, other_bound: 0 };
        Self(vec![blank; BATCH * Turn::COUNT + 1])
    }

    /// Empties the list, and lets `fill` offer branches, each with whether to keep it.
    #[inline]
    fn refill(&mut self, fill: impl FnOnce(&mut Keeper)) -> &[Branch] {
        let mut keeper = Keeper { all: &mut self.0, count: 0 };
        fill(&mut keeper);
        &keeper.all[..keeper.count]
    }
}

struct Keeper<'a> {
    all: &'a mut [Branch],
    count: usize,
}

impl Keeper<'_> {
    #[inline]
    fn keep_if(&mut self, wanted: bool, branch: Branch) {
        self.all[self.count] = branch;
        self.count += usize::from(wanted);
    }
}

/// Looks for a solution of exactly `depth` turns that starts with one of some openings.
pub struct Search {
    cube: Packed,
    /// The faces that may follow each face.
    following: [Faces; 6],
    faces: Faces,
    depth: u8,
    openings: Vec<Opening>,
    started: usize,
    /// The nodes that wait to be expanded, by how many turns they have left.
    levels: Vec<Vec<Node>>,
    probes: Probes,
    branches: [Branches; 2],
    pub findings: Findings,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// How many bounds were read.
    pub nodes: u64,
    /// For each opening, how many nodes were not pruned.
    pub sizes: Vec<u32>,
    pub solution: Option<Vec<Turn>>,
}

impl Search {
    /// The openings are all of one length, which is at most `depth`.
    pub fn new(cube: Packed, faces: Faces, depth: u8, openings: Vec<Opening>) -> Self {
        Self {
            cube,
            following: Face::ALL.map(|face| faces.after(face)),
            faces,
            depth,
            started: 0,
            levels: vec![Vec::new(); usize::from(depth) + 1],
            probes: Probes::new(BATCH * Turn::COUNT),
            branches: from_fn(|_| Branches::new()),
            findings: Findings { sizes: vec![0; openings.len()], ..Findings::default() },
            openings,
        }
    }

    /// Works for about a millisecond, and says whether the search is over.
    pub fn step(&mut self, table: &Table) -> bool {
        (0..BATCHES_PER_STEP).any(|_| self.advance(table))
    }

    fn advance(&mut self, table: &Table) -> bool {
        while let Some(leaf) = self.levels[0].pop() {
            if leaf.cube == Packed::SOLVED {
                self.findings.solution = Some(self.turns_to(&leaf));
            }
        }
        if self.findings.solution.is_some() {
            return true;
        }
        // The deepest full batch keeps the lists short. Part batches go last, from the top.
        if let Some(left) = self.levels.iter().position(|level| level.len() >= BATCH) {
            self.expand(left, table);
        } else if self.started < self.openings.len() {
            self.start_opening();
        } else if let Some(left) = self.levels.iter().rposition(|level| !level.is_empty()) {
            self.expand(left, table);
        } else {
            return true;
        }
        false
    }

    fn start_opening(&mut self) {
        let opening = self.openings[self.started];
        let cube = self.cube.after(opening.turns());
        self.levels[usize::from(self.depth) - opening.turns().len()].push(Node {
            cube,
            inverse: cube.inverse(),
            own: Side { bound: 0, next: opening.next },
            other: Side { bound: 0, next: self.faces },
            swapped: false,
            opening: self.started as u32,
            path: [Turn::from_index(0); DEEPEST as usize],
            swaps: 0,
        });
        self.started += 1;
    }

    fn expand(&mut self, level: usize, table: &Table) {
        let (below, above) = self.levels.split_at_mut(level);
        let (children, waiting) = (&mut below[level - 1], &mut above[0]);
        let first = waiting.len().saturating_sub(BATCH);
        let batch = &waiting[first..];
        let left = level as u8 - 1;
        let turns = Packed::turns();
        let node = |branch: &Branch| &batch[usize::from(branch.node)];
        let [faces, candidates] = &mut self.branches;

        // The subgroup absorbs a half turn put before the inverse. So a half turn keeps the other
        // side's bound, and a face's two quarter turns share one.
        let by_face = faces.refill(|keeper| {
            for (index, parent) in (0..=u8::MAX).zip(batch) {
                for face in Face::ALL {
                    let (turn, other_bound) = (Turn::new(face, 1), parent.other.bound);
                    let branch = Branch { node: index, turn, own_bound: 0, other_bound };
                    keeper.keep_if(parent.own.next.has(face), branch);
                }
            }
        });
        let inverses = by_face.iter().map(|b| turns[b.turn.index()].then(node(b).inverse));
        let bounds = table.bounds(inverses, &mut self.probes);
        let by_turn = candidates.refill(|keeper| {
            for (&branch, &other_bound) in by_face.iter().zip(bounds) {
                let turn = |extra| Turn::from_index(branch.turn.index() + extra);
                keeper.keep_if(other_bound <= left, Branch { other_bound, ..branch });
                keeper
                    .keep_if(other_bound <= left, Branch { turn: turn(2), other_bound, ..branch });
                keeper.keep_if(branch.other_bound <= left, Branch { turn: turn(1), ..branch });
            }
        });
        self.findings.nodes += (by_face.len() + by_turn.len()) as u64;

        let cubes = by_turn.iter().map(|b| node(b).cube.then(turns[b.turn.index()]));
        let bounds = table.bounds(cubes, &mut self.probes);
        let survivors = faces.refill(|keeper| {
            for (&branch, &own_bound) in by_turn.iter().zip(bounds) {
                keeper.keep_if(own_bound <= left, Branch { own_bound, ..branch });
            }
        });
        for branch in survivors {
            let child = node(branch).child(branch, left, turns, &self.following);
            if left > Endgames::REACH || table.endgames().bound(child.cube) <= left {
                let size = &mut self.findings.sizes[child.opening as usize];
                *size = size.saturating_add(1);
                children.push(child);
            }
        }
        waiting.truncate(first);
    }

    fn turns_to(&self, leaf: &Node) -> Vec<Turn> {
        let opening = self.openings[leaf.opening as usize].turns();
        let mut ends = [opening.to_vec(), Vec::new()];
        for left in (0..usize::from(self.depth) - opening.len()).rev() {
            ends[(leaf.swaps >> left & 1) as usize].push(leaf.path[left]);
        }
        let [start, undone_end] = ends;
        [start, invert(&undone_end)].concat()
    }
}

impl Node {
    #[inline]
    fn child(&self, branch: &Branch, left: u8, turns: &[Packed], following: &[Faces; 6]) -> Self {
        let turn = branch.turn;
        let cubes =
            [self.cube.then(turns[turn.index()]), turns[turn.inverse().index()].then(self.inverse)];
        let sides = [
            Side { bound: branch.own_bound, next: following[turn.index() / 3] },
            Side { bound: branch.other_bound, ..self.other },
        ];
        // A side whose partner has no turn to spare cannot make a half turn, and so branches less.
        let cost = |own: Side, other: Side| own.next.count() << u32::from(other.bound < left);
        let swap = cost(sides[1], sides[0]) < cost(sides[0], sides[1]);
        let (own, other) = (usize::from(swap), usize::from(!swap));
        let mut child = Self {
            cube: cubes[own],
            inverse: cubes[other],
            own: sides[own],
            other: sides[other],
            swapped: self.swapped != swap,
            swaps: self.swaps | u32::from(self.swapped) << left,
            ..*self
        };
        child.path[usize::from(left)] = turn;
        child
    }
}
