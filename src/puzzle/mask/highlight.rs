//! How each sticker is shown: by the names in a `highlight`, and the letters of a `mask`.

use super::Mask;
use super::names::words;
use super::stickerings::Stickering;
use crate::{Puzzle, Text, texts};

/// From the least shown to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// No sticker at all.
    Bare,
    Grey,
    Dim,
    /// These two mark a piece's orientation, and hide which piece it is.
    Cream,
    Teal,
    Full,
}

/// A look for each sticker of the solved cube, from each kind of name that was given.
#[derive(Default)]
pub struct Highlight {
    pub of_masks: Option<Vec<Look>>,
    pub of_stickerings: Option<Vec<Look>>,
}

impl Highlight {
    /// Names add up: a sticker is shown as well as any of them shows it.
    pub fn read(text: &str, puzzle: Puzzle) -> Result<Self, Text> {
        let (mut highlight, mut masks, mut seen) = (Self::default(), String::new(), Vec::new());
        for word in words(text)? {
            match Stickering::named(word) {
                None => masks.extend([" ", word]),
                Some(stickering) if seen.contains(&stickering) => {}
                Some(stickering) => {
                    let mut looks = stickering.looks(puzzle);
                    for (look, &other) in
                        looks.iter_mut().zip(highlight.of_stickerings.iter().flatten())
                    {
                        *look = other.max(*look);
                    }
                    highlight.of_stickerings = Some(looks);
                    seen.push(stickering);
                }
            }
        }
        if !masks.is_empty() {
            let mask = Mask::read(&masks[1..], puzzle)?;
            let look = |sticker| if mask.has(sticker) { Look::Full } else { Look::Grey };
            highlight.of_masks = Some(puzzle.stickers().map(look).collect());
        }
        Ok(highlight)
    }
}

impl Look {
    /// A letter for each sticker, or none at all. The error says what was expected instead.
    pub fn read_letters(text: &str, puzzle: Puzzle) -> Result<Vec<Self>, Text> {
        let (mut looks, count) = (Vec::new(), puzzle.stickers().len());
        for letter in text.chars().filter(|letter| !letter.is_ascii_whitespace()) {
            looks.push(match letter.to_ascii_lowercase() {
                '-' => Self::Full,
                'd' => Self::Dim,
                'x' => Self::Grey,
                _ => {
                    let letter = Text::quoted(letter.encode_utf8(&mut [0; 4]));
                    return Err(texts::expected_mask_letter(looks.len() + 1, letter));
                }
            });
        }
        if looks.is_empty() || looks.len() == count {
            Ok(looks)
        } else {
            Err(texts::expected_mask_length(count, looks.len()))
        }
    }
}
