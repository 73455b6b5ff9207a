//! The four pairs, in any order, one at a time or several.

use crate::name::PAIR_NAMES;
use crate::pieces::{BOTTOM, CORNERS, CROSS, LEFT_BLOCK, LINE, MIDDLE, Pieces, RIGHT_BLOCK};
use crate::reading::Cutter;
use crate::view::View;
use puzzle::cube::Face;
use std::cmp::Reverse;

/// A moment between insertions, and what is built by then.
type Pause = (usize, Pieces);

pub fn on_cross(cutter: &mut Cutter) -> Option<()> {
    let mut built = cutter.parts.last()?.built;
    let mut pauses = vec![(cutter.start(), built)];
    // What was in place before the bottom was turned.
    let mut there = cutter.views[cutter.start()].round_cross()?;
    for (at, view) in cutter.views.iter().enumerate().skip(cutter.start() + 1) {
        let Some(placed) = view.round_cross() else { continue };
        if view.has(CROSS) {
            (built, there) = ((built & placed) | placed.paired(), placed);
        } else {
            built = (built & placed) | inserted(view, placed - there);
            built = built | (placed - there).paired();
        }
        pauses.push((at, built));
        if placed.pairs() == 4 {
            pauses.push((at, placed));
            break;
        }
    }
    cut(cutter, &pauses)
}

/// With only a line to build on, a pair counts once the edge beside it makes it a square.
pub fn on_line(cutter: &mut Cutter) -> Option<()> {
    let moments = cutter.views.iter().enumerate().skip(cutter.start());
    let pauses = moments.filter(|(_, view)| view.has(LINE)).map(|(at, view)| (at, squares(view)));
    cut(cutter, &pauses.collect::<Vec<_>>())
}

/// The line, and the squares that are solved beside it.
pub fn squares(view: &View) -> Pieces {
    let sides = [LEFT_BLOCK, RIGHT_BLOCK].into_iter().filter(|&side| view.has(side & CROSS));
    let sides = sides.map(|side| (view.solved & side).paired() | (side & CROSS));
    sides.filter(|side| side.pairs() > 0).fold(LINE, |built, side| built | side)
}

/// Those of the `new` corners and edges that share a slot, whether or not they are of one pair.
fn inserted(view: &View, new: Pieces) -> Pieces {
    let slot = |piece| view.cube.place(piece).faces().iter().filter(|&&face| face != Face::D);
    let shares = |one, other| slot(one).all(|face| slot(other).any(|side| side == face));
    let (corners, edges) = (new & BOTTOM & CORNERS, new & MIDDLE);
    corners.such_that(|corner| edges.iter().any(|edge| shares(corner, edge)))
        | edges.such_that(|edge| corners.iter().any(|corner| shares(corner, edge)))
}

fn cut(cutter: &mut Cutter, pauses: &[Pause]) -> Option<()> {
    let ends = ends(pauses);
    (0..4).try_for_each(|before| {
        let &(end, built) = ends.iter().find(|(_, built)| built.pairs() > before)?;
        cutter.cut(PAIR_NAMES[before], with_alignment(cutter, end), built);
        Some(())
    })
}

/// The pauses that end a stage. They are found from the last to the first, each with less than the
/// next, so that a pair that came by chance and went again has none.
fn ends(pauses: &[Pause]) -> Vec<Pause> {
    let most = |pauses: &mut dyn Iterator<Item = &Pause>| {
        pauses.copied().min_by_key(|(_, built)| Reverse(built.pairs()))
    };
    let before = |&(end, next): &Pause| {
        let leads_there =
            |&&(at, built): &&Pause| at < end && next.has(built) && built.pairs() < next.pairs();
        most(&mut pauses.iter().filter(leads_there))
    };
    let last = most(&mut pauses.iter());
    let mut ends: Vec<_> = std::iter::successors(last, before).collect();
    ends.reverse();
    ends
}

/// A pair that went in with the bottom turned takes the turn back too, if it comes at once.
fn with_alignment(cutter: &Cutter, end: usize) -> usize {
    let views = cutter.views.iter().enumerate().skip(end);
    let mut idle = views.take_while(|(_, view)| view.round_cross().is_some());
    idle.find(|(_, view)| view.has(CROSS)).map_or(end, |(at, _)| at)
}
