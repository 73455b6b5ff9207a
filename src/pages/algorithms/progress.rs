//! How far a solve has come: which set's case a cube has, and how it must be held for that.

use cases::{Match, Set};
use puzzle::cube::{Cubelet, Face, Facelets, Paint, Size, Sticker};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub struct Progress {
    pub set: Set,
    pub found: Match,
    /// The cube as it must be held, in its own colours and in its centres' letters.
    pub paint: Paint,
    pub cube: Facelets,
}

/// Each way to hold a real cube. Those that keep its top come first, and then those that keep its front.
fn holds(paint: &Paint) -> Vec<(Paint, Facelets)> {
    let change = |held: &Paint| {
        [Face::U, Face::F].map(|face| held[Sticker::center(face)] != paint[Sticker::center(face)])
    };
    let changes = [[false, false], [false, true], [true, false], [true, true]];
    let all =
        changes.into_iter().flat_map(|it| paint.holds().filter(move |held| change(held) == it));
    all.filter_map(|held| Some((held, held.cube()?.facelets(Size::Three)))).collect()
}

fn is_home(cube: &Facelets, piece: Cubelet) -> bool {
    Sticker::all_on(piece).all(|at| cube[at] == at.face())
}

pub fn has_cross(paint: &Paint) -> bool {
    let cross = || Cubelet::edges().filter(|edge| edge.is_on(Face::D));
    holds(paint).iter().any(|(_, cube)| cross().all(|edge| is_home(cube, edge)))
}

/// The latest step wins, since a last layer may leave a cross on a side by chance. Where two sets
/// apply, as CMLL does to every last layer, `wanted` decides.
pub fn progress(paint: &Paint, wanted: Set) -> Option<Progress> {
    let holds = holds(paint);
    let all = |set: Set| {
        holds.iter().filter_map(move |&(paint, cube)| {
            Some(Progress { set, found: set.identify(&cube)?, paint, cube })
        })
    };
    if let Some(last_layer) = all(Set::Pll).chain(all(Set::Oll)).next() {
        let corners = Set::Cmll.identify(&last_layer.cube).filter(|found| found.case.is_some());
        let corners = corners.map(|found| Progress { set: Set::Cmll, found, ..last_layer });
        return corners.filter(|_| wanted == Set::Cmll).or(Some(last_layer));
    }
    let lower_pieces = |at: &Progress| {
        Cubelet::all().filter(|&piece| !piece.is_on(Face::U) && is_home(&at.cube, piece)).count()
    };
    let pairs = all(Set::F2l).filter(|at| at.found.case.is_some());
    let pair = pairs.min_by_key(|at| Reverse(lower_pieces(at)));
    let corners = all(Set::Cmll).next();
    if wanted == Set::F2l { pair.or(corners) } else { corners.or(pair) }
}
