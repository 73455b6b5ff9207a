//! Places on the cube, for people who know no notation.

use crate::cube::{Cubelet, Face};
use crate::{Puzzle, Text, texts};

pub fn face_name(face: Face) -> Text {
    texts::face(face.letter())
}

/// "the top front right corner", "the front left edge" or "the top centre".
pub fn place_name(place: Cubelet) -> Text {
    let spoken = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    let mut faces = spoken.into_iter().filter(|&face| place.is_on(face)).map(face_name);
    let mut next = || faces.next().unwrap_or_default();
    match place.faces().len() {
        3 => texts::corner_place(next(), next(), next()),
        2 => texts::edge_place(next(), next()),
        _ => texts::center_place(next()),
    }
}

/// What a message selects by.
pub fn kind_of(piece: Cubelet) -> &'static str {
    if piece.is_corner() { "corner" } else { "edge" }
}

/// The corner, edge or face that a sticker's piece is part of.
pub fn place_of(puzzle: Puzzle, sticker: usize) -> Cubelet {
    let outermost = puzzle.width() as i8 - 1;
    Cubelet::at(puzzle.piece(sticker).map(|at| at / outermost)).unwrap_or(Cubelet::DBL)
}

/// As [`place_name`], or else "the edge piece in row 1, column 2 of the front face".
pub fn piece_name(puzzle: Puzzle, sticker: usize) -> Text {
    let place = place_of(puzzle, sticker);
    if !puzzle.is_big() || place.is_corner() || puzzle.is_middle(sticker) {
        return place_name(place);
    }
    let sides = [Face::F, Face::B, Face::R, Face::L];
    let face = sides.into_iter().find(|&side| place.is_on(side)).unwrap_or(puzzle.face(sticker));
    let (row, column) = puzzle.row_and_column(puzzle.sticker_on(puzzle.piece(sticker), face));
    let kind = if place.is_edge() { "edge" } else { "center" };
    texts::piece_place(kind, row + 1, column + 1, face_name(face))
}

/// "the front face’s top left sticker", as the net shows that face. A big cube's has its row and column.
pub fn sticker_name(puzzle: Puzzle, sticker: usize) -> Text {
    let (face, (row, column)) = (face_name(puzzle.face(sticker)), puzzle.row_and_column(sticker));
    if puzzle.is_big() {
        texts::numbered_sticker(face, row + 1, column + 1)
    } else {
        texts::sticker(face, (3 * row + column) * (4 - puzzle.width()))
    }
}
