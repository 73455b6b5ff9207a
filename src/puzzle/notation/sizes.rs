//! Tells from a scramble's wide turns which big cube it may be for.

use super::link::Link;
use super::{check_size, read_moves_on};
use crate::Puzzle;
use crate::cube::Face;
use crate::geometry::{Family, WrittenMove};

/// A blindfolded scramble ends in up to this many wide turns, which only turn the cube about.
const CLOSING_TURNS: usize = 2;
const FEWEST_WIDE_TURNS: usize = 5;

/// The cubes that some moves seem to be for, if not the `present` one: that which their link names,
/// or else bigger ones. Likeliest first.
pub fn other_sizes(text: &str, present: Puzzle) -> Vec<Puzzle> {
    if let Some(link) = check_size(text).ok().and_then(|()| Link::of(text))
        && let Some(named) = link.puzzle()
    {
        return Vec::from_iter((!link.is_for(Some(present))).then_some(named));
    }
    let sizes = likely_sizes(text);
    if sizes.iter().all(|size| size.width() > present.width()) { sizes } else { Vec::new() }
}

/// Empty for anything that passes for a 3x3x3's moves, or is not moves at all.
fn likely_sizes(text: &str) -> Vec<Puzzle> {
    let moves = read_moves_on(text, None).map(|alg| alg.moves).unwrap_or_default();
    let deepest = moves.iter().map(|&next| depth(next)).max().unwrap_or(0);
    if deepest <= Puzzle::THREE.width() && !is_big_scramble(&moves) {
        return Vec::new();
    }
    // Half an even cube is turned from one side only, since the other side would do the same.
    let is_from_one_side = moves
        .iter()
        .all(|&next| depth(next) < deepest || matches!(next.face, Face::U | Face::R | Face::F));
    let even = (2 * deepest).min(Puzzle::WIDEST);
    let has_middles = moves.iter().any(|next| next.family == Family::Middle);
    let widths = match (has_middles, is_from_one_side) {
        (true, _) => vec![even + 1],
        (false, true) => vec![even, even + 1],
        (false, false) => vec![even + 1, even],
    };
    widths.into_iter().filter_map(Puzzle::new).collect()
}

/// The innermost layer that a move names by number.
fn depth(written: WrittenMove) -> usize {
    if written.family.takes_numbers() { written.last.into() } else { 1 }
}

/// A 3x3x3's algorithms and solves have wide turns too, but fewer, or on fewer axes, or among slices.
fn is_big_scramble(moves: &[WrittenMove]) -> bool {
    let body = &moves[..moves.len().saturating_sub(CLOSING_TURNS)];
    let wide = body.iter().filter(|&&next| depth(next) > 1);
    // Speedcubers write `r`, and scramblers `Rw`.
    let one_in = if wide.clone().all(|next| next.family == Family::LowerCase) { 5 } else { 8 };
    wide.clone().count() >= FEWEST_WIDE_TURNS.max(body.len() / one_in)
        && (0..3).all(|axis| wide.clone().any(|next| next.face.axis() == axis))
        && moves.iter().all(|next| next.family != Family::Middle)
}
