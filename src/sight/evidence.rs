//! Measures a fitted face in the ways that tell cubes from other grids.

use crate::cell::Cell;
use crate::color::{brightness, contrast, difference, hue};
use crate::face::{Face, TOLERANCE};
use crate::junctions;
use crate::numbers::{average, ramp};
use crate::picture::Pyramid;

/// Each outer row must be this like stickers by itself, or it is the background beside a smaller face.
const ENOUGH_IN_A_ROW: f32 = 0.55;

/// A grid one size too big has two such rows that meet, while fingers hold opposite sides.
const ENOUGH_IN_TWO_ROWS: f32 = 1.34;

/// Stickers of this many colours are excused from that: a plain grid does not borrow so many from its background.
const SCRAMBLED: usize = 4;

/// This much of an outer row's edge must show. A background of the same colour may hide the rest.
const ENOUGH_OUTLINE: f32 = 0.3;

/// Blur rounds a sharp corner by less than this, in cells, and a sticker's own shape by more.
const ROUNDED: f32 = 0.022;

/// More junctions seem to be holes than not.
const SOME_HOLES: f32 = 0.5;

/// A cube with a smaller inset has no borders.
const STICKERLESS: f32 = 0.055;

/// What a seam that does not show counts for, between rounded holes on a stickerless cube.
const HIDDEN_SEAM: f32 = 0.72;

/// A cell that is less like a sticker may be something in front of a grid, or beside it, so its colour is ignored.
const STICKER: f32 = 0.72;

/// Hues that differ by more, of 255, are two colours.
const OTHER_HUE: u8 = 60;

/// A contrast within a sticker that shading does not explain.
const MARK: f32 = 0.18;

/// A grey is black if the face has a colour this many times brighter.
const BLACK: u8 = 4;

/// The sky in a window has this much more blue than red, of 255.
const SKY: u8 = 12;

/// Degrees and shares run from 0 to 1.
pub struct Evidence {
    /// As the face's own, with `hidden_seam` for each seam that shows nothing.
    pub likeness: f32,
    pub hidden_seam: f32,
    /// Every outer row belongs to it.
    pub is_whole: bool,
    /// Some sticker is not pale.
    pub is_vivid: bool,
    /// It is vivid, and of more colours than a wall or a chessboard.
    pub is_colorful: bool,
    /// Every sticker is bluer than a white one is under a lamp.
    pub is_sky: bool,
    pub holes: f32,
    /// In cells.
    pub rounding: f32,
    pub is_rounded: bool,
    pub rounded_holes: f32,
    /// The share of stickers with something on them, forgiving a logo on the middle one and a glare on one other.
    pub marked: f32,
    /// The share that are black.
    pub black: f32,
}

impl Evidence {
    pub fn of(pyramid: &Pyramid, face: &Face) -> Self {
        let (cells, count) = (&face.cells, face.cells.len());
        let (holes, rounding) =
            (junctions::holes(pyramid, face), junctions::rounding(pyramid, face));
        let rounded_holes = holes * ramp(rounding, ROUNDED, 2.0 * ROUNDED);
        let hidden_seam = if face.inset < STICKERLESS { rounded_holes * HIDDEN_SEAM } else { 0.0 };

        let is_sticker = |cell: &&Cell| cell.likeness(face.inset, TOLERANCE) > STICKER;
        let is_vivid = cells.iter().filter(is_sticker).any(|cell| !cell.is_pale);
        let brightest = cells.iter().map(|cell| brightness(cell.color)).fold(0, u8::max);
        // A chessboard has two colours.
        let enough_colors = if holes > SOME_HOLES { 2 } else { 3 };
        let is_black = |cell: &Cell| cell.is_pale && brightness(cell.color) < brightest / BLACK;
        let marks = |index| {
            if 2 * index + 1 == count { 0.0 } else { marks(pyramid, &cells[index], face.inset) }
        };
        let colors = colors(cells.iter().filter(is_sticker));
        let in_two_rows = if colors < SCRAMBLED { ENOUGH_IN_TWO_ROWS } else { 0.0 };
        let rows = [0, 1, 2, 3].map(|side| outer_row(face, side, hidden_seam));
        Self {
            likeness: average(count, &|index| likeness(face, index, hidden_seam)),
            hidden_seam,
            is_whole: (0..4).all(|side| {
                rows[side] > ENOUGH_IN_A_ROW && rows[side] + rows[(side + 1) % 4] > in_two_rows
            }),
            is_vivid,
            is_colorful: is_vivid && colors >= enough_colors,
            is_sky: cells.iter().all(|cell| cell.color[2].saturating_sub(cell.color[0]) > SKY),
            holes,
            rounding,
            is_rounded: rounding > ROUNDED,
            rounded_holes,
            marked: average(count, &marks) - (count as f32).recip(),
            black: average(count, &|index| f32::from(is_black(&cells[index]))),
        }
    }

    pub fn has_holes(&self) -> bool {
        self.holes > SOME_HOLES
    }
}

#[inline(never)]
fn likeness(face: &Face, index: usize, hidden_seam: f32) -> f32 {
    let cell = &face.cells[index];
    let hidden =
        |side| f32::from(!face.grid.is_on_border(index, side)) * (1.0 - cell.sides[side].clarity);
    cell.likeness(face.inset, TOLERANCE) + average(4, &hidden) * hidden_seam * cell.flatness()
}

/// Its likeness, or 0 if the face shows no outline there.
#[inline(never)]
fn outer_row(face: &Face, side: usize, hidden_seam: f32) -> f32 {
    let grid = face.grid;
    let outer_edge =
        |step| face.cells[grid.border(side, step)].presence(side, face.inset, 2.0 * TOLERANCE);
    let has_outline = average(grid.size, &outer_edge) > ENOUGH_OUTLINE;
    f32::from(has_outline)
        * average(grid.size, &|step| likeness(face, grid.border(side, step), hidden_seam))
}

fn colors<'a>(cells: impl Iterator<Item = &'a Cell>) -> usize {
    let mut hues = Vec::new();
    for cell in cells {
        let hue = hue(cell.color);
        if hues.iter().all(|&other| difference(hue, other) > OTHER_HUE) {
            hues.push(hue);
        }
    }
    hues.len()
}

/// How surely there is something on a sticker: four samples of 49 are enough.
fn marks(pyramid: &Pyramid, cell: &Cell, inset: f32) -> f32 {
    let inner = cell.tile.scaled(0.7 * (1.0 - 2.0 * inset));
    let samples = pyramid.for_stickers(cell.tile.width()).samples::<7, 7>(inner);
    let samples = samples.as_flattened();
    let is_marked = |index| f32::from(contrast(cell.color, samples[index]) > MARK + cell.roughness);
    ramp(average(samples.len(), &is_marked), 0.0, 0.08)
}
