//! Whether a face's rows end where it does. Those of tiles, keys and a bigger cube go on.

use crate::cell::Cell;
use crate::color::brightness;
use crate::face::Face;
use crate::geometry::{DIRECTIONS, Tile};
use crate::numbers::average;
use crate::picture::Pyramid;

/// Looser than on the face, since these cells are extrapolated.
const TOLERANCE: f32 = 0.05;

/// A row this like stickers, squared and compared with the face's own, carries it on.
const MORE_ROWS: f32 = 0.72;

/// A bigger face would go on past two sides that meet, so less is suspect there. A finger may hide some of it.
const MORE_AROUND_A_CORNER: f32 = 0.45;

/// Less again around four stickers, from which the cells beyond are poorly extrapolated.
const MORE_AROUND_FOUR: f32 = 0.33;

/// What is examined beyond a side, as far as the picture allows: how far out and how deep, in cells.
const STRIPS: [(f32, f32); 3] = [(0.5, 1.0), (0.3, 0.4), (0.16, THINNEST)];
const THINNEST: f32 = 0.1;

/// The cube's next face can pass for more rows only if this one is foreshortened at least as much.
const FORESHORTENED: f32 = 0.86;

/// A face that spans this share of the picture's short side was framed to fill it.
const FILLING: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub enum Surroundings {
    /// The rows end.
    Clear,
    /// They go on past one side, where the cube's next face would be.
    NextFace,
    /// The picture ends soon after the face, but the face fills it, or is too big to be a part by chance.
    Cramped,
    /// The picture ends too soon to tell that this is not the corner of a bigger face.
    CutOff,
    MoreRows,
}

impl Surroundings {
    #[inline(never)]
    pub fn of(pyramid: &Pyramid, face: &Face) -> Self {
        let rows = [0, 1, 2, 3]
            .map(|side| row_beyond(pyramid, face, side).map(|row| row / face.likeness.powi(2)));
        let suspect = if face.grid.size == 2 { MORE_AROUND_FOUR } else { MORE_AROUND_A_CORNER };
        let exceeds = |side: usize, limit| rows[side % 4].is_some_and(|row| row > limit);
        let ends = |side: usize| rows[side % 4].is_some_and(|row| row <= MORE_AROUND_A_CORNER);
        if (0..4).any(|side| exceeds(side, suspect) && exceeds(side + 1, suspect)) {
            return Self::MoreRows;
        }
        // Two opposite sides that end give the size.
        let is_measured = ends(0) && ends(2) || ends(1) && ends(3);
        if let Some(side) = (0..4).find(|&side| exceeds(side, MORE_ROWS)) {
            let far_side_ends =
                ends(side + 2) || face.grid.size > 2 && rows[(side + 2) % 4].is_none();
            let is_fold = is_measured && far_side_ends && is_near_side(face, side);
            return if is_fold { Self::NextFace } else { Self::MoreRows };
        }
        if is_measured || !rows.contains(&None) {
            return Self::Clear;
        }
        let picture = &pyramid.levels[0];
        let fills = face.tile().width() > FILLING * picture.width.min(picture.height) as f32;
        let is_inside = face.corners().into_iter().all(|corner| picture.shows(corner));
        if fills || is_inside && face.grid.size > 2 { Self::Cramped } else { Self::CutOff }
    }
}

/// Whether the face is turned away from the camera, and this side is the nearest.
fn is_near_side(face: &Face, side: usize) -> bool {
    let corners = face.corners();
    let length = |side: usize| (corners[(side + 1) % 4] - corners[(side + 2) % 4]).length();
    face.tile().step(DIRECTIONS[side]).length() < FORESHORTENED * length(side)
        && length(side) > length(side + 2)
}

/// How like stickers the row beyond a side is, if half of it is in the picture.
/// It is squared, so that chance edges add little.
#[inline(never)]
fn row_beyond(pyramid: &Pyramid, face: &Face, side: usize) -> Option<f32> {
    let outwards = DIRECTIONS[side];
    let dimmest = face.cells.iter().map(|cell| brightness(cell.color)).fold(u8::MAX, u8::min);
    let mut row = Vec::new();
    for step in 0..face.grid.size {
        let last = face.grid.cell(face.grid.border(side, step));
        row.extend(STRIPS.into_iter().find_map(|(out, depth)| {
            let (across, down) = (last.step(outwards) * depth, last.step(outwards.turned()));
            let tile =
                face.view.tile(Tile { center: last.at(outwards * (0.5 + out)), across, down });
            if !pyramid.levels[0].shows(tile.at(DIRECTIONS[0] * 0.25)) {
                return None;
            }
            let cell = Cell::examine(pyramid, tile)?;
            // A shadow, most likely.
            if brightness(cell.color) < dimmest / 2 && cell.is_pale {
                return Some(0.0);
            }
            // Of a strip, only the two seams that run outwards can be seen.
            let seams = average(2, &|seam| cell.support(2 * seam + 1, face.inset, TOLERANCE));
            let likeness = if depth < 1.0 {
                seams * cell.flatness()
            } else {
                cell.likeness(face.inset, TOLERANCE)
            };
            // The thinnest may lie on the next sticker's border, so it cannot show that the rows end.
            (depth > THINNEST || likeness > MORE_ROWS).then_some(likeness * likeness)
        }));
    }
    (2 * row.len() >= face.grid.size).then(|| average(row.len(), &|step| row[step]))
}
