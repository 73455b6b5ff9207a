//! cuBerBruce's Hamiltonian circuit of the 2x2x2. It stays as definitions, and is never expanded.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

pub use walk::Census;

use crate::search::Packed;
use puzzle::cube::{Cube, Face, Turn};
use std::sync::LazyLock;

const DEFINITIONS: &str = include_str!("definitions.txt");

static PUBLISHED: LazyLock<Circuit> =
    LazyLock::new(|| Circuit::read(DEFINITIONS).expect("each letter is defined before its use"));

/// A use of a definition, forwards or inverted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    definition: u8,
    pub inverted: bool,
}

/// A letter and what it stands for. A quarter turn is one too, with no parts.
struct Definition {
    letter: char,
    parts: Vec<Part>,
    length: usize,
    /// What its moves do to a cube, forwards and inverted.
    effects: [Packed; 2],
}

/// One level of the way from the whole circuit down to one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub whole: Part,
    /// The index of its first move.
    pub start: usize,
    /// Which of its parts, in the order played, holds the move.
    pub position: usize,
}

pub struct Circuit {
    definitions: Vec<Definition>,
}

/// The first definitions, in this order.
const QUARTER_TURNS: [(char, Face); 3] = [('U', Face::U), ('R', Face::R), ('F', Face::F)];
const INVERSE_LETTERS: [char; 3] = ['V', 'S', 'G'];

impl Circuit {
    pub fn published() -> &'static Self {
        &PUBLISHED
    }

    /// `None` if a line is no definition, or uses a letter that has none yet.
    fn read(text: &str) -> Option<Self> {
        let mut circuit = Self { definitions: Vec::new() };
        for (letter, face) in QUARTER_TURNS {
            let effects = [1, 3].map(|quarters| Packed::turns()[Turn::new(face, quarters).index()]);
            circuit.definitions.push(Definition { letter, parts: Vec::new(), length: 1, effects });
        }
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (name, letters) = line.split_once('=')?;
            let parts = circuit.read_parts(letters)?;
            let length = parts.iter().map(|&part| circuit.length_of(part)).sum();
            let effect = circuit.effect_of(&mut parts.iter().copied());
            let effects = [effect, effect.inverse()];
            circuit.definitions.push(Definition {
                letter: name.chars().next()?,
                parts,
                length,
                effects,
            });
        }
        Some(circuit)
    }

    fn read_parts(&self, letters: &str) -> Option<Vec<Part>> {
        let mut parts: Vec<Part> = Vec::new();
        for letter in letters.chars() {
            if letter == '\'' {
                parts.last_mut()?.inverted ^= true;
            } else if let Some(turn) = INVERSE_LETTERS.iter().position(|&other| other == letter) {
                parts.push(Part { definition: turn as u8, inverted: true });
            } else {
                let known = self.definitions.iter().position(|known| known.letter == letter)?;
                parts.push(Part { definition: known as u8, inverted: false });
            }
        }
        Some(parts)
    }

    fn definition(&self, part: Part) -> &Definition {
        &self.definitions[usize::from(part.definition)]
    }

    fn effect_of(&self, parts: &mut dyn Iterator<Item = Part>) -> Packed {
        let effect = |part: Part| self.definition(part).effects[usize::from(part.inverted)];
        parts.map(effect).fold(Packed::SOLVED, Packed::then)
    }

    /// Every letter that is defined, the whole circuit last.
    pub fn letters(&self) -> impl DoubleEndedIterator<Item = Part> {
        let defined = QUARTER_TURNS.len()..self.definitions.len();
        defined.map(|definition| Part { definition: definition as u8, inverted: false })
    }

    pub fn whole(&self) -> Part {
        Part { definition: self.definitions.len() as u8 - 1, inverted: false }
    }

    pub fn length(&self) -> usize {
        self.length_of(self.whole())
    }

    pub fn length_of(&self, part: Part) -> usize {
        self.definition(part).length
    }

    pub fn letter(&self, part: Part) -> char {
        self.definition(part).letter
    }

    pub fn as_turn(&self, part: Part) -> Option<Turn> {
        let &(_, face) = QUARTER_TURNS.get(usize::from(part.definition))?;
        Some(Turn::new(face, if part.inverted { 3 } else { 1 }))
    }

    /// An inverted definition is played from its end, and each of its parts is inverted in turn.
    fn part(&self, whole: Part, position: usize) -> Option<Part> {
        let parts = &self.definition(whole).parts;
        let from_end = parts.len().checked_sub(position + 1)?;
        let part = parts[if whole.inverted { from_end } else { position }];
        Some(Part { inverted: part.inverted != whole.inverted, ..part })
    }

    /// In the order played.
    pub fn parts(&self, whole: Part) -> impl Iterator<Item = Part> {
        (0..).map_while(move |position| self.part(whole, position))
    }

    /// The definitions that lead to a move. Past the end, the circuit begins again.
    pub fn path_to(&self, index: usize) -> Vec<Level> {
        let index = index % self.length();
        let mut path = Vec::new();
        let mut level = Level { whole: self.whole(), start: 0, position: 0 };
        let mut start = 0;
        while let Some(part) = self.part(level.whole, level.position) {
            if index < start + self.length_of(part) {
                path.push(level);
                level = Level { whole: part, start, position: 0 };
            } else {
                start += self.length_of(part);
                level.position += 1;
            }
        }
        path
    }

    /// The cube after the first `index` moves. Only its corners mean anything.
    pub fn cube_at(&self, index: usize) -> Cube {
        let path = self.path_to(index);
        let mut played = path.iter().flat_map(|level| self.parts(level.whole).take(level.position));
        Packed { edges: Packed::SOLVED.edges, ..self.effect_of(&mut played) }.into()
    }
}
