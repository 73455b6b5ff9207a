//! Reads what is typed into the page's boxes, and what the module answers.

use crate::{pasting, texts};
use puzzle::Text;
use puzzle::cube::{Color, Move, Paint, Size};
use puzzle::geometry::WrittenMove;
use puzzle::notation::{Legend, read_moves};
use ui::editor::Draft;

/// Each key reads the whole text again, and writes it to the address.
const MOST_TEXT: usize = 20_000;

pub fn is_too_long(text: &str) -> bool {
    text.encode_utf16().nth(MOST_TEXT).is_some() || pasting::is_too_large(text)
}

pub fn check_length(text: &str) -> Result<(), Text> {
    if is_too_long(text) { Err(texts::analyse_too_long(MOST_TEXT)) } else { Ok(()) }
}

/// The 3x3x3 that stickers show, or that moves make of a solved one. `None` if there are neither.
/// Stickers that name their colours keep them, if `legend` has those six.
pub fn read_paint(text: &str, legend: &Legend) -> Result<Option<Paint>, Text> {
    check_length(text)?;
    let solved = Draft::new(Paint::usual(Size::Three), legend.clone());
    let pasted = pasting::read(text, None, &solved).map_err(|mistake| mistake.message)?;
    let Some(Draft { paint, legend: own, .. }) = pasted.map(|pasted| pasted.draft) else {
        return Ok(None);
    };
    let small = paint.small().filter(|paint| paint.size() == Size::Three);
    let paint = small.ok_or_else(|| texts::analyse_only_three(paint.puzzle().width()))?;
    let place = |hue| Color::PALETTE.into_iter().find(|at| legend.hues()[at.index()] == hue);
    let places: Option<Vec<Color>> = own.hues().into_iter().map(place).collect();
    Ok(Some(places.map_or(paint, |places| paint.map(|color| Some(places[color?.index()])))))
}

/// For moves that the module wrote.
pub fn moves_in(text: &str) -> Vec<Move> {
    read_moves(text).map(|alg| alg.moves).unwrap_or_default()
}

pub fn written(moves: &[Move]) -> Vec<WrittenMove> {
    moves.iter().map(|&next| next.into()).collect()
}
