//! Edges oriented with a line or a cross, then two blocks or four pairs, OCLL and PLL.

use super::cfop;
use super::pairs::{self, squares};
use crate::name::Name::{self, Speed};
use crate::pieces::{CROSS, LEFT_BLOCK, LINE, RIGHT_BLOCK, TWO_LAYERS};
use crate::reading::{Cutter, turns};
use crate::view::View;
use methods::Stage::{EoLine, LeftBlock, Ocll, RightBlock};
use puzzle::cube::Face;

/// Who aims at an EOCross has it this soon after the line.
const TURNS_TO_CROSS: usize = 4;
/// A square that comes no sooner than this before the other side's block ends came with it, by luck.
const TURNS_TO_BLOCK: usize = 3;

pub fn cut(cutter: &mut Cutter) -> Option<()> {
    let line = cutter.find(|view| view.has_eoline() || has_eocross(view))?;
    if !is_aimed_at(cutter, line) {
        return None;
    }
    let block = cutter.find(|view| view.has_eoline() && has_block(view));
    let blocks = block.and_then(|at| blocks(cutter, line, at));
    let cross = cutter.find(has_eocross).filter(|&at| pairs_at(cutter, at) <= 1);
    // A cross that comes about on the way to a block comes late, or is soon lost.
    let is_kept = |cross: usize| {
        turns(&cutter.moves[line..cross]) <= TURNS_TO_CROSS
            && pairs_at(cutter, cross) == pairs_at(cutter, line)
            && block
                .is_some_and(|at| cutter.along(at, Face::R).any(|at| cutter.views[at].has(CROSS)))
    };
    if cross.is_some_and(|cross| blocks.is_none() || is_kept(cross)) {
        cfop::cross(cutter, Name::EoCross, View::has_edges_oriented)?;
        pairs::on_cross(cutter)?;
        return cfop::last_layer(cutter, Speed(Ocll));
    }
    let line = cutter.find(View::has_eoline)?;
    cutter.cut(Speed(EoLine), line, squares(&cutter.views[line]));
    if let Some([first, second]) = blocks {
        cutter.reach(first, has_block)?;
        cutter.reach(second, |view| view.has(TWO_LAYERS))?;
    } else {
        pairs::on_line(cutter)?;
    }
    cfop::last_layer(cutter, Speed(Ocll))
}

fn has_eocross(view: &View) -> bool {
    view.round_cross().is_some() && view.has_edges_oriented()
}

fn has_block(view: &View) -> bool {
    view.has(LINE | LEFT_BLOCK) || view.has(LINE | RIGHT_BLOCK)
}

fn pairs_at(cutter: &Cutter, at: usize) -> usize {
    let view = &cutter.views[at];
    view.round_cross().filter(|_| !view.has(CROSS)).unwrap_or(view.solved.paired()).pairs()
}

/// CFOP orients the edges too, but with its pairs, or by chance, and then seldom for long.
fn is_aimed_at(cutter: &Cutter, line: usize) -> bool {
    let cross = cutter.find(|view| view.round_cross().is_some());
    let pairs = cutter.along(line, Face::R).map(|at| pairs_at(cutter, at)).max().unwrap_or(0);
    let is_early = pairs <= usize::from(cross.is_none_or(|cross| line <= cross));
    // Two namings share each line. Left and right are the solver's.
    let is_held = cutter.views[line].hold.carry(Face::L) != Face::R;
    let two_layers = cutter.find(View::has_two_layers);
    let lasts = two_layers.is_none_or(|at| cutter.views[at].has_edges_oriented());
    is_early && is_held && lasts && cross != Some(cutter.start())
}

/// The blocks in their order, unless the second was begun before the first one's `end`.
fn blocks(cutter: &Cutter, line: usize, end: usize) -> Option<[Name; 2]> {
    let (names, second) = match cutter.views[end].has(LEFT_BLOCK) {
        true => ([Speed(LeftBlock), Speed(RightBlock)], RIGHT_BLOCK),
        false => ([Speed(RightBlock), Speed(LeftBlock)], LEFT_BLOCK),
    };
    let is_begun = |at: usize| (squares(&cutter.views[at]) & second).pairs() > 0;
    let begun = (line..=end).find(|&at| is_begun(at)).filter(|&at| at > line && is_begun(end));
    begun.is_none_or(|at| turns(&cutter.moves[at..end]) <= TURNS_TO_BLOCK).then_some(names)
}
