//! What a beam is steered by. A state's score is the sum of its phase's gauges, and 0 at the goal.

use super::coordinate::{Coordinate, Row};
use super::pairing;
use super::table::{PARTS, Space, UNREACHABLE};
use super::turns::MOST_TURNS;
use std::sync::Arc;

/// More than any state that can reach the goal.
pub const HOPELESS: u16 = 4095;

/// The score of each distance in a table.
pub struct Scale(Box<[u16; 256]>);

impl Scale {
    /// A phase takes as long as its farthest aspect, so distance counts more than in proportion.
    pub fn new(weight: f32) -> Self {
        // Unlike `powf`, a square root is the same on every machine.
        let power = |share: f32| share * share * share.sqrt();
        Self(Box::new(std::array::from_fn(|parts| match parts as u8 {
            UNREACHABLE => HOPELESS,
            _ => (weight * 144.0 * power(parts as f32 / f32::from(6 * PARTS))).ceil() as u16,
        })))
    }

    #[inline]
    pub fn of(&self, parts: u8) -> u16 {
        self.0[usize::from(parts)]
    }
}

pub enum Gauge {
    Distance {
        slots: Vec<usize>,
        space: Space,
        table: &'static [u8],
        scale: Scale,
    },
    /// The places that are in one of two subsets and not in the other.
    Unlike {
        slots: [usize; 2],
        subsets: [Arc<Coordinate>; 2],
        weight: u16,
    },
    Pairing {
        slot: usize,
        pairing: Arc<Coordinate>,
        table: &'static [u8],
        scale: Scale,
    },
}

impl Gauge {
    pub fn score(&self, state: &[u64]) -> u16 {
        match self {
            Self::Distance { slots, space, table, scale } => {
                scale.of(table[space.number(slots.iter().map(|&slot| state[slot]))])
            }
            Self::Unlike { slots: [a, b], weight, .. } => {
                weight * (state[*a] ^ state[*b]).count_ones() as u16
            }
            Self::Pairing { slot, pairing, table, scale } => {
                let Coordinate::Pairing(pairing) = &**pairing else { return 0 };
                scale.of(PARTS * pairing::distance(table, pairing.number(state[*slot])))
            }
        }
    }

    /// Adds its score after each turn. It may skip those that are already at `limit`.
    #[inline]
    pub fn add_scores(&self, state: &[u64], limit: u16, scores: &mut [u16]) {
        let mut numbers: Row<u32> = [0; MOST_TURNS];
        let numbers = &mut numbers[..scores.len()];
        match self {
            Self::Distance { slots, space, table, scale } => {
                space.neighbours(slots.iter().map(|&slot| state[slot]), numbers);
                for (score, &number) in scores.iter_mut().zip(&*numbers) {
                    // The first entry stays in the cache, and no branch holds up the reads.
                    let number = if *score < limit { number } else { 0 };
                    *score += scale.of(table[number as usize]);
                }
            }
            Self::Unlike { slots: [a, b], subsets, weight } => {
                let [Coordinate::Subset(first), Coordinate::Subset(second)] =
                    subsets.each_ref().map(|it| &**it)
                else {
                    return;
                };
                let mut others: Row<u32> = [0; MOST_TURNS];
                first.row(state[*a], numbers);
                second.row(state[*b], &mut others[..scores.len()]);
                for ((score, a), b) in scores.iter_mut().zip(&*numbers).zip(others) {
                    *score += weight * (a ^ b).count_ones() as u16;
                }
            }
            Self::Pairing { slot, pairing, table, scale } => {
                let Coordinate::Pairing(pairing) = &**pairing else { return };
                for (turn, number) in numbers.iter_mut().enumerate() {
                    if scores[turn] < limit {
                        *number = pairing.number_after(state[*slot], turn);
                    }
                }
                for (score, &number) in scores.iter_mut().zip(&*numbers) {
                    *score += scale.of(PARTS * pairing::distance(table, number));
                }
            }
        }
    }
}
