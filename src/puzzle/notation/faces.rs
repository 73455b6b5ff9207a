//! Puts stickers in the standard order when the text itself says where they lie.

use super::symbols::{Symbol, alike, is_whole_cube, split};
use crate::cube::{Cubelet, Face, Size, Sticker};

pub fn face_named(word: &str) -> Option<Face> {
    const NAMES: &str = "u r f d l b up right front down left back top _ _ bottom";
    Some(Face::ALL[NAMES.split(' ').position(|name| alike(name, word))? % 6])
}

/// Reads `U: … F: …` or `{"front": […], …}`, whatever order the six faces come in.
pub fn by_face_labels<'a>(words: &[Symbol<'a>]) -> Option<Vec<Symbol<'a>>> {
    let (mut ordered, mut per_face) = (Vec::new(), [0; 6]);
    for face in Face::ALL {
        let (start, mut current) = (ordered.len(), None);
        for word in words {
            if word.ends_label {
                current = face_named(word.text);
            } else if current == Some(face) {
                ordered.push(*word);
            }
        }
        per_face[face.index()] = split(&ordered[start..]).len();
    }
    let list = split(&ordered);
    (is_whole_cube(list.len()) && per_face.iter().all(|&count| 6 * count == list.len()))
        .then_some(list)
}

/// Reads Michael Reid's notation, in which each word is the piece at one place, face by face.
pub fn by_cubelets<'a>(words: &[Symbol<'a>]) -> Option<Vec<Symbol<'a>>> {
    const PLACES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";
    if words.len() != 20 {
        return None;
    }
    let mut list = Vec::new();
    for sticker in Size::Three.stickers() {
        let mut color = sticker.face();
        for (name, word) in PLACES.split(' ').zip(words) {
            let place = Cubelet::named(name).filter(|_| word.text.len() == name.len())?;
            for (side, shown) in name.bytes().zip(word.text.bytes()) {
                if Sticker::on(place, Face::from_letter(side.into())?) == sticker {
                    color = Face::from_letter(shown.to_ascii_uppercase().into())?;
                }
            }
        }
        let text = &"URFDLB"[color.index()..][..1];
        list.push(Symbol { text, line: 0, ends_label: false });
    }
    Some(list)
}
