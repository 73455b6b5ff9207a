//! The moves that a step allows, and how they are counted.

use super::{members, set_of};
use puzzle::alg;
use puzzle::cube::{Face, Layers, Move, Rotation};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TS)]
#[ts(rename = "MetricName", rename_all = "lowercase")]
pub enum Metric {
    #[default]
    Htm,
    Qtm,
    Stm,
}

impl Metric {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "htm" => Some(Self::Htm),
            "qtm" => Some(Self::Qtm),
            "stm" => Some(Self::Stm),
            _ => None,
        }
    }

    pub fn length(self, moves: &[Move]) -> usize {
        let counts = alg::count(&moves.iter().map(|&next| next.into()).collect::<Vec<_>>());
        match self {
            Self::Htm => counts.htm,
            Self::Qtm => counts.qtm,
            Self::Stm => counts.stm,
        }
    }
}

/// Moves are numbered by axis, then by layers in the order R r M l L, then as in R R2 R'.
pub(super) const COUNT: usize = 3 * PER_AXIS;
const PER_AXIS: usize = 5 * 3;

pub(super) fn numbered(number: usize) -> Move {
    let near = Face::ALL[number / PER_AXIS];
    let (face, layers) = [
        (near, Layers::Outer),
        (near, Layers::Wide),
        (near, Layers::Slice),
        (near.opposite(), Layers::Wide),
        (near.opposite(), Layers::Outer),
    ][number % PER_AXIS / 3];
    Move { quarters: [1, 2, -1][number % 3], ..Move::new(face, layers, 1) }
}

/// A rotation has none.
fn number(Move { face, layers, quarters }: Move) -> Option<usize> {
    let Move { face, quarters, .. } = Move::new(face, layers, quarters);
    let is_alike = |other: Move| {
        (other.face, other.layers) == (face, layers) && (other.quarters - quarters) % 4 == 0
    };
    (face.axis() * PER_AXIS..).take(PER_AXIS).find(|&number| is_alike(numbered(number)))
}

/// Parallel moves commute, so only one order of them is tried, in which no layers turn twice.
pub(super) fn may_follow(earlier: usize, later: usize) -> bool {
    earlier / PER_AXIS != later / PER_AXIS || earlier / 3 < later / 3
}

/// The set of the moves that turn the same layers.
pub(super) fn repetitions(number: usize) -> u64 {
    0b111 << (number / 3 * 3)
}

pub(super) fn are_parallel(one: &Move, other: &Move) -> bool {
    one.face.axis() == other.face.axis()
}

/// Writes parallel moves in the usual order: `U D`, not `D U`.
pub(super) fn sort_parallel(moves: &mut [Move]) {
    moves.chunk_by_mut(are_parallel).for_each(|run| run.sort_by_key(|&next| number(next)));
}

/// The same move, on a cube that has been rotated.
pub(super) fn carried(Move { face, layers, quarters }: Move, rotation: Rotation) -> Move {
    let carried = Move::new(rotation.carry(face), layers, quarters);
    if carried.quarters == -2 { carried.inverse() } else { carried }
}

/// Face turns, wide turns and slices, with all their repetitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveSet(pub(super) u64);

impl MoveSet {
    /// `R` allows `R2` and `R'`, and `R2` only itself. `None` if there is a rotation, which has no
    /// length in any metric, so that there would be no end to the shortest solutions.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        moves.into_iter().try_fold(Self(0), |Self(set), next| {
            let number = number(next)?;
            let is_half = next.quarters % 2 == 0;
            Some(Self(set | if is_half { 1 << number } else { repetitions(number) }))
        })
    }

    /// Every move for which `allows` holds. It must hold for a move's repetitions too.
    pub fn such_that(allows: impl Fn(Move) -> bool) -> Self {
        Self(set_of((0..COUNT).filter(|&number| allows(numbered(number)))))
    }

    pub fn faces() -> Self {
        Self::such_that(|next| next.layers == Layers::Outer)
    }

    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        members(self.0).map(numbered)
    }

    pub(super) fn carried(self, rotation: Rotation) -> Self {
        Self(set_of(self.iter().filter_map(|next| number(carried(next, rotation)))))
    }
}
