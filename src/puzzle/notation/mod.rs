//! Reading moves and stickers as people type and paste them.

use crate::{Puzzle, Text, texts};

mod alg;
mod any_cube;
mod characters;
mod faces;
mod guess;
mod hue;
mod legend;
mod link;
mod margins;
mod moves;
mod order;
#[cfg(test)]
mod pasting_tests;
mod remark;
mod sizes;
mod stickers;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

pub use alg::{Alg, Span};
pub use any_cube::AnyCube;
pub use guess::looks_like_stickers;
pub use hue::{HUES, Hue};
pub use legend::Legend;
pub use link::{is_own_link, linked_texts, own_link};
pub use moves::{read_moves, read_moves_on};
pub use order::Order;
pub use remark::Remark;
pub use sizes::other_sizes;
pub use stickers::{Reading, Sheet};

/// The longest text that is read, in bytes.
pub const MOST_TEXT: usize = 1 << 20;

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Unreadable {
    /// `position` counts UTF-16 units, as a JavaScript string does.
    Notation {
        reason: Text,
        position: usize,
    },
    /// `clue` says where the count may have gone wrong, if anything shows it.
    Length {
        count: usize,
        clue: Text,
    },
    /// A link that gives no cube.
    Link(Text),
    TooLarge(Text),
}

impl Unreadable {
    pub fn text(&self) -> Text {
        match self.clone() {
            Self::Notation { reason, position } => texts::at_character(reason, position + 1),
            Self::Length { count, clue } => match Puzzle::with_stickers(count) {
                Some(puzzle) => texts::big_cube(count, puzzle.width()),
                None => miscount(count).then(clue),
            },
            Self::Link(text) | Self::TooLarge(text) => text,
        }
    }
}

/// Names the size that the count is near, or the two that it lies between.
fn miscount(count: usize) -> Text {
    let (width, due) = (symbols::nearest_width(count), |width| 6 * width * width);
    if width <= 3 {
        texts::wrong_count(count)
    } else if count.abs_diff(due(width)) <= width * width || count > due(Puzzle::WIDEST) {
        texts::nearest_size(count, width, due(width))
    } else {
        let below = width - usize::from(count < due(width));
        texts::between_sizes(count, below, due(below), below + 1, due(below + 1))
    }
}

fn check_size(text: &str) -> Result<(), Unreadable> {
    if text.len() > MOST_TEXT {
        return Err(Unreadable::TooLarge(texts::too_much_text()));
    }
    Ok(())
}
