//! A cross, four pairs, OLL and PLL.

use super::pairs;
use crate::name::Name::{self, Speed};
use crate::pieces::{ALL, CROSS, Pieces, TOP};
use crate::reading::{Cutter, is_rotation, turns};
use crate::view::View;
use cases::{Algorithm, Set};
use methods::Stage::{Cross, Oll, Pll};
use puzzle::cube::Move;

/// A cross that waits longer than this for its turn of D is a stage without it.
const TURNS_TO_ALIGN: usize = 3;

pub fn cut(cutter: &mut Cutter) -> Option<()> {
    cross(cutter, Speed(Cross), |_| true)?;
    pairs::on_cross(cutter)?;
    last_layer(cutter, Speed(Oll))
}

/// A cross that must `also` do something else.
pub fn cross(cutter: &mut Cutter, name: Name, also: fn(&View) -> bool) -> Option<()> {
    let made = cutter.find(|view| view.round_cross().is_some() && also(view))?;
    let aligned = cutter.find(|view| view.has(CROSS) && also(view));
    let is_soon = |&at: &usize| turns(&cutter.moves[made..at]) <= TURNS_TO_ALIGN;
    let end = aligned.filter(is_soon).unwrap_or(made);
    cutter.cut(name, end, CROSS | cutter.views[end].round_cross()?.paired());
    Some(())
}

/// `oll` is `Oll`, or `Ocll` where the edges are oriented already.
pub fn last_layer(cutter: &mut Cutter, oll: Name) -> Option<()> {
    let (oriented, solved) = (cutter.find(View::has_oll)?, cutter.find(|view| view.has(ALL)));
    let one_look = solved.filter(|&solved| is_one_look(cutter, oriented, solved));
    cutter.cut(oll, one_look.unwrap_or(oriented), Pieces::default());
    // A solve that lacks only its last turn of U has had its PLL.
    let nearly = || cutter.find(|view| view.has_two_layers() && view.has_but_for_top(TOP));
    cutter.cut(Speed(Pll), solved.or_else(nearly)?, Pieces::default());
    Some(())
}

/// A ZBLL has its last turn of U, as a PLL does. After a plain OLL, that turn is a PLL skip's.
fn is_one_look(cutter: &Cutter, oriented: usize, solved: usize) -> bool {
    let moves = &cutter.moves[cutter.start()..oriented];
    let is_plain = |algorithm: &Algorithm| {
        moves.ends_with(&algorithm.moves[..algorithm.moves.len() - closing(&algorithm.moves)])
    };
    turns(moves) > 0
        && cutter.views[oriented..solved].iter().all(View::has_oll)
        && !Set::Oll.cases().iter().flat_map(|case| &case.algorithms).any(is_plain)
}

/// How many rotations the moves end with.
fn closing(moves: &[Move]) -> usize {
    moves.iter().rev().take_while(|last| is_rotation(last)).count()
}
