//! Tries the most promising patches as seeds, and keeps the best face.

use crate::color::saturation;
use crate::face::{Face, Outline};
use crate::lattice::Lattice;
use crate::numbers::greatest;
use crate::patches::{self, Patch};
use crate::picture::Pyramid;
use crate::{junctions, verdict};

/// The edge strengths at which each copy is cut into patches: from a faint seam to a border seen through noise.
/// The finest copy costs most, and only the smallest stickers need it.
const QUARTER_THRESHOLDS: &[u8] = &[9, 16, 28, 50];
const HALF_THRESHOLDS: &[u8] = &[5, 9, 16, 28, 50];
const FINEST_THRESHOLDS: &[u8] = &[24];

/// A rounder patch does not tell which way its rows run.
const LEAST_SQUARENESS: f32 = 0.25;

/// Cells that each search may examine, which bounds the time on a busy picture. A 7x7x7 takes about 400.
const COARSE_BUDGET: usize = 900;
const FINE_BUDGET: usize = 400;

pub fn best_face(pyramid: &Pyramid, told: Option<usize>) -> Option<Face> {
    let [finest, half, quarter, _] = &pyramid.levels;
    let mut patches = Vec::new();
    patches::collect(half, HALF_THRESHOLDS, &mut patches);
    patches::collect(quarter, QUARTER_THRESHOLDS, &mut patches);
    let face = best_among(pyramid, &patches, told, COARSE_BUDGET).or_else(|| {
        patches.clear();
        patches::collect(finest, FINEST_THRESHOLDS, &mut patches);
        best_among(pyramid, &patches, told, FINE_BUDGET)
    })?;
    told.is_none_or(|size| size == face.grid.size).then_some(face)
}

fn best_among(
    pyramid: &Pyramid,
    patches: &[Patch],
    told: Option<usize>,
    budget: usize,
) -> Option<Face> {
    let mut promises: Vec<f32> =
        patches.iter().map(|patch| promise(pyramid, patch, patches)).collect();
    let (mut best, mut best_merit) = (None, 0.0);
    let (mut tried, mut spent) = (Vec::<Outline>::new(), 0);
    while let Some(seed) = greatest(&promises).filter(|_| spent < budget) {
        promises[seed] = 0.0;
        let lattice = Lattice::grow(patches, seed);
        // They would mostly grow the same lattice again.
        lattice.patches().for_each(|patch| promises[patch] /= 3.0);
        let survey = lattice.survey(pyramid);
        spent += survey.examined();
        let mut outlines = survey.outlines(told);
        let whole = patches[seed].tile;
        outlines.extend(
            junctions::size_by_holes(pyramid, whole)
                .map(|size| Outline { size, corners: whole.corners() }),
        );
        for outline in outlines {
            if spent > budget && best.is_some() || tried.iter().any(|other| other.is_near(&outline))
            {
                continue;
            }
            tried.push(outline);
            if best.as_ref().is_some_and(|face: &Face| {
                face.grid.size > outline.size && face.holds(outline.center())
            }) {
                continue;
            }
            spent += Face::cost(outline.size);
            let Some(face) = Face::fit(pyramid, outline) else { continue };
            let Some(merit) = verdict::merit(pyramid, &face, told == Some(outline.size)) else {
                continue;
            };
            for (patch, promise) in patches.iter().zip(&mut promises) {
                if face.holds(patch.tile.center) {
                    *promise = 0.0;
                }
            }
            if merit > best_merit {
                (best, best_merit) = (Some(face), merit);
            }
        }
    }
    best
}

/// Stickers are square, colourful, large beside most clutter, and next to others of their size.
fn promise(pyramid: &Pyramid, &Patch { tile, squareness }: &Patch, patches: &[Patch]) -> f32 {
    if squareness < LEAST_SQUARENESS {
        return 0.0;
    }
    let area = tile.area();
    let is_fellow = |other: &&Patch| {
        let apart = other.tile.center - tile.center;
        (0.5 * area..4.5 * area).contains(&apart.dot(apart))
            && (0.6 * area..1.6 * area).contains(&other.tile.area())
    };
    let fellows = patches.iter().filter(is_fellow).take(3).count();
    let color = 0.3 + saturation(pyramid.levels[1].at(tile.center));
    squareness * color * tile.width().sqrt() * (1 + fellows) as f32
}
