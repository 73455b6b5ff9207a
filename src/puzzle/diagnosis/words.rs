//! Places on the cube, for people who know no notation.

use crate::cube::{Cubelet, Face, Sticker};
use crate::{Text, texts};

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

/// "the front face’s top left sticker", as the net shows that face.
pub fn sticker_name(sticker: Sticker) -> Text {
    texts::sticker(face_name(sticker.face()), sticker.cell())
}
