//! Tells stickers from moves, for a box that takes both.

use super::characters::ascii_units;
use super::link::Link;
use super::margins::{Bare, has_comment};
use super::symbols::{Source, Symbol, excess, is_whole_cube};
use super::{Hue, Sheet, check_size, read_moves_on};
use crate::Puzzle;

/// Decides what a box that takes both was given. A few stickers too many or too few are still stickers.
pub fn looks_like_stickers(text: &str, size: impl Into<Puzzle>) -> bool {
    are_stickers(text, size.into())
}

fn are_stickers(text: &str, puzzle: Puzzle) -> bool {
    if check_size(text).is_err() {
        return false;
    } else if let Some(link) = Link::of(text) {
        return link.is_ours();
    } else if excess(text).is_some() {
        return false;
    }
    let source = Source::of(text);
    let symbols = source.symbols();
    // Of text that can be moves, only the moves count: not its labels, times or quotes.
    let moves = read_moves_on(text, Some(puzzle)).ok().and(Bare::of(text).ok());
    let is_moves = moves.is_some();
    let typed = moves.map_or_else(|| ascii_units(text), |bare| bare.units);
    let count = match is_moves {
        true if !symbols.labelled => typed.iter().filter(|b| b.is_ascii_alphabetic()).count(),
        _ => symbols.list.len(),
    };
    let has_suffixes = typed.windows(2).any(|pair| {
        b"URFDLBMESXYZW)]".contains(&pair[0].to_ascii_uppercase())
            && matches!(pair[1], b'\'' | b'2'..=b'9')
    });
    let is_real =
        || Sheet::read(text).is_ok_and(|sheet| sheet.as_drawn(None).paint.cube().is_some());
    let is_commented = has_comment(text.as_bytes());
    // Quotes look like primes, so text that is not moves gets the benefit of the doubt.
    let is_quoted = (1..typed.len()).any(|at| {
        typed[at - 1] == b'\'' && typed[at] != b' ' && (at == 1 || b"[({".contains(&typed[at - 2]))
    });
    match count {
        _ if is_real() => !(is_moves && has_suffixes),
        _ if is_moves && is_commented && !is_whole_cube(count) => false,
        54 if !is_moves && symbols.surplus() <= 2 => true,
        45..=60 => !has_suffixes || is_quoted || (!is_moves && typed.contains(&b':')),
        20..=28 if puzzle.width() == 2 => !has_suffixes || is_quoted,
        // So many moves never all lack a suffix, and hardly ever share six letters so evenly.
        76.. if (!has_suffixes || is_quoted && !is_moves) && 6 * symbols.surplus() <= count => true,
        76.. if !is_moves && is_whole_cube(count) && symbols.surplus() <= 2 => true,
        // Colour letters and words are no moves, whatever their number.
        9.. => !is_moves && !has_suffixes && is_in_colors(&symbols.list),
        _ => false,
    }
}

fn is_in_colors(symbols: &[Symbol]) -> bool {
    let is_color = |symbol: &&Symbol| {
        matches!(symbol.text.as_bytes(), [letter] if b"WYROGBwyrogb?".contains(letter))
            || Hue::named(symbol.text).is_some()
    };
    10 * symbols.iter().filter(is_color).count() >= 9 * symbols.len()
}
