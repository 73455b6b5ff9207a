//! The four ways to begin a solve, and the ways to hold a cube for each.

use crate::analyse::calls::Query;
use crate::analyse::finder::goal_title;
use crate::texts;
use puzzle::Text;
use puzzle::cube::Face::{self, B, D, F, L, R, U};
use puzzle::cube::{Cubelet, Layers, Move, Paint, Rotation, Scheme, Sticker};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AnalyseOpening")]
pub enum Opening {
    Cross,
    Xcross,
    FirstBlock,
    Eoline,
}

impl Opening {
    pub const ALL: [Self; 4] = [Self::Cross, Self::Xcross, Self::FirstBlock, Self::Eoline];

    fn goal(self) -> &'static str {
        ["cross", "xcross", "first-block", "eoline"][self as usize]
    }

    pub fn title(self) -> Text {
        goal_title(self.goal())
    }

    pub fn describe(self, color: Text, length: usize) -> Text {
        texts::analyse_start(self.title(), color, length)
    }

    /// The rotations that put `face` at the bottom, and leave a different problem each.
    pub fn holds(self, face: Face) -> Vec<Vec<Move>> {
        let rotation =
            |(axis, quarters)| (quarters != 0).then(|| Move::new(axis, Layers::Whole, quarters));
        let tip = rotation([(F, 2), (F, 1), (R, -1), (F, 0), (F, -1), (R, 1)][face.index()]);
        let spins: &[i8] = match self {
            Self::Cross | Self::Xcross => &[0],
            Self::Eoline => &[0, 1],
            Self::FirstBlock => &[0, 1, -1, 2],
        };
        spins.iter().map(|&spin| tip.into_iter().chain(rotation((U, spin))).collect()).collect()
    }

    /// A Roux solver turns `M` and `r` as readily as a face.
    pub fn query(self, held: &Paint) -> Query {
        let (moves, metric) = match self {
            Self::FirstBlock => ("U D R L F B M r", "stm"),
            _ => ("U D R L F B", "htm"),
        };
        let (cube, goal) = (held.letters(Scheme::USUAL), self.goal().into());
        Query { cube, goal, moves: moves.into(), metric, extra: 0, limit: 1 }
    }

    /// The pieces that it solves, by their homes before the `hold`. `end` is the cube at the goal.
    pub fn pieces(self, hold: &[Move], end: &Paint) -> Vec<Cubelet> {
        let is_solved =
            |place| Sticker::all_on(place).all(|at| end[at] == end[Sticker::center(at.face())]);
        let pair = |[one, other]: [Face; 2]| {
            Cubelet::all().filter(move |at| at.is_on(one) && at.is_on(other) && !at.is_on(U))
        };
        let slots = [[F, R], [F, L], [B, L], [B, R]].map(pair);
        let pairs =
            Vec::from_iter(slots.into_iter().filter(|it| it.clone().all(is_solved)).flatten());
        let is_in_cross = |at: Cubelet| at.is_center() || (at.is_edge() && at.is_on(D));
        let has = |&at: &Cubelet| match self {
            Self::Cross => is_in_cross(at),
            Self::Xcross => is_in_cross(at) || pairs.contains(&at),
            Self::FirstBlock => at.is_center() || (at.is_on(L) && !at.is_on(U)),
            // Every edge has its part in it.
            Self::Eoline => !at.is_corner(),
        };
        let turned = hold.iter().fold(Rotation::IDENTITY, |sum, next| sum.then(next.rotation()));
        Cubelet::all().filter(has).map(|at| at.place(turned.inverse())).collect()
    }
}
