//! Phase 2: solving within the subgroup, by meeting a ball about the solved cube.

use super::ball::{Ball, key};
use super::balls::Balls;
use super::corners::Corners;
use super::subgroup::{TURNS, permute};
use crate::search::{Lanes, Packed, TurnSet};
use puzzle::cube::Turn;
use std::sync::LazyLock;

pub const RADIUS: usize = 9;
const KIBIBYTES: [u16; RADIUS + 1] = [4, 4, 4, 4, 4, 4, 32, 128, 512, 4096];
/// The sequences of two turns.
const MOST_PAIRS: usize = 67;

static CORNERS: LazyLock<Corners> = LazyLock::new(Corners::new);

pub struct Tables {
    turns: &'static [Packed; Turn::COUNT],
    pub corners: &'static Corners,
    pub balls: Balls,
}

/// The cube of the subgroup that has this key.
fn cube_of(cube: u64) -> Packed {
    let changes = u128::from(cube ^ key(Packed::SOLVED));
    let changed = |bits: u128| Packed::SOLVED.edges.xor(Lanes::new(bits.to_le_bytes()));
    let [three_bits, two_bits] = [0x0707_0707_0707_0707, 0x0303_0303];
    Packed {
        corners: changed(changes & three_bits),
        edges: changed(changes >> 3 & three_bits | (changes >> 6 & two_bits) << 64),
    }
}

/// As [`super::balls::Spread`], but for the cube itself, and by ways that begin with one of `first`.
fn spread(
    cube: Packed,
    first: TurnSet,
    turns: usize,
    ball: &mut Ball,
    mut list: Option<&mut Vec<u64>>,
) {
    let (corners, effects) = (&*CORNERS, Packed::turns());
    for turn in first & TURNS {
        let next = permute(cube, &effects[turn.index()]);
        let least = corners.insert(next, ball);
        if turns > 1 {
            spread(next, TurnSet::after(turn), turns - 1, ball, None);
        } else if let Some(list) = &mut list {
            list.push(least);
        }
    }
}

impl Tables {
    pub fn new() -> Self {
        let balls = Balls::new(key(Packed::SOLVED), &KIBIBYTES, 7, |key, turns, ball, mut list| {
            let least = CORNERS.insert(cube_of(key), ball);
            list.iter_mut().for_each(|list| list.push(least));
            spread(cube_of(key), if turns == 0 { TurnSet::NONE } else { TURNS }, turns, ball, list)
        });
        Self { turns: Packed::turns(), corners: &CORNERS, balls }
    }

    #[inline(always)]
    pub fn may_be_within(&self, cube: Packed, radius: usize) -> bool {
        let (key, is_near) = self.corners.key(cube, radius);
        is_near && self.balls.get(radius).is_none_or(|ball| ball.may_hold(key))
    }

    /// The shortest solution that begins with one of `first`, if it has at most `most` turns.
    pub fn solve(
        &self,
        cube: Packed,
        first: TurnSet,
        mut most: usize,
        nodes: &mut u64,
    ) -> Option<Vec<Turn>> {
        let mut shortest = None;
        while self.may_be_within(cube, most) {
            let Some(mut turns) = self.search(cube, first & TURNS, most, nodes) else { break };
            turns.reverse();
            let shorter = turns.len().checked_sub(1);
            shortest = Some(turns);
            let Some(shorter) = shorter else { break };
            most = shorter;
        }
        shortest
    }

    /// Any solution of at most `most` turns, last turn first.
    fn search(
        &self,
        cube: Packed,
        turns: TurnSet,
        most: usize,
        nodes: &mut u64,
    ) -> Option<Vec<Turn>> {
        if key(cube) == key(Packed::SOLVED) {
            return Some(Vec::new());
        }
        let left = most.checked_sub(1)?;
        *nodes += 1;
        for turn in self.promising(cube, turns, left) {
            let next = permute(cube, &self.turns[turn.index()]);
            if let Some(mut rest) = self.search(next, TURNS & TurnSet::after(turn), left, nodes) {
                rest.push(turn);
                return Some(rest);
            }
        }
        None
    }

    /// Those of `turns` after which the cube may be solved in `left`. Beyond the largest ball, it looks
    /// a turn further. All keys come first, so that the reads, which miss the cache, overlap.
    fn promising(&self, cube: Packed, turns: TurnSet, left: usize) -> TurnSet {
        let after = |cube, turn: Turn| permute(cube, &self.turns[turn.index()]);
        let (mut keys, mut count) = ([(0, Turn::from_index(0)); MOST_PAIRS], 0);
        let mut add = |first, cube, radius| {
            let (key, is_near) = self.corners.key(cube, radius);
            keys[count] = (key, first);
            count += usize::from(is_near);
        };
        let ball = if let Some(ball) = self.balls.get(left) {
            turns.for_each(|turn| add(turn, after(cube, turn), left));
            ball
        } else if let Some(ball) = self.balls.get(left - 1) {
            for first in turns {
                (TURNS & TurnSet::after(first))
                    .for_each(|turn| add(first, after(after(cube, first), turn), left - 1));
            }
            ball
        } else {
            return turns.sift(|turn| self.corners.key(after(cube, turn), left).1);
        };
        let held =
            keys[..count].iter().map(|&(key, first)| TurnSet::only_if(first, ball.may_hold(key)));
        held.fold(TurnSet::NONE, |all, first| all | first)
    }
}
