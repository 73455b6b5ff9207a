//! Tells a cube's face from everything else that has rows and columns.
//!
//! Its cells must be like stickers, and the more so for each way in which it is unlike most cubes.

use crate::cell::Cell;
use crate::color::{contrast, difference, hue};
use crate::face::{Face, TOLERANCE};
use crate::geometry::Tile;
use crate::junctions::Junctions;
use crate::numbers::{average, ramp};
use crate::picture::Pyramid;
use crate::surroundings::Surroundings;

/// The likeness that a face needs when nothing else is against it. It leaves room for a finger and a glare.
const ENOUGH: f32 = 0.72;

/// Taken off that for a face of the size that is expected.
const EXPECTED: f32 = 0.06;

/// Each outer row must have this much by itself, or it is the background beside a smaller face.
const ENOUGH_IN_A_ROW: f32 = 0.55;

/// And this much of its outer edge must show. A background of the same colour may hide the rest.
const ENOUGH_OUTLINE: f32 = 0.3;

/// A face is not the one that is being shown if the next is this many times larger. Perspective exaggerates it.
const LARGEST_NEXT_FACE: f32 = 1.8;

/// A cube with a smaller inset has no borders.
const STICKERLESS: f32 = 0.055;

/// Four squares come together by chance far more often than nine.
const DOUBT_OF_FOUR: f32 = 0.08;
/// Chessboards and white frames have no holes, but nor have some white cubes.
const DOUBT_WITHOUT_HOLES: f32 = 0.17;
/// Walls and windows are of one colour, but so is a solved face.
const DOUBT_OF_ONE_COLOR: f32 = 0.08;
/// Keys, icons and tables have something written in most cells. This much rules them out.
const DOUBT_OF_MARKS: f32 = 0.4;
/// Any oblong can pass for a square seen aslant.
const DOUBT_OF_SLANT: f32 = 0.12;

/// Coins, sweets and buttons are round all over.
const DOUBT_OF_DISCS: f32 = 0.2;
/// Any speck of a few pixels is flat and round.
const DOUBT_OF_SPECKS: f32 = 0.15;
/// What looks like the next face may be more of a wall.
const DOUBT_OF_NEXT_FACE: f32 = 0.06;

/// Blur rounds a sharp corner by less than this, and a sticker's own shape by more.
const ROUNDED: f32 = 0.022;

/// Hues that differ by more, of 255, are two colours.
const OTHER_HUE: u8 = 60;

/// A contrast within a sticker that shading does not explain.
const MARK: f32 = 0.18;

/// There is none if it is no cube's face. Of two faces, the larger and surer has more.
pub fn merit(pyramid: &Pyramid, face: &Face, expected: bool) -> Option<f32> {
    let (size, tile) = (face.grid.size, face.tile());
    let junctions = Junctions::of(pyramid, face);
    let rounded_holes = junctions.holes * ramp(junctions.rounding, ROUNDED, 2.0 * ROUNDED);
    // They vouch for the seams between them, which on a stickerless cube may not show.
    let hidden_seam = if face.inset < STICKERLESS { rounded_holes * ENOUGH } else { 0.0 };
    let likenesses: Vec<f32> =
        (0..size * size).map(|index| likeness(face, index, hidden_seam)).collect();
    let likeness = average(likenesses.iter().copied());
    let is_whole = (0..4).all(|side| {
        let outline = face
            .grid
            .border(side)
            .map(|index| face.cells[index].presence(side, face.inset, 2.0 * TOLERANCE));
        average(face.grid.border(side).map(|index| likenesses[index])) > ENOUGH_IN_A_ROW
            && average(outline) > ENOUGH_OUTLINE
    });

    let first_hue = hue(face.cells[0].color);
    let is_one_color =
        face.cells.iter().all(|cell| difference(hue(cell.color), first_hue) <= OTHER_HUE);
    let is_vivid = face.cells.iter().any(|cell| !cell.is_pale);
    let has_cubes_colors = is_vivid && !is_one_color;
    let has_cubes_shape = junctions.rounding > ROUNDED && junctions.holes > 0.5
        || is_vivid && (junctions.rounding > ROUNDED || junctions.holes > 0.5);
    if !(likeness > ENOUGH - EXPECTED
        && is_whole
        && (has_cubes_colors || has_cubes_shape)
        && next_face(tile) < LARGEST_NEXT_FACE)
    {
        return None;
    }

    let surroundings = Surroundings::of(pyramid, face);
    let is_bounded = match surroundings {
        Surroundings::Clear => true,
        // Four stickers with more beside them are far more often part of a bigger face.
        Surroundings::NextFace => expected || size > 2,
        Surroundings::CutOff => expected,
        Surroundings::MoreRows => false,
    };
    let doubts = [
        (DOUBT_OF_FOUR, f32::from(size == 2)),
        (DOUBT_WITHOUT_HOLES, 1.0 - junctions.holes),
        (DOUBT_OF_ONE_COLOR, f32::from(!has_cubes_colors) * (1.0 - hidden_seam)),
        (DOUBT_OF_MARKS, ramp(marked_share(pyramid, face), 0.0, 0.45)),
        (DOUBT_OF_DISCS, ramp(junctions.rounding, 0.11, 0.135)),
        (DOUBT_OF_SPECKS, ramp(tile.width() / size as f32, 12.0, 5.0)),
        (
            DOUBT_OF_SLANT,
            ramp(tile.frontality(), 0.8, 0.45) * if has_cubes_colors { 1.0 } else { 1.5 },
        ),
        (DOUBT_OF_NEXT_FACE, f32::from(surroundings == Surroundings::NextFace)),
        (-EXPECTED, f32::from(expected)),
    ];
    let needed = ENOUGH + doubts.iter().map(|(weight, degree)| weight * degree).sum::<f32>();
    (is_bounded && likeness > needed)
        .then(|| tile.area() * likeness.powi(4) * if size == 2 { 0.6 } else { 1.0 })
}

/// How many times larger the cube's next face would look from afar. The squares of a cube's three edges, as complex
/// numbers, sum to zero.
fn next_face(Tile { across, down, .. }: Tile) -> f32 {
    let square = (across.times(across) + down.times(down)) * -1.0;
    let depth = square.half_angle() * square.length().sqrt();
    depth.cross(across).abs().max(depth.cross(down).abs()) / across.cross(down)
}

/// As `Cell::likeness`, but a seam that shows nothing at all has the benefit of the doubt.
fn likeness(face: &Face, index: usize, hidden_seam: f32) -> f32 {
    let cell = &face.cells[index];
    let sides = (0..4).map(|side| {
        let edge = cell.sides[side];
        let is_seam = face.grid.border(side).all(|outer| outer != index);
        cell.presence(side, face.inset, TOLERANCE)
            + f32::from(is_seam) * (1.0 - edge.clarity) * hidden_seam
    });
    average(sides) * cell.flatness()
}

/// Of the stickers, forgiving a logo on the middle one and a glare on one other.
fn marked_share(pyramid: &Pyramid, face: &Face) -> f32 {
    let marked = |cell: &Cell| {
        let samples = pyramid
            .for_stickers(cell.tile.width())
            .samples(cell.tile.scaled(0.7 * (1.0 - 2.0 * face.inset)), 7);
        let marks = samples
            .into_iter()
            .filter(|&pixel| contrast(cell.color, pixel) > MARK + cell.roughness);
        ramp(marks.count() as f32, 0.0, 4.0)
    };
    let others =
        face.cells.iter().enumerate().filter(|&(index, _)| 2 * index + 1 != face.cells.len());
    (others.map(|(_, cell)| marked(cell)).sum::<f32>() - 1.0) / face.cells.len() as f32
}
