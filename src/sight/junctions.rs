//! Where four pieces meet. A cube has a dark hole there, between rounded corners; tiles and panes only cross.

use crate::SIZES;
use crate::cell::Cell;
use crate::color::{brightness, contrast};
use crate::face::{Face, Outline};
use crate::geometry::{DIRECTIONS, Tile, Vector, vector};
use crate::numbers::{average, maximum, ramp, ranked};
use crate::picture::{Level, Pyramid};

/// A sticker's outline is sought from this far out, in steps that end just past its cell.
const START: f32 = 0.24;
const STEP: f32 = 0.0175;
const STEPS: usize = 17;

/// A contrast this large is off the sticker, even if a larger one follows.
const OFF_STICKER: f32 = 0.25;

/// Shares of the stickers' brightness: that which noise reaches, and that which is surely a hole.
const DARKER: (f32, f32) = (0.88, 0.6);

/// The width that a hole is sought in, in cells: on a fitted face, and on a patch that may be a face.
const NARROW: f32 = 0.12;
const WIDE: f32 = 0.3;

/// From 0 to 1, how surely the junctions are darker than the stickers around them.
pub fn holes(pyramid: &Pyramid, face: &Face) -> f32 {
    average(face.grid.junctions(), &|junction| {
        let around = face.grid.around(junction);
        let tile = face.cells[around[0]].tile;
        let center = face.view.project(face.grid.cell(around[0]).at(vector(0.5, 0.5)));
        let lights = around.map(|index| brightness(face.cells[index].color));
        let (dimmest, next) = (ranked(&lights, 0), ranked(&lights, 1));
        // No hole is darker than a black sticker. The next is black too only on a chessboard.
        let stickers = if dimmest < next / 3 { next } else { dimmest };
        hole(fine_level(pyramid, tile), Tile { center, ..tile }.scaled(NARROW), stickers)
    })
}

/// How far short of a square's the stickers' corners stop at the junctions, in cells. It is 0.13 for discs.
pub fn rounding(pyramid: &Pyramid, face: &Face) -> f32 {
    average(4 * face.grid.junctions(), &|corner| {
        let cell = &face.cells[face.grid.around(corner / 4)[corner % 4]];
        let (level, side) = (fine_level(pyramid, cell.tile), DIRECTIONS[corner % 4]);
        let diagonal = contrasts(level, cell, side + side.turned());
        let limit = (maximum(&diagonal) / 2.0).min(OFF_STICKER);
        let straight = |direction| reach(&contrasts(level, cell, direction), limit);
        (straight(side) + straight(side.turned())) / 2.0 - reach(&diagonal, limit)
    })
}

/// A face of one colour whose seams do not show is a single patch. The holes in it tell its size.
pub fn outline_by_holes(pyramid: &Pyramid, face: Tile) -> Option<Outline> {
    let size = SIZES.rev().find(|&size| has_holes(pyramid, face, size))?;
    Some(Outline { size, corners: face.corners() })
}

#[inline(never)]
fn has_holes(pyramid: &Pyramid, face: Tile, size: usize) -> bool {
    let cell = face.scaled((size as f32).recip());
    let level = pyramid.for_stickers(cell.width());
    (0..(size - 1) * (size - 1)).all(|index| {
        let own = |line: usize| (line + 1) as f32 - size as f32 / 2.0;
        let place = Tile {
            center: cell.at(vector(own(index % (size - 1)), own(index / (size - 1)))),
            ..cell
        };
        hole(level, place.scaled(WIDE), brightness(level.at(place.at(vector(0.5, 0.5))))) > 0.5
    })
}

/// Corners are finer than anything else on a sticker.
fn fine_level<'a>(pyramid: &'a Pyramid, cell: Tile) -> &'a Level<'a> {
    pyramid.for_stickers(cell.width() / 2.0)
}

/// How surely something in a place is darker than the `stickers` around it.
#[inline(never)]
fn hole(level: &Level, place: Tile, stickers: u8) -> f32 {
    let samples = level.samples::<4, 4>(place);
    let darkest =
        samples.as_flattened().iter().map(|&pixel| brightness(pixel)).fold(u8::MAX, u8::min);
    ramp(f32::from(darkest) / f32::from(stickers), DARKER.0, DARKER.1)
}

/// With a sticker's colour, at each step outwards.
#[inline(never)]
fn contrasts(level: &Level, cell: &Cell, direction: Vector) -> [f32; STEPS] {
    let center = cell.tile.at(direction * (START + STEP * (STEPS - 1) as f32 / 2.0));
    let line = Tile {
        center,
        across: cell.tile.step(direction * (STEP * STEPS as f32)),
        down: Vector::default(),
    };
    let [pixels] = level.samples::<STEPS, 1>(line);
    pixels.map(|pixel| contrast(cell.color, pixel))
}

/// How far the sticker goes before the contrast comes to `limit`.
#[inline(never)]
fn reach(contrasts: &[f32], limit: f32) -> f32 {
    (START + STEP * contrasts.iter().take_while(|&&contrast| contrast < limit).count() as f32)
        .min(0.5)
}
