//! The chain of groups that a reduction goes down, as the outer block turns that each allows.

use crate::twist::Block;
use puzzle::cube::Face;

/// No phase has more.
pub const MOST_TURNS: usize = 56;

pub type Group = fn(Block) -> bool;

pub const ANY: Group = |_| true;

/// It keeps the centres of U and D on those faces.
pub const ONE_AXIS_SORTED: Group = |it| it.layers == 1 || it.quarters == 2 || it.is_on(Face::U);

/// It keeps every centre on its axis, and the parity of the wings.
pub const SORTED: Group = |it| it.layers == 1 || it.quarters == 2;

/// It also keeps the wings in two halves, the high and the low.
pub const ORIENTED: Group = |it| it.quarters == 2 || (it.layers == 1 && !it.is_on(Face::R));

/// It also keeps eight edges on F and B.
pub const FIRST_EDGES: Group = |it| it.quarters == 2 || (it.layers == 1 && it.is_on(Face::F));

/// It keeps the four edges between U and D whole, and the side centres in columns.
pub const LAST_EDGES: Group =
    |it| if it.is_on(Face::U) { it.layers == 1 } else { it.quarters == 2 };

pub const FACES: Group = |it| it.layers == 1;
