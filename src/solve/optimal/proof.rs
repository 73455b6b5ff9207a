//! The books of a proof: which depths are ruled out, and which openings of the next are left.
//! It does no searching itself, so any number of workers can take shares of it.

use super::checkpoint::{Checkpoint, Effort};
use super::openings::{FULLY_DIVIDED, Opening, openings_at};
use super::subgroup::Subgroup;
use super::{Faces, Findings, Search};
use crate::search::Packed;
use puzzle::cube::Turn;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicU32, Ordering};

/// About a twentieth of a second.
const NODES_PER_SHARE: f64 = 5e5;
/// How many times more nodes a depth has than the one before.
const GROWTH: f64 = 13.3;

/// Shared by all proofs, so that late findings can never be taken for those of another share.
static NEXT_TICKET: AtomicU32 = AtomicU32::new(1);

/// Some openings, to be searched to one depth.
#[derive(Clone, Debug)]
pub struct Share {
    pub ticket: u32,
    pub depth: u8,
    pub openings: Vec<Opening>,
}

/// A share that is out, and where its openings stand in the list.
struct Loan {
    ticket: u32,
    numbers: Vec<u32>,
}

pub struct Proof {
    pub cube: Packed,
    pub faces: Faces,
    best: Option<Vec<Turn>>,
    /// No solution is shorter than this.
    depth: u8,
    openings: Vec<Opening>,
    /// How large each opening was when it was last searched.
    sizes: Vec<u32>,
    /// Largest first, because a large opening is the likeliest to hold a solution.
    waiting: BinaryHeap<(u32, Reverse<u32>)>,
    loans: Vec<Loan>,
    nodes: u64,
    tally: Tally,
}

/// How far the present depth has got. An opening weighs its size at the depth before.
#[derive(Default)]
struct Tally {
    /// The estimate of the depth's nodes until some have been counted.
    guess: f64,
    nodes: u64,
    /// The weight that `nodes` went into. It leaves out a checkpoint's, whose table may have differed.
    weight_counted: f64,
    weight_done: f64,
    weight: f64,
}

fn weight(size: u32) -> f64 {
    f64::from(size) + 1.0
}

impl Proof {
    /// `None` if those faces cannot solve the cube.
    pub fn new(cube: Packed, faces: Faces) -> Option<Self> {
        if faces != Faces::ALL && !Subgroup::of(faces).contains(cube) {
            return None;
        }
        let mut proof = Self {
            cube,
            faces,
            best: None,
            depth: 0,
            openings: Vec::new(),
            sizes: Vec::new(),
            waiting: BinaryHeap::new(),
            loans: Vec::new(),
            nodes: 0,
            tally: Tally::default(),
        };
        proof.begin_depth();
        proof.offer(&[]);
        Some(proof)
    }

    pub fn best(&self) -> Option<&[Turn]> {
        self.best.as_deref()
    }

    /// The best solution, once every shorter length is ruled out.
    pub fn proven(&self) -> Option<&[Turn]> {
        self.best().filter(|best| best.len() <= self.depth.into())
    }

    /// The length being searched, and so the proven lower bound.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How much of this depth is searched.
    pub fn fraction(&self) -> f64 {
        self.tally.weight_done / self.tally.weight
    }

    /// An estimate for the whole of this depth.
    pub fn nodes_expected(&self) -> f64 {
        match self.tally.nodes {
            0 => self.tally.guess,
            nodes => nodes as f64 / self.tally.weight_counted * self.tally.weight,
        }
    }

    /// Keeps `turns` if they are allowed, really solve the cube, and are the shortest yet.
    pub fn offer(&mut self, turns: &[Turn]) -> bool {
        let is_better = self.best().is_none_or(|best| turns.len() < best.len())
            && turns.iter().all(|turn| self.faces.has(turn.face()))
            && self.cube.after(turns) == Packed::SOLVED;
        if is_better {
            self.best = Some(turns.to_vec());
        }
        is_better
    }

    /// Openings that nobody has yet, if there are any.
    pub fn lend(&mut self) -> Option<Share> {
        // Shares shrink towards the end of a depth, where all wait for the last one.
        let left = self.nodes_expected() * (1.0 - self.fraction());
        let nodes = (left / 16.0).clamp(NODES_PER_SHARE / 16.0, NODES_PER_SHARE);
        let mut room = nodes / self.nodes_expected() * self.tally.weight;
        let mut numbers = Vec::new();
        while room > 0.0
            && let Some((size, Reverse(number))) = self.waiting.pop()
        {
            numbers.push(number);
            room -= weight(size);
        }
        if numbers.is_empty() {
            return None;
        }
        self.loans.push(Loan { ticket: NEXT_TICKET.fetch_add(1, Ordering::Relaxed), numbers });
        self.lend_again()
    }

    /// The newest share that is still out. Its worker may be slow, stopped or dead.
    pub fn lend_again(&self) -> Option<Share> {
        let Loan { ticket, numbers } = self.loans.last()?;
        let openings = numbers.iter().map(|&number| self.openings[number as usize]).collect();
        Some(Share { ticket: *ticket, depth: self.depth, openings })
    }

    pub fn search(&self, share: Share) -> Search {
        Search::new(self.cube, self.faces, share.depth, share.openings)
    }

    /// Whether several workers are at it.
    pub fn is_shared(&self) -> bool {
        self.loans.len() > 1
    }

    pub fn is_out(&self, ticket: u32) -> bool {
        self.loans.iter().any(|loan| loan.ticket == ticket)
    }

    /// Takes back a share. Only one that was searched to its end, and held nothing, counts as done.
    pub fn settle(&mut self, ticket: u32, findings: &Findings) {
        let answers =
            |loan: &Loan| loan.ticket == ticket && loan.numbers.len() == findings.sizes.len();
        let Some(at) = self.loans.iter().position(answers) else { return };
        self.nodes += findings.nodes;
        if let Some(turns) = &findings.solution {
            self.offer(turns);
            return;
        }
        self.tally.nodes += findings.nodes;
        for (number, &size) in self.loans.remove(at).numbers.into_iter().zip(&findings.sizes) {
            let weight = weight(std::mem::replace(&mut self.sizes[number as usize], size));
            self.tally.weight_done += weight;
            self.tally.weight_counted += weight;
        }
        if self.waiting.is_empty() && self.loans.is_empty() {
            self.depth += 1;
            self.begin_depth();
        }
    }

    /// Shares that are out count as not done.
    pub fn checkpoint(&self) -> Checkpoint {
        let mut done = vec![true; self.openings.len()];
        let waiting = self.waiting.iter().map(|(_, Reverse(number))| number);
        for &number in waiting.chain(self.loans.iter().flat_map(|loan| &loan.numbers)) {
            done[number as usize] = false;
        }
        let mean_size = |of_done: bool| {
            let sizes = self.sizes.iter().zip(&done).filter(|&(_, &done)| done == of_done);
            let count = sizes.clone().count().max(1) as u64;
            (sizes.map(|(&size, _)| u64::from(size)).sum::<u64>() / count) as u32
        };
        let effort = Effort {
            nodes: self.nodes,
            nodes_expected: self.nodes_expected() as u64,
            fraction: self.fraction(),
            mean_sizes: [false, true].map(mean_size),
        };
        let (best, openings) = (self.best.clone().unwrap_or_default(), self.openings.clone());
        let Self { cube, faces, depth, .. } = *self;
        Checkpoint { cube, faces, depth, best, openings, done, effort }
    }

    /// Goes on from a checkpoint of this cube and these faces, if that had got further.
    pub fn resume(&mut self, checkpoint: Checkpoint) -> bool {
        let Checkpoint { depth, best, openings, done, effort, .. } = checkpoint;
        self.offer(&best);
        let left = || (0..).zip(&done).filter(|&(_, &done)| !done).map(|(number, _)| number);
        let out: usize = self.loans.iter().map(|loan| loan.numbers.len()).sum();
        if (depth, Reverse(left().count())) <= (self.depth, Reverse(self.waiting.len() + out)) {
            return false;
        }
        let [size_left, _] = effort.mean_sizes;
        (self.depth, self.openings, self.nodes) = (depth, openings, effort.nodes);
        self.sizes = done.iter().map(|&done| effort.mean_sizes[usize::from(done)]).collect();
        self.waiting = left().map(|number| (size_left, Reverse(number))).collect();
        self.loans.clear();
        let whole = self.waiting.len() as f64 * weight(size_left) / (1.0 - effort.fraction);
        self.tally = Tally {
            guess: effort.nodes_expected as f64,
            weight_done: whole * effort.fraction,
            weight: whole,
            ..Tally::default()
        };
        true
    }

    fn begin_depth(&mut self) {
        if self.depth <= FULLY_DIVIDED {
            self.openings = openings_at(self.cube, self.faces, self.depth);
            self.sizes = vec![0; self.openings.len()];
        }
        self.waiting.extend(self.sizes.iter().copied().zip((0..).map(Reverse)));
        self.tally = Tally {
            guess: self.nodes_expected() * GROWTH,
            weight: self.sizes.iter().copied().map(weight).sum(),
            ..Tally::default()
        };
    }
}
