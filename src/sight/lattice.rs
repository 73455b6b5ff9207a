//! Grows rows and columns of stickers from one patch, and proposes the squares of them that may be a face.

use crate::SIZES;
use crate::cell::Cell;
use crate::face::Outline;
use crate::geometry::{Fit, Perspective, Tile, Vector, vector};
use crate::numbers::greatest;
use crate::patches::Patch;
use crate::picture::Pyramid;

/// Cells on each side of the seed: room for the biggest face, and a row beyond it.
const REACH: usize = *SIZES.end();
const SPAN: usize = 2 * REACH + 1;
const SEED: usize = REACH * SPAN + REACH;

/// From one sticker to the next, in stickers' widths: a stickerless cube has 1, and broad borders give 1.5.
const PITCHES: std::ops::Range<f32> = 0.85..1.65;
const USUAL_PITCH: f32 = 1.08;

/// How far a patch may lie from where it is expected, in cells.
const SLACK: f32 = 0.25;

/// The least frontality of one sticker in the frame of another on its face.
const SAME_SHAPE: f32 = 0.78;

/// A lattice is only roughly placed, so any edge near a cell's side counts.
const ROUGH_INSET: f32 = 0.06;
const ROUGH_TOLERANCE: f32 = 0.07;

/// A cell that is more like a sticker than this counts for a face, and one that is less, against.
const EVEN_ODDS: f32 = 0.52;

/// The same, for a face of the size that was told.
const TOLD_ODDS: f32 = 0.42;

/// The likeness of a cell that no sticker-like cell touches.
const UNEXAMINED: f32 = 0.2;

/// What is left of a proposal's merit once another of its size has been made.
const SECOND_TRY: f32 = 0.7;

/// Squares of cells that are proposed, at most.
const PROPOSALS: usize = 3;

pub struct Lattice {
    view: Perspective,
    /// The cells that hold a patch, with its number.
    members: Vec<(usize, usize)>,
}

/// How like a sticker each cell of a lattice is, of those that were examined.
pub struct Survey {
    view: Perspective,
    likenesses: [Option<f32>; SPAN * SPAN],
}

impl Lattice {
    #[inline(never)]
    pub fn grow(patches: &[Patch], seed: usize) -> Self {
        let sticker = patches[seed].tile;
        let is_near = |tile: &Tile| {
            (0.3..3.0).contains(&(tile.area() / sticker.area()))
                && sticker.locate(tile.center).reach() < 10.0
        };
        let near: Vec<usize> =
            (0..patches.len()).filter(|&patch| is_near(&patches[patch].tile)).collect();
        let pitch = pitch(&sticker, near.iter().map(|&patch| &patches[patch].tile));
        let first = sticker.scaled(pitch);
        // The seed's own shape holds the fit until there are patches enough.
        let mut fit = Fit::default();
        for corner in Tile::upright(Vector::default(), 3.0, 3.0).corners() {
            fit.point(corner, first.at(corner), Fit::HINT);
        }
        fit.point(Vector::default(), first.center, 1.0);
        let mut lattice = Self { view: Perspective::flat(first), members: vec![(SEED, seed)] };
        let mut tries = [0_u8; SPAN * SPAN];
        tries[SEED] = u8::MAX;
        let mut next = 0;
        while let Some(&(member, _)) = lattice.members.get(next) {
            next += 1;
            for place in neighbours(member) {
                if tries[place] >= 2 {
                    continue;
                }
                tries[place] += 1;
                let expected = lattice.tile(place).scaled(pitch.recip());
                let fits = |&&patch: &&usize| {
                    let tile = &patches[patch].tile;
                    expected.locate(tile.center).reach() < SLACK * pitch
                        && is_alike(&expected, tile)
                };
                if let Some(&patch) = near.iter().find(fits) {
                    tries[place] = u8::MAX;
                    lattice.members.push((place, patch));
                    fit.point(position(place), patches[patch].tile.center, 1.0);
                    lattice.view = fit.solve();
                }
            }
        }
        lattice
    }

    fn tile(&self, place: usize) -> Tile {
        self.view.tile(Tile::upright(position(place), 1.0, 1.0))
    }

    pub fn patches(&self) -> impl Iterator<Item = usize> {
        self.members.iter().map(|&(_, patch)| patch)
    }

    /// Examines cells outwards from the patches, for as long as they are like stickers.
    #[inline(never)]
    pub fn survey(&self, pyramid: &Pyramid) -> Survey {
        let mut likenesses = [None; SPAN * SPAN];
        let mut pending: Vec<usize> = self.members.iter().map(|&(place, _)| place).collect();
        while let Some(place) = pending.pop() {
            if likenesses[place].is_none() {
                let cell = Cell::examine(pyramid, self.tile(place));
                let likeness = cell.map_or(0.0, |cell| cell.likeness(ROUGH_INSET, ROUGH_TOLERANCE));
                likenesses[place] = Some(likeness);
                if likeness > EVEN_ODDS {
                    pending.extend(neighbours(place));
                }
            }
        }
        Survey { view: self.view, likenesses }
    }
}

impl Survey {
    pub fn examined(&self) -> usize {
        self.likenesses.iter().flatten().count()
    }

    /// The likeliest faces that hold the seed, best first.
    #[inline(never)]
    pub fn outlines(&self, told: Option<usize>) -> Vec<Outline> {
        let (mut windows, mut merits, examined) = (Vec::new(), Vec::new(), self.examined());
        for size in SIZES.take_while(|size| size * size <= examined) {
            let odds = if told == Some(size) { TOLD_ODDS } else { EVEN_ODDS };
            let offset = |index: usize| index / size * SPAN + index % size;
            for first in (0..size * size).map(|index| SEED - offset(index)) {
                let rows = (0..size).flat_map(|row| &self.likenesses[first + row * SPAN..][..size]);
                merits.push(rows.map(|likeness| likeness.unwrap_or(UNEXAMINED) - odds).sum());
                windows.push((size, first));
            }
        }
        let mut outlines = Vec::new();
        while let Some(best) = greatest(&merits).filter(|_| outlines.len() < PROPOSALS) {
            let (size, first) = windows[best];
            merits[best] = 0.0;
            // If this size is wrong, it is likely to be wrong in the next place too.
            for (merit, _) in merits.iter_mut().zip(&windows).filter(|(_, window)| window.0 == size)
            {
                *merit *= SECOND_TRY;
            }
            let center = (position(first) + position(first + (size - 1) * (SPAN + 1))) * 0.5;
            let square = Tile::upright(center, size as f32, size as f32);
            outlines.push(Outline { size, corners: self.view.corners(square) });
        }
        outlines
    }
}

fn position(place: usize) -> Vector {
    vector((place % SPAN) as f32 - REACH as f32, (place / SPAN) as f32 - REACH as f32)
}

/// The four beside a cell, then the four at its corners. The outermost cells have none.
fn neighbours(place: usize) -> impl Iterator<Item = usize> {
    let count = if position(place).reach() < REACH as f32 { 8 } else { 0 };
    [1, SPAN, SPAN + 1, SPAN - 1]
        .into_iter()
        .flat_map(move |step| [place + step, place.wrapping_sub(step)])
        .take(count)
}

/// The distance to the neighbour that is best in line with a sticker.
fn pitch<'a>(sticker: &Tile, others: impl Iterator<Item = &'a Tile>) -> f32 {
    let (mut pitch, mut least_skew) = (USUAL_PITCH, SLACK);
    for other in others {
        let offset = sticker.locate(other.center);
        let (far, near) = (offset.reach(), offset.x.abs().min(offset.y.abs()));
        let skew = near.min(far - near + 0.1) + (other.area() / sticker.area() - 1.0).abs() / 4.0;
        if PITCHES.contains(&far) && skew < least_skew && is_alike(sticker, other) {
            (pitch, least_skew) = (far, skew);
        }
    }
    pitch
}

/// In size and shape, however it is turned. A sticker on the next face is skewed, or narrower.
#[inline(never)]
fn is_alike(expected: &Tile, tile: &Tile) -> bool {
    let relative = Tile {
        center: tile.center,
        across: expected.measure(tile.across),
        down: expected.measure(tile.down),
    };
    (0.5..2.0).contains(&relative.area()) && relative.frontality() > SAME_SHAPE
}
