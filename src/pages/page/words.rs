//! Stages and moves, for someone who knows no notation.

use super::goal::Likeness;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cubelet, Face, Facelets, Layers, Move, Size, Sticker};
use puzzle::diagnosis::face_name;
use puzzle::mask::WHOLE;
use ui::editor::Draft;

/// How to present a stage.
pub struct Briefing {
    pub title: Text,
    pub aim: Text,
    /// Its work is done from the bottom layer.
    pub is_underneath: bool,
    pub looks_broken: bool,
}

/// A stage that the page does not know goes by its id.
pub fn briefing(id: &str, is_to_pattern: bool) -> Option<Briefing> {
    // Towards a pattern there is no cross, and no piece matches its centres.
    let goal = if is_to_pattern { "pattern" } else { "solved" };
    let (title, aim, is_underneath) = match id {
        WHOLE => return None,
        "top-edges" => (texts::stage_top_edges(), texts::aim_top_edges(goal), false),
        "top-corners" => (texts::stage_top_corners(), texts::aim_top_corners(goal), false),
        "middle-edges" => (texts::stage_middle_edges(), texts::aim_middle_edges(goal), true),
        "bottom-cross" => (texts::stage_bottom_cross(goal), texts::aim_bottom_cross(goal), true),
        "bottom-edges" => (texts::stage_bottom_edges(), texts::aim_bottom_edges(goal), true),
        "bottom-corners-placed" => {
            (texts::stage_bottom_corners_placed(), texts::aim_bottom_corners_placed(goal), true)
        }
        "bottom-corners-twisted" => {
            (texts::stage_bottom_corners_twisted(), texts::aim_bottom_corners_twisted(goal), true)
        }
        _ => (id.into(), Text::default(), false),
    };
    Some(Briefing { title, aim, is_underneath, looks_broken: id == "bottom-corners-twisted" })
}

pub fn likeness(likeness: Likeness) -> Option<Text> {
    match likeness {
        Likeness::Same => None,
        Likeness::HeldAnotherWay => Some(texts::goal_held_another_way()),
        Likeness::OtherColors => Some(texts::goal_other_colors()),
    }
}

/// The colour of a sticker, by name.
fn color(Draft { paint, legend, .. }: &Draft, sticker: Sticker) -> Option<Text> {
    paint[sticker].map(|color| legend.name(color))
}

fn center(cube: &Draft, face: Face) -> Option<Text> {
    color(cube, Sticker::center(face)).filter(|_| cube.paint.size() == Size::Three)
}

/// A 2x2x2 has no centres, so a corner in plain sight says how to hold it.
pub fn holding(cube: &Draft) -> Option<Text> {
    if let Some((top, front)) = center(cube, Face::U).zip(center(cube, Face::F)) {
        return Some(texts::hold_centers(top, front));
    }
    let corner = Cubelet::named("UFR")?;
    let [top, front, right] =
        [Face::U, Face::F, Face::R].map(|face| color(cube, Sticker::on(corner, face)));
    Some(texts::hold_corner(top?, front?, right?))
}

pub fn scrambling(Draft { paint, legend, .. }: &Draft) -> Text {
    let solved = paint.likeliest_scheme().paint(&Facelets::solved(Size::Three));
    let solved = Draft::new(solved, legend.clone());
    let [top, front] = [Face::U, Face::F].map(|face| center(&solved, face).unwrap_or_default());
    texts::hold_to_scramble(top, front)
}

/// Such as "the top layer (white) to the left".
pub fn turning(next: Move, cube: &Draft) -> Text {
    let (face, way) = (face_name(next.face), way(next));
    match (next.layers, center(cube, next.face)) {
        (Layers::Outer, Some(color)) => texts::turning_colored_layer(face, color, way),
        (Layers::Outer, None) => texts::turning_layer(face, way),
        (Layers::Wide, _) => texts::turning_two_layers(face, way),
        (Layers::Slice, _) => texts::turning_slice(face, way),
        (Layers::Whole, _) => texts::turning_cube(face, way),
    }
}

/// As the holder sees it, since "clockwise" is hard to picture on a face turned away.
fn way(next: Move) -> Text {
    match (next.face, next.quarters) {
        (_, 2 | -2) => texts::way_twice(),
        (Face::U, 1) | (Face::D, -1) => texts::way_left(),
        (Face::U | Face::D, _) => texts::way_right(),
        (Face::R, 1) | (Face::L, -1) => texts::way_up(),
        (Face::R | Face::L, _) => texts::way_down(),
        (Face::F, 1) => texts::way_clockwise(),
        (Face::F, _) => texts::way_anticlockwise(),
        (Face::B, 1) => texts::way_top_left(),
        (Face::B, _) => texts::way_top_right(),
    }
}
