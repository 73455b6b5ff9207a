//! Tells a cube's face from everything else that has rows and columns.

use crate::cell::{Cell, brightness, ramp, scale_of};
use crate::face::Face;
use crate::geometry::{DIRECTIONS, Tile};
use crate::picture::{Pixel, Pyramid};

const TOLERANCE: f32 = 0.04;

pub fn merit(pyramid: &Pyramid, face: &Face, expected: bool) -> Option<f32> {
    let size = face.grid.size;
    let likeness = |cell: &Cell| cell.likeness(face.inset, TOLERANCE);
    let all = average(face.cells.iter().map(likeness));
    let borders = [0, 1, 2, 3]
        .map(|side| average(face.grid.border(side).map(|index| likeness(&face.cells[index]))));
    let beyond = [0, 1, 2, 3].map(|side| {
        average(face.grid.border(side).map(|index| {
            let cell = face.grid.cell(index);
            let next = face.view.tile(Tile { center: cell.at(DIRECTIONS[side]), ..cell });
            Cell::examine(pyramid, next)
                .map_or(0.0, |cell| cell.likeness(face.inset, 1.5 * TOLERANCE))
        }))
    });
    let vivid = average(face.cells.iter().map(|cell| ramp(saturation(cell.color), 0.2, 0.5)));
    let weakest = borders.into_iter().fold(1.0, f32::min);
    let onward = beyond.into_iter().fold(0.0, f32::max);
    let tile = face.tile();
    let needed = if size == 2 { 0.85 } else { 0.7 } + 0.2 * ramp(vivid, 0.4, 0.0)
        - if expected { 0.08 } else { 0.0 };
    let closed = onward < 0.75 * all
        || size > 2
            && tile.frontality() < 0.85
            && beyond[0].min(beyond[2]).max(beyond[1].min(beyond[3])) < 0.6 * all;
    (all > needed && weakest > 0.55 && closed && tile.frontality() > 0.45)
        .then(|| tile.area() * all * all)
}

fn average(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn saturation(color @ [red, green, blue, _]: Pixel) -> f32 {
    f32::from(brightness(color) - red.min(green).min(blue)) / (scale_of(color) - 25.0)
}
