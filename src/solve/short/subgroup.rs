//! The subgroup that phase 1 reaches, and that phase 2 stays in.

use crate::search::{Packed, TurnSet};
use puzzle::cube::Face;

/// U, D and the half turns: those that keep every twist and flip, and the middle layer's edges in it.
pub const TURNS: TurnSet = TurnSet::NONE.with(&[Face::U, Face::D], &[1, 3]).with(&Face::ALL, &[2]);

/// Within the subgroup a turn only moves pieces.
#[inline]
pub fn permute(cube: Packed, turn: &Packed) -> Packed {
    Packed { corners: cube.corners.swizzle(turn.corners), edges: cube.edges.swizzle(turn.edges) }
}
