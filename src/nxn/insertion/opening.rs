//! Turns inner layers between the twists of a scaffold, chosen by annealing. Each such turn puts
//! several pieces right, which costs a commutator more than a move apiece.

use super::rings::{Layer, Pieces, layers};
use crate::Cube;
use crate::pause::pause;
use crate::track::{Track, is_odd};
use crate::twist::{Twist, append};
use fastrand::Rng;
use std::array::from_fn;

pub struct Opening<'a> {
    cube: &'a Cube,
    /// Layers nearer a face than this are the scaffold's alone.
    first_free: usize,
    layers: [Vec<Layer>; 3],
    start: Pieces,
    solved: Pieces,
    /// The scaffold's, with a twist on each other axis between them.
    twists: Vec<Twist>,
}

/// One layer of one twist.
#[derive(Clone, Copy)]
struct Slot {
    twist: usize,
    layer: usize,
    quarters: u8,
    /// What the pieces that end up right are worth, for each count of quarter turns.
    worths: [i32; 4],
}

impl<'a> Opening<'a> {
    pub fn new(cube: &'a Cube, scaffold: &[Twist], first_free: usize) -> Self {
        let (puzzle, idle) = (cube.puzzle(), |axis| Twist::of_layers(axis % 3, 0, 0));
        let spaced = scaffold.iter().flat_map(|&it| [idle(it.axis + 1), idle(it.axis + 2), it]);
        Self {
            cube,
            first_free,
            layers: layers(puzzle),
            start: Pieces::of(cube),
            solved: Pieces::of(&Cube::solved(puzzle)),
            twists: spaced.chain((0..3).map(idle)).collect(),
        }
    }

    /// Gives each free slot, in order, the count of quarter turns that `choose` gives.
    async fn sweep(&mut self, mut choose: impl FnMut(Slot) -> u8) {
        let width = self.cube.puzzle().width();
        // The goal is what the pieces must be, for the twists still to come to solve them.
        let (mut pieces, mut goal) = (self.start.clone(), self.solved.clone());
        for twist in self.twists.iter().rev().map(|it| it.inverse()) {
            for (at, layer) in self.layers[twist.axis].iter().enumerate() {
                goal.turn(layer, twist.quarters(at));
            }
        }
        for (number, twist) in self.twists.iter_mut().enumerate() {
            for (at, layer) in self.layers[twist.axis].iter().enumerate() {
                let quarters = twist.quarters(at);
                goal.turn(layer, quarters);
                if at.min(width - 1 - at) >= self.first_free && 2 * at + 1 != width {
                    let worths = pieces.worths(layer, &goal);
                    let slot = Slot { twist: number, layer: at, quarters, worths };
                    *twist = twist.with(at, choose(slot));
                }
                pieces.turn(layer, twist.quarters(at));
            }
        }
        pause().await;
    }

    /// A turn must be worth its price, give or take the heat. Both fall as it goes on.
    pub async fn anneal(&mut self, sweeps: usize, rng: &mut Rng, report: impl Fn(f64)) {
        // The worth of a random turn varies as the root of the pieces that it moves.
        let hottest = 0.25 * (self.cube.puzzle().width() as f32).sqrt();
        // With many slots, a cheap price would let the heat fill them.
        let crowding = (self.twists.len() as f32).ln();
        // Whichever choice is highest with this noise is drawn as Boltzmann's law has it.
        let gumbel: [f32; 256] = from_fn(|at| -(-((at as f32 + 0.5) / 256.0).ln()).ln());
        for done in (0..sweeps).map(|done| done as f32 / sweeps as f32) {
            let heat = hottest * (1.0 - 0.3 * done);
            let price = heat * crowding * (1.0 - 0.5 * done);
            let choose = |slot: Slot| {
                let noise = rng.u32(..).to_le_bytes().map(|it| heat * gumbel[usize::from(it)]);
                let value = |&quarters: &u8| {
                    let (at, price) = (usize::from(quarters), price * f32::from(quarters != 0));
                    slot.worths[at] as f32 + noise[at] - price
                };
                (0..4).max_by(|a, b| value(a).total_cmp(&value(b))).unwrap_or(0)
            };
            self.sweep(choose).await;
            report(done.into());
        }
    }

    /// Commutators are even, so an odd orbit of wings gets the cheapest quarter turn of its own.
    pub async fn with_even_wings(mut self) -> Vec<Twist> {
        let (puzzle, width) = (self.cube.puzzle(), self.cube.puzzle().width());
        for depth in self.first_free..width / 2 {
            let own = [depth, width - 1 - depth];
            let turns = self.twists.iter().flat_map(|twist| own.map(|it| twist.quarters(it)));
            let is_changed = turns.filter(|quarters| quarters % 2 == 1).count() % 2 == 1;
            if is_changed == is_odd(Track::edges(puzzle, depth).read(self.cube).map(usize::from)) {
                continue;
            }
            let mut changes = Vec::new();
            let consider = |slot: Slot| {
                let worth = |it: u8| slot.worths[usize::from(it)] - i32::from(it != 0);
                let odd = [1, 3].map(|more| (slot.quarters + more) % 4);
                let odd = odd.into_iter().filter(|_| own.contains(&slot.layer));
                changes.extend(odd.map(|it| (worth(it) - worth(slot.quarters), slot, it)));
                slot.quarters
            };
            self.sweep(consider).await;
            if let Some((_, slot, quarters)) = changes.into_iter().max_by_key(|it| it.0) {
                self.twists[slot.twist] = self.twists[slot.twist].with(slot.layer, quarters);
            }
        }
        let mut sequence = Vec::new();
        self.twists.into_iter().for_each(|twist| append(&mut sequence, twist));
        sequence
    }
}
