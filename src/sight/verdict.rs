//! Tells a cube's face from everything else that has rows and columns.
//!
//! Its cells must be like stickers, and the more so for each way in which it is unlike most cubes.

use crate::evidence::Evidence;
use crate::face::Face;
use crate::geometry::Tile;
use crate::numbers::ramp;
use crate::picture::Pyramid;
use crate::surroundings::Surroundings;

/// The likeness that a face needs when nothing is against it. It leaves room for a finger and a glare.
const ENOUGH: f32 = 0.72;

/// A face is not the one that is being shown if the next would be this many times larger. Perspective exaggerates it.
const LARGEST_NEXT_FACE: f32 = 1.65;

/// The share of stickers that fingers may reach onto, on a face that has a cube's colours and shape.
const FINGERS: f32 = 0.25;

/// The margin of a plain face with nothing else against it.
const FLAWLESS: f32 = 0.15;

/// What merit grows from, so that a face that barely passes still counts by its area.
const BARE_MARGIN: f32 = 0.25;

/// There is none if it is no cube's face. Of two faces, the larger and surer has more.
#[inline(never)]
pub fn merit(pyramid: &Pyramid, face: &Face, expected: bool) -> Option<f32> {
    let tile = face.tile();
    if next_face(tile) > LARGEST_NEXT_FACE {
        return None;
    }
    let evidence = Evidence::of(pyramid, face);
    let margin = evidence.likeness - ENOUGH - doubt(face, &evidence, expected);
    // Panes and tiles are pale, or of one colour, and have sharp corners.
    let is_telling =
        evidence.is_colorful || evidence.is_rounded && (evidence.has_holes() || evidence.is_vivid);
    // A finished white face has nothing but its dark grid, so it must be awaited or flawless.
    let is_white_face = !evidence.is_sky && (expected || face.grid.size == 3 && margin > FLAWLESS);
    let is_plausible = is_telling || evidence.has_holes() && (evidence.is_vivid || is_white_face);
    // Four colours that only touch are a flag or a chart, and black among greys is print.
    let is_drawn =
        face.grid.size == 2 && !evidence.has_holes() || !evidence.is_vivid && evidence.black > 0.0;
    // One glare spoils half of a 2x2x2's row, and clutter easily passes for a third row.
    let is_awaited_pocket = expected && face.grid.size == 2 && is_telling;
    if !(margin > 0.0 && (evidence.is_whole || is_awaited_pocket) && is_plausible) || is_drawn {
        return None;
    }
    let stands_alone = match Surroundings::of(pyramid, face) {
        Surroundings::Clear => true,
        Surroundings::NextFace => is_telling && margin > 0.06,
        Surroundings::Cramped => is_telling,
        Surroundings::CutOff => is_telling && expected,
        Surroundings::MoreRows => is_awaited_pocket,
    };
    stands_alone.then(|| tile.area() * (margin + BARE_MARGIN).powi(2))
}

/// How much more likeness a face needs than `ENOUGH`. Each term is a weight, and the degree to which it applies.
fn doubt(face: &Face, evidence: &Evidence, expected: bool) -> f32 {
    let (size, tile) = (face.grid.size, face.tile());
    let (plain, slant) = (f32::from(!evidence.is_colorful), ramp(tile.frontality(), 0.8, 0.45));
    let fingers =
        if size > 2 && evidence.is_colorful { FINGERS * evidence.rounded_holes } else { 0.0 };
    let doubts = [
        // Four squares come together by chance far more often than nine, and thirty-six never do.
        (0.07, f32::from(size == 2) * (2.0 - evidence.rounded_holes)),
        (-0.05, f32::from(size > 5)),
        (-0.06, f32::from(expected)),
        // Chessboards and white window frames have no holes, but nor have some white cubes.
        (0.17, 1.0 - evidence.holes),
        // Walls are of one colour, but so is a solved face.
        (0.08, plain * if size > 2 { 1.0 - evidence.hidden_seam } else { 1.0 }),
        // Keys, icons and tables have something written in most cells. Fingers mark a few.
        (0.4, ramp(evidence.marked - fingers, 0.0, 0.45)),
        // Shadows are black more often than stickers are.
        (0.25, evidence.black),
        // Coins, sweets and buttons are round all over.
        (0.2, ramp(evidence.rounding, 0.105, 0.125)),
        // Any speck of a few pixels is flat and round.
        (0.15, ramp(tile.width() / size as f32, 12.0, 5.0)),
        // Any oblong can pass for a square seen aslant.
        (0.12, slant * (1.0 + plain / 2.0)),
    ];
    doubts.iter().map(|(weight, degree)| weight * degree).sum()
}

/// How many times larger the cube's next face would look from afar, where the squares of a cube's three edges, as
/// complex numbers, sum to zero.
fn next_face(Tile { across, down, .. }: Tile) -> f32 {
    let square = (across.times(across) + down.times(down)) * -1.0;
    let depth = square.half_angle() * square.length().sqrt();
    depth.cross(across).abs().max(depth.cross(down).abs()) / across.cross(down)
}
