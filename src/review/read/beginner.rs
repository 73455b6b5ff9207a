//! A layer at a time.

use super::cfop;
use crate::name::Name::{self, Speed, Taught};
use crate::pieces::{ALL, BOTTOM, CORNERS, CROSS, EDGES, MIDDLE, Pieces, TOP, TWO_LAYERS};
use crate::reading::Cutter;
use crate::view::View;
use methods::Stage::{Cross, Ocll};
use teach::{Sequence, Stage};

/// Whether the first layer's corners go in without their edges, but for what comes by chance.
pub fn is_layer_by_layer(views: &[View]) -> bool {
    let Some(end) = views.iter().position(|view| view.has(BOTTOM)) else { return false };
    let (mut corners, mut pairs, mut lone) = (0, 0, 0);
    for view in views[..=end].iter().filter(|view| view.has(CROSS)) {
        let now = ((view.solved & BOTTOM & CORNERS).count(), view.solved.paired().pairs());
        lone += usize::from(now.0 > corners && now.1 <= pairs);
        (corners, pairs) = (corners.max(now.0), pairs.max(now.1));
    }
    (views[end].solved & MIDDLE).count() < 2 + usize::from(lone >= 2)
}

pub fn cut(cutter: &mut Cutter) -> Option<()> {
    let has_cross = |view: &View| view.has(TWO_LAYERS) && view.has_upright(TOP & EDGES);
    let has_edges = |view: &View| view.has(TWO_LAYERS | EDGES);
    let has_corners = |view: &View| CORNERS.iter().all(|at| view.cube.place(at) == at);
    // A beginner turns the cube to face each edge, so a `y` is for the cross.
    cutter.hold = 0;
    reach(cutter, Speed(Cross), |view| view.has(CROSS))?;
    reach(cutter, Taught(Stage::FirstLayer), |view| view.has(BOTTOM))?;
    reach(cutter, Taught(Stage::SecondLayer), |view| view.has(TWO_LAYERS))?;
    reach(cutter, Taught(Stage::LastCross), has_cross)?;
    if twists_first(cutter, has_edges) {
        return cfop::last_layer(cutter, Speed(Ocll));
    }
    reach(cutter, Taught(Stage::LastEdges), has_edges)?;
    reach(cutter, Taught(Stage::LastCornersPlaced), |view| has_edges(view) && has_corners(view))?;
    reach(cutter, Taught(Stage::LastCornersTwisted), |view| view.has(ALL))
}

/// Many guides make the whole top one colour, and only then move its pieces.
fn twists_first(cutter: &Cutter, has_edges: fn(&View) -> bool) -> bool {
    let (start, twisted) = (cutter.start(), cutter.find(View::has_oll));
    let edges = cutter.find(|view| has_edges(view) && view.has_oll());
    let keeps_top = |twisted: usize, edges: usize| {
        let mut pauses = cutter.views[twisted..edges].iter().filter(|it| it.has(TWO_LAYERS));
        let is_later = |view: &View| !view.has_but_for_top(TOP & EDGES) || !view.has_oll();
        let is_done = cutter.views[twisted].has_but_for_top(TOP);
        start < twisted && !is_done && pauses.clone().any(is_later) && pauses.all(View::has_oll)
    };
    twisted.zip(edges).is_some_and(|(twisted, edges)| keeps_top(twisted, edges))
}

/// A beginner finishes a sequence, though its goal may hold sooner: `R U R' U'` has an idle `U'`.
fn reach(cutter: &mut Cutter, name: Name, goal: impl Fn(&View) -> bool) -> Option<()> {
    let (start, end) = (cutter.start(), cutter.find(&goal)?);
    let is_cut_short = |sequence: Sequence| {
        let moves = sequence.moves();
        cutter.moves.get(start..=end).is_some_and(|stage| stage.ends_with(&moves))
    };
    let has_idle = Sequence::ALL.into_iter().any(is_cut_short) && goal(&cutter.views[end + 1]);
    let built = if name == Speed(Cross) { CROSS } else { Pieces::default() };
    cutter.cut(name, end + usize::from(has_idle), built);
    Some(())
}
