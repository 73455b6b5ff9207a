//! Stages and turns, for someone who knows no notation.

use super::goal::Likeness;
use puzzle::cube::{Cubelet, Face, Facelets, Size, Sticker, Turn};
use puzzle::diagnosis::face_name;
use ui::editor::Draft;

/// The title and the aim of each of the seven stages.
const STAGE_WORDS: [(&str, &str); 7] = [
    ("Top edges", "Make a cross on top, with each edge matching the centre beside it."),
    ("Top corners", "Bring the four top corners home, which finishes the top layer."),
    ("Middle edges", "Slot in the four middle edges, which finishes two layers."),
    ("Bottom cross", "Flip the bottom edges until they make a cross underneath."),
    ("Bottom edges", "Move the bottom edges round until each matches its side."),
    ("Bottom corners placed", "Bring each bottom corner to its own place, even if it is twisted."),
    (
        "Bottom corners twisted",
        "Twist the corners one by one. The cube looks broken until the very last moves.",
    ),
];

/// Towards a pattern there is no cross, and no piece matches its centres.
const PATTERN_STAGE_WORDS: [(&str, &str); 7] = [
    ("Top edges", "Bring the pattern’s four top edges into place."),
    ("Top corners", "Bring its four top corners into place, which finishes its top layer."),
    ("Middle edges", "Slot in its four middle edges, which finishes two of its layers."),
    ("Bottom edges flipped", "Flip the bottom edges the way that the pattern has them."),
    ("Bottom edges", "Move the bottom edges round to their places in the pattern."),
    (
        "Bottom corners placed",
        "Bring each bottom corner to its place in the pattern, even if twisted.",
    ),
    (
        "Bottom corners twisted",
        "Twist the corners one by one. The pattern looks broken until the very last moves.",
    ),
];

pub fn stage(index: usize, is_to_pattern: bool) -> (&'static str, &'static str) {
    (if is_to_pattern { PATTERN_STAGE_WORDS } else { STAGE_WORDS })[index]
}

pub fn likeness(likeness: Likeness) -> Option<&'static str> {
    match likeness {
        Likeness::Same => None,
        Likeness::HeldAnotherWay => Some(
            "The goal was painted with the cube held another way. You will end with that same pattern, seen from another side.",
        ),
        Likeness::OtherColors => Some(
            "The goal’s colours are arranged unlike your cube’s, and turns cannot change that. You will end with the same shapes in other colours.",
        ),
    }
}

/// The colour of a sticker, by name.
fn color(Draft { paint, legend, .. }: &Draft, sticker: Sticker) -> Option<String> {
    paint[sticker].map(|color| legend.name(color).to_string())
}

fn center(cube: &Draft, face: Face) -> Option<String> {
    color(cube, Sticker::center(face)).filter(|_| cube.paint.size() == Size::Three)
}

/// A 2x2x2 has no centres, so a corner in plain sight says how to hold it.
pub fn holding(cube: &Draft) -> Option<String> {
    if let Some((top, front)) = center(cube, Face::U).zip(center(cube, Face::F)) {
        return Some(format!("Keep the {top} centre on top and the {front} centre towards you."));
    }
    let corner = Cubelet::named("UFR")?;
    let [top, front, right] =
        [Face::U, Face::F, Face::R].map(|face| color(cube, Sticker::on(corner, face)));
    let (top, front, right) = (top?, front?, right?);
    Some(format!(
        "Hold the {top}–{front}–{right} corner at the top front right, with {top} on top and {front} towards you."
    ))
}

pub fn scrambling(Draft { paint, legend, .. }: &Draft) -> String {
    let solved = paint.likeliest_scheme().paint(&Facelets::solved(Size::Three));
    let solved = Draft::new(solved, legend.clone());
    let [top, front] = [Face::U, Face::F].map(|face| center(&solved, face).unwrap_or_default());
    format!("To mix a real cube this way, start with {top} on top and {front} in front.")
}

/// Such as "the top layer (white) to the left". Directions are as the holder sees them, since
/// "clockwise" is hard to picture on a face turned away.
pub fn turning(turn: Turn, cube: &Draft) -> String {
    let [clockwise, anticlockwise] = match turn.face() {
        Face::U => ["to the left", "to the right"],
        Face::D => ["to the right", "to the left"],
        Face::R => ["up, away from you", "down, towards you"],
        Face::L => ["down, towards you", "up, away from you"],
        Face::F => ["clockwise", "anticlockwise"],
        Face::B => ["so that its top goes left", "so that its top goes right"],
    };
    let how = [clockwise, "twice, a half turn", anticlockwise][usize::from(turn.quarters()) - 1];
    let color = center(cube, turn.face()).map(|name| format!(" ({name})")).unwrap_or_default();
    format!("the {} layer{color} {how}", face_name(turn.face()))
}
