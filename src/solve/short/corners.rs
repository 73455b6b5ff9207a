//! Phase 2 sees a cube through whichever symmetry makes its corners the first of their class.

use super::ball::{Ball, key};
use super::coset::{SYMMETRIES, upright_symmetries};
use super::subgroup::{TURNS, permute};
use crate::search::{Lanes, Packed, warm};
use std::array::from_fn;
use std::collections::VecDeque;

/// The orders of four pieces.
const ORDERS: usize = 24;
/// Four pieces, in three bits each.
const QUARTETS: usize = 1 << 12;

pub struct Corners {
    /// For each quartet, which of the 24 orders it is in.
    orders: Box<[u8; QUARTETS]>,
    /// For each permutation, a bit for each such symmetry.
    symmetries: Vec<u16>,
    /// The first of those, and above it the fewest turns that solve the corners.
    firsts: Box<[u8]>,
    /// What goes before a cube and after it. Within the subgroup, no piece's orientation matters.
    views: [[Packed; 2]; SYMMETRIES],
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

impl Corners {
    pub fn new() -> Self {
        let pieces = |lanes: Lanes| lanes.and(Lanes::splat(0x0f));
        let places = |it: Packed| Packed { corners: pieces(it.corners), edges: pieces(it.edges) };
        let mut corners = Self {
            orders: Box::new(from_fn(order)),
            symmetries: vec![0; QUARTETS * ORDERS],
            firsts: vec![0; QUARTETS * ORDERS].into(),
            views: [[Packed::SOLVED; 2]; SYMMETRIES],
        };
        for (view, symmetry) in corners.views.iter_mut().zip(upright_symmetries()) {
            *view = [places(symmetry.back), places(symmetry.there)];
        }
        let mut waiting = VecDeque::from([(Packed::SOLVED, 0)]);
        while let Some((first, distance)) = waiting.pop_front() {
            if corners.symmetries[corners.index(first)] == 0 {
                for (number, [back, there]) in corners.views.iter().enumerate() {
                    let source = corners.index(permute(permute(*there, &first), back));
                    corners.symmetries[source] |= 1 << number;
                    corners.firsts[source] =
                        distance << 4 | corners.symmetries[source].trailing_zeros() as u8;
                }
                waiting.extend(TURNS.map(|turn| (first.after(&[turn]), distance + 1)));
            }
        }
        corners
    }

    pub fn warm(&self) {
        warm(&self.firsts);
    }

    /// The top corners say which are at the bottom, so there the order is enough.
    #[inline]
    fn index(&self, cube: Packed) -> usize {
        let [corners, _] = cube.corners.halves();
        quartet(corners as u32) * ORDERS + usize::from(self.orders[quartet((corners >> 32) as u32)])
    }

    #[inline(always)]
    fn seen(&self, cube: Packed, symmetry: u32) -> u64 {
        let [back, there] = &self.views[symmetry as usize % SYMMETRIES];
        key(permute(permute(*back, &cube), there))
    }

    /// The cube's key, and whether its corners are within `radius`, which costs no read of a ball.
    #[inline(always)]
    pub fn key(&self, cube: Packed, radius: usize) -> (u64, bool) {
        let first = self.firsts[self.index(cube)];
        (self.seen(cube, first.into()), usize::from(first >> 4) <= radius)
    }

    /// When the corners are symmetric, the cube's images have several keys. It gives the least.
    #[inline]
    pub fn insert(&self, cube: Packed, ball: &mut Ball) -> u64 {
        let (mut symmetries, mut least) = (self.symmetries[self.index(cube)], u64::MAX);
        while symmetries != 0 {
            let key = self.seen(cube, symmetries.trailing_zeros());
            ball.insert(key);
            (symmetries, least) = (symmetries & (symmetries - 1), least.min(key));
        }
        least
    }
}
