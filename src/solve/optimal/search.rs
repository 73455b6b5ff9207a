//! One depth of IDA*, over many nodes at once so that their table reads overlap.

use super::Faces;
use super::axes::Axes;
use super::openings::Opening;
use super::table::{Before, Endgames, Question, Reading, Readings, Table};
use crate::search::Packed;
use puzzle::cube::{Face, Turn};
use std::array::from_fn;

/// How many nodes are expanded together: as many as a byte can number.
const BATCH: usize = 256;
const BATCHES_PER_STEP: usize = 12;
/// No search gets this far: two faces need 20 turns at most, and more faces run out of time.
pub const DEEPEST: u8 = 32;

/// The rest of a solution, undone, solves the inverse. So the inverse starts with the last turn.
#[derive(Clone, Copy)]
struct Node {
    cube: Packed,
    inverse: Packed,
    /// The turns since the opening, indexed by how many remained after each.
    path: [Turn; DEEPEST as usize],
    /// That of the inverse.
    reading: Reading,
    opening: u32,
    next: Faces,
    /// The axes that the solution's last turn may yet be about.
    last: Axes,
}

/// A face of one node in the batch.
#[derive(Clone, Copy, Default)]
struct Fork {
    node: u8,
    face: u8,
}

/// A turn of one node in the batch, which its inverse allows.
#[derive(Clone, Copy)]
struct Branch {
    /// The fork whose reading it has. A half turn has its parent's.
    fork: Option<u16>,
    node: u8,
    turn: Turn,
    last: Axes,
}

/// Looks for a solution of exactly `depth` turns that starts with one of some openings.
pub struct Search {
    cube: Packed,
    faces: Faces,
    following: [Faces; Turn::COUNT],
    depth: u8,
    openings: Vec<Opening>,
    started: usize,
    /// The nodes that wait to be expanded, by how many turns they have left.
    levels: Vec<Vec<Node>>,
    forks: Vec<Fork>,
    branches: Vec<Branch>,
    of_inverses: Readings,
    of_cubes: Readings,
    pub findings: Findings,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// How many cubes were looked up.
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
            faces,
            following: from_fn(|turn| faces.after(Turn::from_index(turn).face())),
            depth,
            started: 0,
            levels: vec![Vec::new(); usize::from(depth) + 1],
            forks: vec![Fork::default(); BATCH * Face::ALL.len()],
            branches: Vec::new(),
            of_inverses: Readings::new(BATCH * Face::ALL.len()),
            of_cubes: Readings::new(BATCH * Turn::COUNT),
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
            self.start_openings(table);
        } else if let Some(left) = self.levels.iter().rposition(|level| !level.is_empty()) {
            self.expand(left, table);
        } else {
            return true;
        }
        false
    }

    fn start_openings(&mut self, table: &Table) {
        let Self { cube, faces, depth, started, .. } = *self;
        let openings = &self.openings[started..self.openings.len().min(started + BATCH)];
        let left = depth - openings[0].turns().len() as u8;
        let inverses: Vec<_> = openings.iter().map(|it| cube.after(it.turns()).inverse()).collect();
        let question = |cube| Question { before: Before::NOTHING, cube, axes: Axes::of(faces) };
        for (item, last) in table.sift(&inverses, question, left, &mut self.of_inverses).to_vec() {
            let (reading, item) = (self.of_inverses.of(item), usize::from(item));
            self.levels[usize::from(left)].push(Node {
                cube: cube.after(openings[item].turns()),
                inverse: inverses[item],
                path: [Turn::from_index(0); DEEPEST as usize],
                reading,
                opening: (started + item) as u32,
                next: openings[item].next,
                last,
            });
        }
        self.started += openings.len();
        self.findings.nodes += openings.len() as u64;
    }

    fn expand(&mut self, level: usize, table: &Table) {
        let mut waiting = std::mem::take(&mut self.levels[level]);
        let first = waiting.len().saturating_sub(BATCH);
        let (batch, left) = (&waiting[first..], level as u8 - 1);
        self.branch(batch, left, table);
        self.add_children(batch, left, table);
        waiting.truncate(first);
        self.levels[level] = waiting;
    }

    /// Lists the turns after which the inverse may be solved in `left`.
    ///
    /// A turn of the cube goes before the inverse, where the subgroup absorbs half turns. So a half
    /// turn keeps the parent's reading, and a face's two quarter turns share one.
    #[inline(never)]
    fn branch(&mut self, batch: &[Node], left: u8, table: &Table) {
        let Self { forks, branches, of_inverses, findings, .. } = self;
        let (within, mut count) = (table.within(left), 0);
        branches.clear();
        for (number, &Node { ref reading, next, last, .. }) in batch.iter().enumerate() {
            let (node, last) = (number as u8, last & within.axes(reading));
            for face in Face::ALL {
                forks[count] = Fork { node, face: face.index() as u8 };
                count += usize::from(next.has(face));
            }
            if !last.is_empty() {
                let half = |face| Branch { fork: None, node, turn: Turn::new(face, 2), last };
                branches.extend(next.iter().map(half));
            }
        }
        let forks = &forks[..count];
        let question = move |Fork { node, face }| {
            let Node { inverse, last, .. } = batch[usize::from(node)];
            Question { before: Before::face(face), cube: inverse, axes: last }
        };
        for &(item, last) in table.sift(forks, question, left, of_inverses) {
            let Fork { node, face } = forks[usize::from(item)];
            let turn = |quarters| Turn::new(Face::ALL[usize::from(face)], quarters);
            branches.extend([1, 3].map(|it| Branch {
                fork: Some(item),
                node,
                turn: turn(it),
                last,
            }));
        }
        findings.nodes += count as u64;
    }

    /// Keeps the branches after which the cube itself may be solved in `left`.
    #[inline(never)]
    fn add_children(&mut self, batch: &[Node], left: u8, table: &Table) {
        let Self { levels, branches, of_inverses, of_cubes, findings, following, .. } = self;
        let (children, turns) = (&mut levels[usize::from(left)], Packed::turns());
        let cube = move |it: &Branch| batch[usize::from(it.node)].cube.then(turns[it.turn.index()]);
        let mut add = |branch: &Branch, next| {
            let (Branch { fork, node, turn, last }, cube) = (*branch, cube(branch));
            if left > Endgames::REACH || table.endgames().bound(cube) <= left {
                let Node { inverse, path, opening, reading, .. } = batch[usize::from(node)];
                let reading = fork.map_or(reading, |fork| of_inverses.of(fork));
                let inverse = turns[turn.inverse().index()].then(inverse);
                children.push(Node { cube, inverse, path, reading, opening, next, last });
                if let Some(child) = children.last_mut() {
                    child.path[usize::from(left)] = turn;
                }
                let size = &mut findings.sizes[opening as usize];
                *size = size.saturating_add(1);
            }
        };
        let following = |branch: &Branch| following[branch.turn.index()];
        if !table.prunes(left) {
            return branches.iter().for_each(|branch| add(branch, following(branch)));
        }
        let question = move |branch: Branch| {
            let axes = Axes::of(following(&branch));
            Question { before: Before::NOTHING, cube: cube(&branch), axes }
        };
        for &(item, axes) in table.sift(branches, question, left, of_cubes) {
            let branch = &branches[usize::from(item)];
            add(branch, axes.among(following(branch)));
        }
        findings.nodes += branches.len() as u64;
    }

    fn turns_to(&self, leaf: &Node) -> Vec<Turn> {
        let opening = self.openings[leaf.opening as usize].turns();
        let rest = &leaf.path[..usize::from(self.depth) - opening.len()];
        opening.iter().chain(rest.iter().rev()).copied().collect()
    }
}
