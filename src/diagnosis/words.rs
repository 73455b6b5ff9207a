//! Places on the cube, for people who know no notation.

use crate::cube::{Cubelet, Face, Sticker};

pub const fn face_name(face: Face) -> &'static str {
    ["top", "right", "front", "bottom", "left", "back"][face.index()]
}

/// "top front right corner", "front left edge" or "top centre".
pub fn place_name(place: Cubelet) -> String {
    let spoken = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    let mut words: Vec<&str> =
        spoken.into_iter().filter(|&face| place.is_on(face)).map(face_name).collect();
    words.push(kind_name(place));
    words.join(" ")
}

pub fn kind_name(piece: Cubelet) -> &'static str {
    ["centre", "edge", "corner"][piece.faces().len() - 1]
}

/// "the front face's top left sticker", as the net shows that face.
pub fn sticker_name(sticker: Sticker) -> String {
    const CELLS: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    format!("the {} face’s {} sticker", face_name(sticker.face()), CELLS[sticker.cell()])
}

/// "a", "a and b", or "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalized(sentence: &str) -> String {
    let mut sentence = sentence.to_string();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
