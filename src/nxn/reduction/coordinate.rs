//! One aspect of a cube as a number, and what each turn of a phase makes of that number.

use super::pairing::Pairing;
use super::turns::MOST_TURNS;
use crate::pause::pause;
use crate::track::{Action, PLACES};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// A value for each turn of a phase.
pub type Row<T> = [T; MOST_TURNS];

pub enum Coordinate {
    Listed(Listed),
    Subset(Subset),
    Pairing(Pairing),
}

impl Coordinate {
    pub fn after(&self, value: u64, turn: usize) -> u64 {
        match self {
            Self::Listed(listed) => listed.row(value)[turn].into(),
            Self::Subset(subset) => subset.rows(value).iter().map(|row| u64::from(row[turn])).sum(),
            Self::Pairing(pairing) => pairing.after(value, turn),
        }
    }
}

/// Few enough states to list them, with a table of moves.
pub struct Listed {
    pub count: usize,
    turns: usize,
    next: Vec<u16>,
}

impl Listed {
    /// Numbers all that turns make of the seeds.
    pub async fn explore<State: Copy + Eq + Hash>(
        seeds: impl IntoIterator<Item = State>,
        turns: usize,
        after: impl Fn(&State, usize) -> State,
    ) -> (Self, FxHashMap<State, u16>) {
        let (mut states, mut numbers, mut next) = (Vec::new(), FxHashMap::default(), Vec::new());
        let mut number = |states: &mut Vec<State>, state| {
            *numbers.entry(state).or_insert_with(|| {
                states.push(state);
                u16::try_from(states.len() - 1).expect("the states are few")
            })
        };
        for seed in seeds {
            number(&mut states, seed);
        }
        while let Some(&state) = states.get(next.len() / turns) {
            next.extend((0..turns).map(|turn| number(&mut states, after(&state, turn))));
            if (next.len() / turns).is_multiple_of(512) {
                pause().await;
            }
        }
        next.shrink_to_fit();
        (Self { count: states.len(), turns, next }, numbers)
    }

    #[inline]
    pub fn row(&self, value: u64) -> &[u16] {
        &self.next[value as usize * self.turns..][..self.turns]
    }
}

const HALF: usize = PLACES / 2;

/// Some of an orbit's places, as bits. A turn moves each byte by a table.
pub struct Subset {
    by_byte: Vec<Row<u32>>,
    /// Subsets of one size are numbered in rising order. This is the first with each high half,
    first_with: Box<[u32; 1 << HALF]>,
    /// and this is how many lower halves of its size come before each.
    before: Box<[u16; 1 << HALF]>,
    size: u32,
    /// The halves of each size.
    halves: Vec<Vec<u16>>,
    pub count: usize,
}

impl Subset {
    pub fn new(actions: &[Action], size: u32) -> Self {
        let moved = |at: u32| {
            let places = (at % 256) << (at / 256 * 8);
            std::array::from_fn(|turn| actions.get(turn).map_or(0, |it| it.on_set(places)))
        };
        let (mut halves, mut before) = (vec![Vec::new(); PLACES + 1], Box::new([0; 1 << HALF]));
        for half in 0..1u16 << HALF {
            let alike = &mut halves[half.count_ones() as usize];
            before[usize::from(half)] = alike.len() as u16;
            alike.push(half);
        }
        let (mut first_with, mut count) = (Box::new([0; 1 << HALF]), 0);
        for (high, first) in first_with.iter_mut().enumerate() {
            *first = count as u32;
            count +=
                size.checked_sub(high.count_ones()).map_or(0, |low| halves[low as usize].len());
        }
        Self { by_byte: (0..3 * 256).map(moved).collect(), first_with, before, size, halves, count }
    }

    #[inline]
    fn rows(&self, places: u64) -> [&Row<u32>; 3] {
        [0, 1, 2].map(|byte| &self.by_byte[256 * byte + usize::from((places >> (8 * byte)) as u8)])
    }

    #[inline]
    pub fn row(&self, places: u64, row: &mut [u32]) {
        let [a, b, c] = self.rows(places);
        row.iter_mut().zip(a).zip(b).zip(c).for_each(|(((all, a), b), c)| *all = a | b | c);
    }

    #[inline]
    pub fn number(&self, places: u32) -> u32 {
        let half = |shift: usize| (places >> shift) as usize % (1 << HALF);
        self.first_with[half(HALF)] + u32::from(self.before[half(0)])
    }

    pub fn numbered(&self, number: usize) -> u64 {
        let high = self.first_with.partition_point(|&first| first as usize <= number) - 1;
        let lows = &self.halves[(self.size - high.count_ones()) as usize];
        (high as u64) << HALF | u64::from(lows[number - self.first_with[high] as usize])
    }
}
