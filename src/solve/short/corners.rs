//! One turn beyond phase 2's largest ball, a glance at the corners and the middle layer refuses most cubes.

use super::ball::RADIUS;
use super::gradual::Gradual;
use super::subgroup::{TURNS, permute};
use crate::search::{Lanes, Packed};
use std::array::from_fn;

/// The orders of four pieces.
const ORDERS: usize = 24;
/// Four pieces, in three bits each.
const QUARTETS: usize = 1 << 12;

/// The arrangements of corners and middle edges that lie within [`Self::REACH`] turns of solved.
pub struct NearCorners {
    /// For each quartet, which of the 24 orders it is in.
    orders: Vec<u8>,
    bits: Vec<u32>,
}

/// Squeezes the low three bits of four bytes together.
#[inline]
fn quartet(bytes: u32) -> usize {
    let digits = bytes & 0x0707_0707;
    let pairs = (digits | digits >> 5) & 0x003f_003f;
    (pairs | pairs >> 10) as usize % QUARTETS
}

/// The Lehmer code.
fn order(quartet: usize) -> u8 {
    let [a, b, c, d] = from_fn(|i| quartet >> (3 * i) & 7);
    let below = |x, y| u8::from(y < x);
    6 * (below(a, b) + below(a, c) + below(a, d)) + 2 * (below(b, c) + below(b, d)) + below(c, d)
}

/// The corners and the middle edges in one word, so that a layer of the search is small.
fn squeeze(cube: Packed) -> u64 {
    cube.corners.halves()[0] | cube.edges.halves()[1] << 4
}

fn stretch(pieces: u64) -> Packed {
    let lanes = |bits: u128| Lanes::new(bits.to_le_bytes()).and(Lanes::splat(0x0f));
    Packed { corners: lanes(pieces.into()), edges: lanes(u128::from(pieces) << 60) }
}

impl NearCorners {
    pub const REACH: usize = RADIUS + 1;

    fn solved_alone() -> Self {
        let orders = (0..QUARTETS).map(order).collect();
        let mut near = Self { orders, bits: vec![0; QUARTETS * ORDERS * ORDERS / 32] };
        near.insert(Packed::SOLVED);
        near
    }

    /// A breadth-first search, a few hundred arrangements at a time.
    pub fn gradual() -> Gradual<Self> {
        let (mut distance, mut layer, mut next) = (1, vec![squeeze(Packed::SOLVED)], Vec::new());
        Gradual::new(Self::solved_alone, move |near| {
            for pieces in layer.drain(layer.len().saturating_sub(500)..) {
                near.insert_neighbours(
                    stretch(pieces),
                    (distance < Self::REACH).then_some(&mut next),
                );
            }
            if layer.is_empty() {
                (distance, layer) = (distance + 1, std::mem::take(&mut next));
            }
            distance > Self::REACH
        })
    }

    fn insert_neighbours(&mut self, cube: Packed, mut fresh: Option<&mut Vec<u64>>) {
        let turns = Packed::turns();
        for turn in TURNS {
            let neighbour = permute(cube, &turns[turn.index()]);
            if let Some(fresh) = &mut fresh
                && !self.holds(neighbour)
            {
                fresh.push(squeeze(neighbour));
            }
            self.insert(neighbour);
        }
    }

    /// The top corners say which are at the bottom, so there the order is enough.
    #[inline]
    fn index(&self, cube: Packed) -> usize {
        let ([corners, _], [_, middle]) = (cube.corners.halves(), cube.edges.halves());
        let order = |bytes: u64| usize::from(self.orders[quartet(bytes as u32)]);
        (quartet(corners as u32) * ORDERS + order(corners >> 32)) * ORDERS + order(middle)
    }

    fn insert(&mut self, cube: Packed) {
        let index = self.index(cube);
        self.bits[index / 32] |= 1 << (index % 32);
    }

    #[inline]
    pub fn holds(&self, cube: Packed) -> bool {
        let index = self.index(cube);
        self.bits[index / 32] >> (index % 32) & 1 == 1
    }
}
