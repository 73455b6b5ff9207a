//! The whole circuit at a glance: each definition as a block, above the blocks that it is made of.

use crate::texts;
use puzzle::Text;
use serde::Serialize;
use solve::explore::circuit::{Circuit, Part};
use ts_rs::TS;

/// A shorter part would be under two pixels wide.
const SHORTEST_DRAWN: usize = 10_000;

#[derive(Serialize, TS)]
#[ts(rename = "CircuitBlock")]
pub struct Block {
    pub letter: char,
    pub row: usize,
    /// In moves.
    pub start: usize,
    pub length: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "CircuitDefinition")]
pub struct Definition {
    letter: char,
    length: Text,
    parts: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "CircuitStructure")]
pub struct Structure {
    pub blocks: Vec<Block>,
    definitions: Vec<Definition>,
}

/// A turn in the usual notation, or a definition's letter, with a prime if it is inverted.
pub fn name(circuit: &Circuit, part: Part) -> String {
    format!("{}{}", circuit.letter(part), if part.inverted { "'" } else { "" })
}

fn draw(circuit: &Circuit, whole: Part, row: usize, mut start: usize, blocks: &mut Vec<Block>) {
    blocks.push(Block {
        letter: circuit.letter(whole),
        row,
        start,
        length: circuit.length_of(whole),
    });
    for part in circuit.parts(whole) {
        if circuit.length_of(part) >= SHORTEST_DRAWN {
            draw(circuit, part, row + 1, start, blocks);
        }
        start += circuit.length_of(part);
    }
}

pub fn structure(circuit: &Circuit) -> Structure {
    let mut blocks = Vec::new();
    draw(circuit, circuit.whole(), 0, 0, &mut blocks);
    let definition = |whole| Definition {
        letter: circuit.letter(whole),
        length: texts::circuit_length(circuit.length_of(whole)),
        parts: circuit.parts(whole).map(|part| name(circuit, part)).collect::<Vec<_>>().join(" "),
    };
    Structure { blocks, definitions: circuit.letters().rev().map(definition).collect() }
}
