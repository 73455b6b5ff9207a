//! Stages and turns, for someone who knows no notation.

use crate::cube::{Face, Turn};
use crate::diagnosis::face_name;

/// The title and the aim of each of the seven stages.
pub const STAGE_WORDS: [(&str, &str); 7] = [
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

/// Directions are as the holder sees them, since "clockwise" is hard to picture on a face turned away.
pub fn instruction(turn: Turn, center: Option<String>) -> String {
    let [clockwise, anticlockwise] = match turn.face() {
        Face::U => ["to the left", "to the right"],
        Face::D => ["to the right", "to the left"],
        Face::R => ["up, away from you", "down, towards you"],
        Face::L => ["down, towards you", "up, away from you"],
        Face::F => ["clockwise", "anticlockwise"],
        Face::B => ["so that its top goes left", "so that its top goes right"],
    };
    let how = [clockwise, "twice, a half turn", anticlockwise][usize::from(turn.quarters()) - 1];
    let color = center.map(|name| format!(" ({name})")).unwrap_or_default();
    format!("Turn the {} layer{color} {how}.", face_name(turn.face()))
}
