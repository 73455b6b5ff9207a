//! Edges oriented with a line or a cross, then two blocks or four pairs, OCLL and PLL.

use super::cfop;
use super::pairs::{self, squares};
use crate::name::Name;
use crate::pieces::{CROSS, LEFT_BLOCK, LINE, RIGHT_BLOCK, TWO_LAYERS};
use crate::reading::{Cutter, turns};
use crate::view::View;
use puzzle::cube::Face;

/// Who aims at an EOCross has it this soon after the line.
const TURNS_TO_CROSS: usize = 4;

pub fn cut(cutter: &mut Cutter) -> Option<()> {
    let line = cutter.find(|view| view.has_eoline() || has_eocross(view))?;
    if !is_aimed_at(cutter, line) {
        return None;
    }
    let block = cutter.find(|view| view.has_eoline() && has_block(view));
    let blocks = block.and_then(|at| blocks(&cutter.views[at]));
    let cross = cutter.find(has_eocross).filter(|&at| pairs_at(cutter, at) <= 1);
    // A cross that comes about on the way to a block comes late, or is soon lost.
    let is_kept = |cross: usize| {
        turns(&cutter.moves[line..cross]) <= TURNS_TO_CROSS
            && block.is_some_and(|at| cutter.views[at].has(CROSS))
    };
    if cross.is_some_and(|cross| blocks.is_none() || is_kept(cross)) {
        cfop::cross(cutter, Name::EoCross, View::has_edges_oriented)?;
        pairs::on_cross(cutter)?;
        return cfop::last_layer(cutter, Name::Ocll);
    }
    let line = cutter.find(View::has_eoline)?;
    cutter.cut(Name::EoLine, line, squares(&cutter.views[line]));
    if let Some([first, second]) = blocks {
        cutter.reach(first, has_block)?;
        cutter.reach(second, |view| view.has(TWO_LAYERS))?;
    } else {
        pairs::on_line(cutter)?;
    }
    cfop::last_layer(cutter, Name::Ocll)
}

fn has_eocross(view: &View) -> bool {
    view.round_cross().is_some() && view.has_edges_oriented()
}

fn has_block(view: &View) -> bool {
    view.has(LINE | LEFT_BLOCK) || view.has(LINE | RIGHT_BLOCK)
}

fn pairs_at(cutter: &Cutter, at: usize) -> usize {
    cutter.views[at].solved.paired().pairs()
}

/// CFOP orients the edges too, but with its pairs, or by chance, and then on either axis.
fn is_aimed_at(cutter: &Cutter, line: usize) -> bool {
    let first_pair = cutter.find(|view| view.has(CROSS) && view.solved.paired().pairs() > 0);
    let is_with_cross = cutter.find(|view| view.has(CROSS)).is_none_or(|cross| line <= cross);
    let is_early = is_with_cross || first_pair.is_none_or(|pair| line < pair);
    let is_sideways = cutter.views[line].hold.carry(Face::F).axis() == Face::R.axis();
    is_early && pairs_at(cutter, line) <= 1 && !is_sideways && !cutter.views[0].has(CROSS)
}

/// The blocks in their order, if one is done and the other not begun.
fn blocks(view: &View) -> Option<[Name; 2]> {
    match squares(view) - LINE {
        LEFT_BLOCK => Some([Name::LeftBlock, Name::RightBlock]),
        RIGHT_BLOCK => Some([Name::RightBlock, Name::LeftBlock]),
        _ => None,
    }
}
