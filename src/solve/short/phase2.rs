//! Phase 2: solving within the subgroup, by meeting a ball about the solved cube.

use super::ball::{Ball, RADIUS};
use super::corners::NearCorners;
use crate::cube::Turn;
use crate::search::{Packed, TurnSet};

/// U, D and the half turns: those that keep every twist and flip, and the middle layer's edges in it.
pub const TURNS: TurnSet = TurnSet::from_digits(0o227_227);

/// How many cubes lie within each distance of solved, by those turns.
const MEMBERS: [usize; RADIUS + 1] = [1, 11, 78, 534, 3_613, 23_561, 146_635, 883_485];

pub struct Tables {
    turns: &'static [Packed; Turn::COUNT],
    balls: [Ball; RADIUS + 1],
    corners: NearCorners,
}

/// Within the subgroup a turn only moves pieces.
#[inline]
pub fn permute(cube: Packed, turn: &Packed) -> Packed {
    Packed { corners: cube.corners.swizzle(turn.corners), edges: cube.edges.swizzle(turn.edges) }
}

/// The whole cube in one word: each byte has a corner, a U or D edge, and perhaps a middle edge.
#[inline]
fn key(cube: Packed) -> u64 {
    let [corners, _] = cube.corners.halves();
    let [edges, middle] = cube.edges.halves();
    corners ^ edges << 3 ^ middle << 6
}

impl Tables {
    pub fn new() -> Self {
        let mut tables = Self {
            turns: Packed::turns(),
            balls: MEMBERS.map(Ball::for_members),
            corners: NearCorners::new(),
        };
        tables.insert_from(Packed::SOLVED, 0, TURNS);
        tables
    }

    fn insert_from(&mut self, cube: Packed, distance: usize, turns: TurnSet) {
        self.balls[distance..].iter_mut().for_each(|ball| ball.insert(key(cube)));
        for turn in turns {
            let next = permute(cube, &self.turns[turn.index()]);
            if distance + 1 == RADIUS {
                self.balls[RADIUS].insert(key(next));
            } else {
                self.insert_from(next, distance + 1, TURNS & TurnSet::after(turn));
            }
        }
    }

    pub fn may_be_within(&self, cube: Packed, most: usize) -> bool {
        match self.balls.get(most) {
            Some(ball) => ball.may_hold(key(cube)),
            None => most > NearCorners::REACH || self.corners.holds(cube),
        }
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
        let after = |turn: Turn| permute(cube, &self.turns[turn.index()]);
        let promising = match self.balls.get(left) {
            Some(ball) => turns.sift(|turn| ball.may_hold(key(after(turn)))),
            None if left == NearCorners::REACH => {
                turns.sift(|turn| self.corners.holds(after(turn)))
            }
            None => turns,
        };
        for turn in promising {
            if let Some(mut rest) =
                self.search(after(turn), TURNS & TurnSet::after(turn), left, nodes)
            {
                rest.push(turn);
                return Some(rest);
            }
        }
        None
    }
}
