//! Phase 2: solving within the subgroup, by meeting a ball about the solved cube.

use super::ball::{Ball, RADIUS, key};
use super::corners::NearCorners;
use super::gradual::Gradual;
use super::sequences::{Sequences, uncancelled};
use super::subgroup::{TURNS, permute};
use crate::search::{Packed, TurnSet};
use puzzle::cube::Turn;

/// How many cubes lie within each distance of solved, by those turns.
const MEMBERS: [usize; RADIUS + 1] = [1, 11, 78, 534, 3_613, 23_561, 146_635, 883_485];

pub struct Tables {
    turns: &'static [Packed; Turn::COUNT],
    inner: Vec<Ball>,
    outer: Gradual<Ball>,
    corners: Gradual<NearCorners>,
}

fn uncancelled_within(so_far: &[Turn]) -> TurnSet {
    TURNS & uncancelled(so_far)
}

/// Fills the largest ball, from one opening of two turns at a time.
fn outer_ball() -> Gradual<Ball> {
    let start = || {
        let mut ball = Ball::for_members(MEMBERS[RADIUS]);
        ball.insert_around(Packed::SOLVED, TURNS, TURNS, 1);
        ball
    };
    let mut openings = Sequences::new(2, uncancelled_within);
    Gradual::new(start, move |ball| {
        let opening = openings.turns();
        ball.insert_around(Packed::SOLVED.after(opening), TURNS, uncancelled(opening), RADIUS - 2);
        !openings.advance()
    })
}

impl Tables {
    pub fn new() -> Self {
        let ball = |radius| {
            let mut ball = Ball::for_members(MEMBERS[radius]);
            ball.insert_around(Packed::SOLVED, TURNS, TURNS, radius);
            ball
        };
        Self {
            turns: Packed::turns(),
            inner: (0..RADIUS).map(ball).collect(),
            outer: outer_ball(),
            corners: NearCorners::gradual(),
        }
    }

    /// Says whether there was anything left to fill.
    pub fn fill_a_little(&self) -> bool {
        self.outer.fill_a_little() || self.corners.fill_a_little()
    }

    #[inline]
    fn ball(&self, radius: usize) -> Option<&Ball> {
        if radius == RADIUS { self.outer.get() } else { self.inner.get(radius) }
    }

    #[inline]
    fn corners(&self, radius: usize) -> Option<&NearCorners> {
        self.corners.get().filter(|_| radius == NearCorners::REACH)
    }

    pub fn may_be_within(&self, cube: Packed, radius: usize) -> bool {
        self.ball(radius).is_none_or(|ball| ball.may_hold(key(cube)))
            && self.corners(radius).is_none_or(|corners| corners.holds(cube))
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
        let promising = match (self.ball(left), self.corners(left)) {
            (Some(ball), _) => turns.sift(|turn| ball.may_hold(key(after(turn)))),
            (None, Some(corners)) => turns.sift(|turn| corners.holds(after(turn))),
            (None, None) => turns,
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
