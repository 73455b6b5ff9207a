//! The stickerings of cubing.js, which give each sticker a look.
//!
//! A line of the table is a name, then looks, each followed by the sets that get it. Later ones paint
//! over earlier ones. `&` intersects and `!` leaves out. A name that is also a mask's is `twisty-`.

use super::{Look, Mask, PieceKind};
use crate::Puzzle;
use crate::cube::Face;

const TABLE: &str = include_str!("stickerings.txt");
const LOOKS: [(&str, Look); 6] = [
    ("bare", Look::Bare),
    ("grey", Look::Grey),
    ("dim", Look::Dim),
    ("cream", Look::Cream),
    ("teal", Look::Teal),
    ("full", Look::Full),
];

/// A line of the table.
#[derive(Clone, Copy, PartialEq)]
pub struct Stickering(&'static str);

impl Stickering {
    /// In any case, and with or without its hyphens.
    pub fn named(word: &str) -> Option<Self> {
        let letters = |name: &str| -> Vec<u8> {
            name.bytes().filter(|&byte| byte != b'-').map(|it| it.to_ascii_lowercase()).collect()
        };
        let word = letters(word);
        let is_named = |line: &&str| {
            let name = letters(line.split_ascii_whitespace().next().unwrap_or_default());
            word == name || word.strip_prefix(b"twisty") == Some(&name)
        };
        TABLE.split_terminator('\n').find(is_named).map(Self)
    }

    /// For each sticker of the solved cube.
    pub fn looks(self, puzzle: Puzzle) -> Vec<Look> {
        let (mut looks, mut brush) = (vec![Look::Full; puzzle.stickers().len()], Look::Full);
        for word in self.0.split_ascii_whitespace().skip(1) {
            if let Some(&(_, look)) = LOOKS.iter().find(|(name, _)| *name == word) {
                brush = look;
                continue;
            }
            let narrowed = |mask, name: &str| match name.strip_prefix('!') {
                Some(name) => mask - set(puzzle, name),
                None => mask & set(puzzle, name),
            };
            let mask = word.split_terminator('&').fold(Mask::all(puzzle), narrowed);
            puzzle.stickers().filter(|&at| mask.has(at)).for_each(|at| looks[at] = brush);
        }
        looks
    }
}

/// A move's letter is the pieces that it turns.
fn set(puzzle: Puzzle, name: &str) -> Mask {
    let slice = |face| Mask::layers(puzzle, face, 1..puzzle.width() - 1);
    match name.as_bytes()[0] {
        b'M' => slice(Face::L),
        b'E' => slice(Face::D),
        b'S' => slice(Face::F),
        _ if name == "centers" => Mask::pieces(puzzle, PieceKind::Center),
        _ if name == "edges" => Mask::pieces(puzzle, PieceKind::Edge),
        _ if name == "corners" => Mask::pieces(puzzle, PieceKind::Corner),
        _ if name == "primary" => Mask::primary(puzzle),
        letter => Face::from_letter(letter.into())
            .map_or_else(|| Mask::all(puzzle), |face| Mask::layers(puzzle, face, 0..1)),
    }
}
