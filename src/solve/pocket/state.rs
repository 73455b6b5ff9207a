//! A 2x2x2 as two small numbers. DBL stands still, so only U, R and F turn.

use crate::search::{Packed, TurnSet};
use puzzle::cube::{Cube, Cubelet, Face, Turn};
use std::array::from_fn;
use std::sync::LazyLock;

pub const TURNS: TurnSet = TurnSet::NONE.with(&[Face::U, Face::R, Face::F], &[1, 2, 3]);

/// 7! ways to place the moving corners, and 3⁶ to twist them: the last twist follows from the others.
const ORDERS: usize = 5040;
const TWISTS: usize = 729;

type TurnTable = Vec<[u16; 9]>;

static TURN_TABLES: LazyLock<[TurnTable; 2]> =
    LazyLock::new(|| [turn_table(ORDERS, order_of), turn_table(TWISTS, twist_of)]);

fn moving_corners(cube: Packed) -> [u8; 7] {
    let bytes = cube.corners.bytes();
    from_fn(|i| bytes[if i < Cubelet::DBL.index() { i } else { i + 1 }])
}

/// The Lehmer code.
fn order_of(cube: Packed) -> u16 {
    let pieces = moving_corners(cube).map(|byte| byte & 0x0f);
    (0..7).fold(0, |code, i| {
        let smaller = pieces[i..].iter().filter(|&&later| later < pieces[i]).count();
        code * (7 - i as u16) + smaller as u16
    })
}

fn twist_of(cube: Packed) -> u16 {
    moving_corners(cube)[..6].iter().fold(0, |twist, &byte| 3 * twist + u16::from(byte >> 4))
}

/// Turns the cube until `number` has taken every value. The solved cube is number 0.
fn turn_table(count: usize, number: fn(Packed) -> u16) -> TurnTable {
    let mut table = vec![[0; 9]; count];
    let mut seen: Vec<bool> = (0..count).map(|i| i == 0).collect();
    let mut waiting = vec![Packed::SOLVED];
    while let Some(cube) = waiting.pop() {
        for (cell, &turn) in table[usize::from(number(cube))].iter_mut().zip(Packed::turns()) {
            let next = cube.then(turn);
            *cell = number(next);
            if !std::mem::replace(&mut seen[usize::from(*cell)], true) {
                waiting.push(next);
            }
        }
    }
    table
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    order: u16,
    twist: u16,
}

impl State {
    pub const COUNT: usize = ORDERS * TWISTS;
    pub const SOLVED: Self = Self { order: 0, twist: 0 };

    /// Below [`Self::COUNT`], and different for each state.
    pub fn index(self) -> usize {
        usize::from(self.order) * TWISTS + usize::from(self.twist)
    }

    /// `turn` is one of [`TURNS`].
    #[inline]
    pub fn after(self, turn: Turn) -> Self {
        let [orders, twists] = &*TURN_TABLES;
        Self {
            order: orders[usize::from(self.order)][turn.index()],
            twist: twists[usize::from(self.twist)][turn.index()],
        }
    }

    /// `None` unless DBL is solved. The edges do not matter.
    pub fn of(cube: &Cube) -> Option<Self> {
        let packed = Packed::from(cube);
        let stands_still = Cubelet::DBL.is_solved(cube.rotation(Cubelet::DBL));
        stands_still.then(|| Self { order: order_of(packed), twist: twist_of(packed) })
    }
}
