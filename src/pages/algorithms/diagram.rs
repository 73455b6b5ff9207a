//! Cases as SVG pictures: a layer from above, with an arrow from each piece to where it belongs,
//! or three faces of the whole cube.

use super::permutation::as_recognized;
use crate::hold::Hold;
use cases::Set;
use puzzle::Puzzle;
use puzzle::cube::{Cube, Cubelet, Face, Facelets, Size, Stickers};
use solve::search::Packed;
use ui::picture::{Arrow, PAPER_GREY, Picture, Projection};
use ui::player::{Camera, Scene};

/// Degrees round and up, from where the front and the right are seen alike.
const FROM_THE_CORNER: [f32; 2] = [45.0, 30.0];

/// A `data:` address for an `<img>`. The colours need not be those of the cube whose arrows are drawn.
fn picture(colors: &Stickers<u32>, projection: Projection, arrows: &[Arrow]) -> String {
    let (puzzle, colors) = (Puzzle::from(colors.size()), Vec::from_iter(colors.values()));
    let picture = Picture { puzzle, paint: Some(&|place| (colors[place], None)), arrows };
    format!("data:image/svg+xml,{}", picture.draw(&[projection]).svg().replace('#', "%23"))
}

fn arrows(cube: &Cube, size: Size, layer: Face) -> Vec<Arrow> {
    let piece_at = |place: Cubelet| size.cubelets().find(|&piece| cube.place(piece) == place);
    Arrow::in_layer(layer, &piece_at)
}

/// The cube with no colour on what a cuber does not look at for this set.
fn greyed(set: Set, cube: &Facelets) -> Stickers<Option<Face>> {
    // The other pairs do not matter to F2L, but they show how the cube is held.
    let pattern = if set == Set::F2l { Set::Oll } else { set }.pattern(cube);
    Stickers::from_fn(Size::Three, |at| {
        let color = pattern.and_then(|pattern| pattern[at]);
        let is_last_layer = set == Set::F2l && color == Some(Face::U) && !at.place().is_center();
        color.filter(|_| !is_last_layer).map(|_| cube[at])
    })
}

/// For a player, with `?` for grey.
pub fn stickers(set: Set, cube: &Facelets) -> String {
    greyed(set, cube).values().map(|color| color.map_or('?', Face::letter)).collect()
}

pub fn of_case(set: Set, cube: &Facelets, hold: Hold) -> String {
    let colors = greyed(set, cube).map(|color| color.map_or(PAPER_GREY, |face| hold.hue(face).rgb));
    let projection = match set {
        Set::F2l => Projection::Solid(Camera::at(FROM_THE_CORNER).lens(Scene::radius(false))),
        Set::Oll | Set::Pll | Set::Cmll => Projection::Layer(Face::U),
    };
    let arrows =
        (set == Set::Pll).then(|| arrows(&as_recognized(cube).into(), Size::Three, Face::U));
    picture(&colors, projection, &arrows.unwrap_or_default())
}

pub fn of_permutation(cube: Packed, size: Size, layer: Face, hold: Hold) -> String {
    let cube = Cube::from(cube);
    let colors = cube.facelets(size).map(|face| hold.hue(face).rgb);
    picture(&colors, Projection::Layer(layer), &arrows(&cube, size, layer))
}
