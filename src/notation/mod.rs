//! Reading moves and stickers as people type and paste them.

mod alg;
mod characters;
mod faces;
mod guess;
mod legend;
mod link;
mod margins;
mod moves;
mod order;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod pasting_tests;
mod remark;
mod stickers;
mod symbols;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use alg::{Alg, Span};
pub use guess::looks_like_stickers;
pub use legend::{HUES, Hue, Legend};
pub use link::{is_own_link, own_link};
pub use moves::read_moves;
pub use order::Order;
pub use remark::Remark;
pub use stickers::{Reading, Sheet};

/// The longest text that is read, in bytes.
pub const MOST_TEXT: usize = 1 << 20;
const TOO_MUCH_TEXT: Unreadable = Unreadable::TooLarge("The text is too large: the limit is 1 MB.");

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// `position` counts UTF-16 units, as a JavaScript string does.
    #[error("{reason} (character {}).", position + 1)]
    Notation { reason: String, position: usize },
    /// `clue` says where the count may have gone wrong, if anything shows it.
    #[error("Found {count} sticker{s}, but a cube has 54 (a 2x2x2 has 24).{clue}", s = if *count == 1 { "" } else { "s" })]
    Length { count: usize, clue: String },
    /// A link that gives no cube.
    #[error("{0}")]
    Link(String),
    #[error("{0}")]
    TooLarge(&'static str),
}

fn check_size(text: &str) -> Result<(), Unreadable> {
    if text.len() > MOST_TEXT {
        return Err(TOO_MUCH_TEXT);
    }
    Ok(())
}
