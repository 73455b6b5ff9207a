//! Where four pieces meet. A cube has a dark hole there, between rounded corners; tiles and panes only cross.

use crate::SIZES;
use crate::cell::Cell;
use crate::color::{brightness, contrast};
use crate::face::Face;
use crate::geometry::{DIRECTIONS, Tile, Vector, vector};
use crate::numbers::{average, ramp, ranked};
use crate::picture::{Level, Pyramid};

/// A sticker's outline is sought from this far out, in steps that end just past its cell.
const START: f32 = 0.24;
const STEP: f32 = 0.0175;
const STEPS: usize = 17;

/// A contrast this large is off the sticker, even if a larger one follows.
const OFF_STICKER: f32 = 0.25;

/// Averaged over a face.
pub struct Junctions {
    /// From 0 to 1, how surely they are darker than the stickers around them.
    pub holes: f32,
    /// How far short of a square's the stickers' corners stop, in cells. It is 0.13 for a circle.
    pub rounding: f32,
}

impl Junctions {
    pub fn of(pyramid: &Pyramid, face: &Face) -> Self {
        let size = face.grid.size;
        let (mut holes, mut roundings) = (Vec::new(), Vec::new());
        for first in (0..size * (size - 1)).filter(|first| first % size != size - 1) {
            let cells =
                [first, first + 1, first + size + 1, first + size].map(|index| &face.cells[index]);
            let level = pyramid.for_stickers(cells[0].tile.width() / 2.0);
            let center = face.view.project(face.grid.cell(first).at(vector(0.5, 0.5)));
            // The dimmest of the four may be a black sticker. The next is dark only on a chessboard.
            let around = ranked(&cells.map(|cell| brightness(cell.color)), 1);
            holes.push(hole(level, Tile { center, ..cells[0].tile }.scaled(0.12), around));
            for (cell, direction) in cells.into_iter().zip(DIRECTIONS) {
                roundings.push(rounding(level, cell, direction));
            }
        }
        Self { holes: average(holes), rounding: average(roundings) }
    }
}

/// The size of a face of one colour whose seams do not show, from the holes in it.
pub fn size_by_holes(pyramid: &Pyramid, face: Tile) -> Option<usize> {
    SIZES.rev().find(|&size| {
        let cell = face.scaled((size as f32).recip());
        let level = pyramid.for_stickers(cell.width());
        (0..(size - 1) * (size - 1)).all(|index| {
            let own = |line: usize| (line + 1) as f32 / size as f32 - 0.5;
            let place = Tile {
                center: face.at(vector(own(index % (size - 1)), own(index / (size - 1)))),
                ..cell
            };
            hole(level, place.scaled(0.3), brightness(level.at(place.at(vector(0.5, 0.5))))) > 0.5
        })
    })
}

/// How surely something in a place is darker than the brightness `around` it.
fn hole(level: &Level, place: Tile, around: u8) -> f32 {
    let darkest = level.samples(place, 4).into_iter().map(brightness).fold(u8::MAX, u8::min);
    ramp(f32::from(darkest) / f32::from(around), 0.88, 0.6)
}

/// Of the corner between one side and the next, clockwise.
fn rounding(level: &Level, cell: &Cell, side: Vector) -> f32 {
    let [one, other, diagonal] = [side, side.turned(), side + side.turned()].map(|direction| {
        let at = |step| {
            contrast(cell.color, level.at(cell.tile.at(direction * (START + STEP * step as f32))))
        };
        (0..STEPS).map(at).collect::<Vec<f32>>()
    });
    let limit = (diagonal.iter().copied().fold(0.0, f32::max) / 2.0).min(OFF_STICKER);
    let reach = |contrasts: &[f32]| {
        (START + STEP * contrasts.iter().take_while(|&&contrast| contrast < limit).count() as f32)
            .min(0.5)
    };
    (reach(&one) + reach(&other)) / 2.0 - reach(&diagonal)
}
