//! Holding and turning a cube, in words, for someone who knows no notation.

use crate::texts;
use puzzle::cube::{Face, Layers, Move};
use puzzle::diagnosis::face_name;
use puzzle::geometry::WrittenMove;
use puzzle::{Puzzle, Text};
use std::ops::Range;
use ui::editor::Draft;

/// The colour of a sticker, by name.
fn color(Draft { paint, legend, .. }: &Draft, sticker: usize) -> Option<Text> {
    paint[sticker].map(|color| legend.name(color))
}

fn middle(cube: &Draft, face: Face) -> Option<Text> {
    cube.paint.middle(face).map(|color| cube.legend.name(color))
}

fn middles(cube: &Draft) -> Option<(Text, Text)> {
    middle(cube, Face::U).zip(middle(cube, Face::F))
}

/// An even cube has no middles, so a corner in plain sight says how to hold it.
pub fn holding(cube: &Draft) -> Option<Text> {
    match middles(cube) {
        Some((top, front)) if cube.puzzle().is_big() => Some(texts::hold_middles(top, front)),
        Some((top, front)) => Some(texts::hold_centers(top, front)),
        None => corner_in_sight(cube, texts::hold_corner),
    }
}

/// `words` is given its colours on top, in front and on the right.
fn corner_in_sight(cube: &Draft, words: fn(Text, Text, Text) -> Text) -> Option<Text> {
    let (puzzle, corner) = (cube.puzzle(), [cube.puzzle().width() as i8 - 1; 3]);
    let [top, front, right] =
        [Face::U, Face::F, Face::R].map(|face| color(cube, puzzle.sticker_on(corner, face)));
    Some(words(top?, front?, right?))
}

/// For an even cube that is in hand already, whose corner is only there to check by.
pub fn held_by_corner(cube: &Draft) -> Option<Text> {
    corner_in_sight(cube, texts::held_by_corner).filter(|_| middles(cube).is_none())
}

/// It would be odd to say "keep" of a hold that the next move changes.
pub fn holding_before(next: Option<&WrittenMove>, cube: &Draft) -> Option<Text> {
    let half = cube.puzzle().width() / 2;
    let moves_middles = next.is_some_and(|&next| layers(next, cube).1.contains(&half));
    match middles(cube).filter(|_| moves_middles) {
        Some(_) if cube.puzzle().is_big() => corner_in_sight(cube, texts::held_by_corner),
        Some((top, front)) => Some(texts::held_by_centers(top, front)),
        None => holding(cube),
    }
}

pub fn scrambling(Draft { paint, legend, .. }: &Draft) -> Text {
    let scheme = paint.likeliest_scheme();
    let [top, front] = [Face::U, Face::F].map(|face| legend.name(scheme.color(face)));
    texts::hold_to_scramble(top, front)
}

/// How many layers there are, and the depths of those that turn. A 2x2x2's moves are a 3x3x3's.
fn layers(next: WrittenMove, cube: &Draft) -> (usize, Range<usize>) {
    let puzzle = if cube.puzzle().is_big() { cube.puzzle() } else { Puzzle::THREE };
    (puzzle.width(), puzzle.layers(next).unwrap_or_default())
}

/// Such as "the top layer (white) to the left".
pub fn turning(next: impl Into<WrittenMove>, cube: &Draft) -> Text {
    let next = next.into();
    let (face, way) = (face_name(next.face), way(next));
    let (width, Range { start, end }) = layers(next, cube);
    match (start, end - start) {
        (0, 1) => match middle(cube, next.face).filter(|_| width == 3) {
            Some(color) => texts::turning_colored_layer(face, color, way),
            None => texts::turning_layer(face, way),
        },
        (0, 2) => texts::turning_two_layers(face, way),
        (0, count) if count < width => texts::turning_outer_layers(count, face, way),
        (0, _) => texts::turning_cube(tipping(Move::new(next.face, Layers::Whole, next.quarters))),
        (_, 1) if width == 3 => texts::turning_slice(face, way),
        (_, 1) => texts::turning_inner_layer(end, face, way),
        _ => texts::turning_inner_layers(start + 1, end, face, way),
    }
}

/// As the holder sees it, since "clockwise" is hard to picture on a face turned away.
fn way(next: WrittenMove) -> Text {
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
