//! Two blocks, the top's corners, and the last six edges.

use crate::name::Name::Speed;
use crate::pieces::{CORNERS, LEFT_BLOCK, Pieces, RIGHT_BLOCK, TOP};
use crate::reading::Cutter;
use crate::view::{View, side_of};
use methods::Stage::{Cmll, FirstBlock, Lse, SecondBlock};
use puzzle::cube::Face;

pub fn cut(cutter: &mut Cutter) -> Option<()> {
    let has_first = |view: &View| view.has(LEFT_BLOCK) && side_of(&view.cube, Face::L) == Face::L;
    let has_both = |view: &View| has_first(view) && view.has(RIGHT_BLOCK);
    let made = cutter.find(has_first)?;
    cutter.cut(Speed(FirstBlock), lowered(cutter, made), Pieces::default());
    cutter.reach(Speed(SecondBlock), has_both)?;
    cutter.reach(Speed(Cmll), |view| has_both(view) && view.has_but_for_top(TOP & CORNERS))?;
    cutter.reach(Speed(Lse), |view| view.cube.is_solved())
}

/// A block that is made higher up takes the `L` or `x` that brings it to the bottom.
fn lowered(cutter: &Cutter, made: usize) -> usize {
    let is_low = |&at: &usize| cutter.views[at].hold.carry(Face::D) == Face::D;
    cutter.along(made, Face::L).find(is_low).filter(|_| made > cutter.start()).unwrap_or(made)
}
