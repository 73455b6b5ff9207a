//! Holding and turning a cube, in words, for someone who knows no notation.

use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cubelet, Face, Facelets, Layers, Move, Size, Sticker};
use puzzle::diagnosis::face_name;
use ui::editor::Draft;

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
    corner_in_sight(cube).map(|[top, front, right]| texts::hold_corner(top, front, right))
}

fn corner_in_sight(cube: &Draft) -> Option<[Text; 3]> {
    let corner = Cubelet::named("UFR")?;
    let [top, front, right] =
        [Face::U, Face::F, Face::R].map(|face| color(cube, Sticker::on(corner, face)));
    Some([top?, front?, right?])
}

/// Amid a 2x2x2's lesson, which names a corner of its own, this one is only there to check by.
pub fn held_by_corner(cube: &Draft) -> Option<Text> {
    let colors = corner_in_sight(cube).filter(|_| cube.paint.size() == Size::Two);
    colors.map(|[top, front, right]| texts::held_by_corner(top, front, right))
}

/// It would be odd to say "keep" of a hold that the next move changes.
pub fn holding_before(next: Option<&Move>, cube: &Draft) -> Option<Text> {
    let centers = center(cube, Face::U).zip(center(cube, Face::F));
    match centers.filter(|_| next.is_some_and(|next| next.layers != Layers::Outer)) {
        Some((top, front)) => Some(texts::held_by_centers(top, front)),
        None => holding(cube),
    }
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
        (Layers::Whole, _) => texts::turning_cube(tipping(next)),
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

/// By where a side ends up, since a cube that turns whole has no layer to watch.
fn tipping(next: Move) -> Text {
    match (next.face, next.quarters) {
        (Face::U, 1) => texts::tip_right_to_front(),
        (Face::U, -1) => texts::tip_left_to_front(),
        (Face::U, _) => texts::tip_round(),
        (Face::R, 1) => texts::tip_front_to_top(),
        (Face::R, -1) => texts::tip_top_to_front(),
        (Face::R, _) => texts::tip_over_forwards(),
        (_, 1) => texts::tip_top_to_right(),
        (_, -1) => texts::tip_top_to_left(),
        _ => texts::tip_over_sideways(),
    }
}
