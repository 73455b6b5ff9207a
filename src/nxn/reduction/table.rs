//! How far each state of a few coordinates is from a phase's goal.

use super::coordinate::{Coordinate, Row};
use super::turns::MOST_TURNS;
use crate::pause::pause;
use std::sync::Arc;

/// A table holds distances in these parts of a move.
pub const PARTS: u8 = 12;
pub const UNREACHABLE: u8 = u8::MAX;

/// The states that a table covers: one subset, or listed coordinates together.
pub struct Space(pub Vec<Arc<Coordinate>>);

impl Space {
    pub fn count(&self) -> usize {
        self.0.iter().map(|coordinate| count(coordinate)).product()
    }

    pub fn number(&self, values: impl Iterator<Item = u64>) -> usize {
        self.0.iter().zip(values).fold(0, |number, (coordinate, value)| match &**coordinate {
            Coordinate::Subset(subset) => subset.number(value as u32) as usize,
            _ => number * count(coordinate) + value as usize,
        })
    }

    /// The numbers of the states that each turn leads to.
    #[inline]
    pub fn neighbours(&self, values: impl Iterator<Item = u64>, numbers: &mut [u32]) {
        numbers.fill(0);
        for (coordinate, value) in self.0.iter().zip(values) {
            match &**coordinate {
                Coordinate::Listed(listed) => {
                    let (row, count) = (listed.row(value), count(coordinate) as u32);
                    numbers
                        .iter_mut()
                        .zip(row)
                        .for_each(|(all, &own)| *all = *all * count + u32::from(own));
                }
                Coordinate::Subset(subset) => {
                    subset.row(value, numbers);
                    numbers.iter_mut().for_each(|places| *places = subset.number(*places));
                }
                Coordinate::Pairing(_) => {}
            }
        }
    }

    fn neighbours_of(&self, number: usize, numbers: &mut [u32]) {
        let (mut values, mut rest) = ([0; 4], number as u32);
        for (value, coordinate) in values.iter_mut().zip(&self.0).rev() {
            *value = match &**coordinate {
                Coordinate::Subset(subset) => subset.numbered(number),
                _ => {
                    let count = count(coordinate) as u32;
                    let own = rest % count;
                    rest /= count;
                    own.into()
                }
            };
        }
        self.neighbours(values.into_iter(), numbers);
    }

    /// The goal is all that the turns which `keep` it make of the seeds. A state counts as a
    /// little nearer for each way that it has to get nearer, since other pieces may need that way.
    pub async fn distances(&self, seeds: Vec<usize>, keep: &[bool]) -> Vec<u8> {
        let mut row: Row<u32> = [0; MOST_TURNS];
        let row = &mut row[..keep.len()];
        let (mut moves, mut goals) = (vec![UNREACHABLE; self.count()], seeds);
        while let Some(goal) = goals.pop() {
            if std::mem::replace(&mut moves[goal], 0) != 0 {
                self.neighbours_of(goal, row);
                goals.extend(row.iter().zip(keep).filter(|it| *it.1).map(|it| *it.0 as usize));
            }
        }

        let mut table = moves.clone();
        for depth in 0.. {
            let mut expanded = 0_usize;
            let mut number = 0;
            while let Some(skipped) = moves[number..].iter().position(|&own| own == depth) {
                number += skipped;
                self.neighbours_of(number, row);
                let mut nearer = 0;
                for &neighbour in &*row {
                    let own = &mut moves[neighbour as usize];
                    nearer += u32::from(*own < depth);
                    *own = (*own).min(depth + 1);
                }
                table[number] = if depth == 0 { 0 } else { discounted(depth, nearer) };
                (number, expanded) = (number + 1, expanded + 1);
                if expanded.is_multiple_of(4096) {
                    pause().await;
                }
            }
            if expanded == 0 {
                break;
            }
        }
        table
    }
}

/// Each doubling of the ways takes off two and a half parts.
fn discounted(moves: u8, ways: u32) -> u8 {
    let discount = ways.max(1).pow(5).ilog2().div_ceil(2);
    let parts = (u32::from(moves) * u32::from(PARTS)).saturating_sub(discount);
    parts.clamp(u32::from(PARTS) / 2, u32::from(UNREACHABLE) - 1) as u8
}

#[inline]
fn count(coordinate: &Coordinate) -> usize {
    match coordinate {
        Coordinate::Listed(listed) => listed.count,
        Coordinate::Subset(subset) => subset.count,
        Coordinate::Pairing(_) => 1,
    }
}
