//! Tries the patches as seeds, and keeps the best face.

use crate::face::Face;
use crate::geometry::Vector;
use crate::lattice::Lattice;
use crate::patches::{self, Patch};
use crate::picture::Pyramid;
use crate::verdict;

/// The edge strengths at which a copy is cut into patches: from a faint seam to a border seen through noise.
const THRESHOLDS: [u8; 5] = [5, 9, 16, 28, 50];

/// A rounder patch does not tell which way its rows run.
const LEAST_SQUARENESS: f32 = 0.25;

/// Bounds the work on a busy picture.
const MOST_SEEDS: usize = 40;

pub fn best_face(pyramid: &Pyramid, told: Option<usize>) -> Option<Face> {
    let [finest, half, quarter, _] = &pyramid.levels;
    let mut patches = Vec::new();
    patches::collect(quarter, &THRESHOLDS[1..], &mut patches);
    patches::collect(half, &THRESHOLDS, &mut patches);
    let face = best_among(pyramid, &patches, told).or_else(|| {
        patches.clear();
        patches::collect(finest, &[12, 30], &mut patches);
        best_among(pyramid, &patches, told)
    })?;
    told.is_none_or(|size| size == face.grid.size).then_some(face)
}

fn best_among(pyramid: &Pyramid, patches: &[Patch], told: Option<usize>) -> Option<Face> {
    let mut promise: Vec<f32> = patches
        .iter()
        .map(|patch| {
            if patch.squareness < LEAST_SQUARENESS {
                0.0
            } else {
                patch.squareness
                    * (0.3 + verdict::saturation(pyramid.levels[1].at(patch.tile.center)))
                    * patch.tile.width().sqrt()
            }
        })
        .collect();
    let (mut best, mut best_merit) = (None, 0.0);
    let mut tried: Vec<(usize, [Vector; 4])> = Vec::new();
    for _ in 0..MOST_SEEDS {
        let Some(seed) = (0..patches.len())
            .filter(|&patch| promise[patch] > 0.0)
            .max_by(|&a, &b| promise[a].total_cmp(&promise[b]))
        else {
            break;
        };
        promise[seed] = 0.0;
        let lattice = Lattice::grow(patches, seed);
        for &(_, patch) in &lattice.members {
            promise[patch] *= 0.5;
        }
        let mut proposals = lattice.proposals(pyramid, told);
        if lattice.members.len() == 1 && patches[seed].tile.width() > 30.0 {
            proposals.push((told.unwrap_or(3), patches[seed].tile.corners()));
        }
        for (size, corners) in proposals {
            let near = 0.1 * (corners[0] - corners[2]).length() / size as f32;
            let same = |(other_size, others): &(usize, [Vector; 4])| {
                *other_size == size
                    && corners
                        .iter()
                        .all(|&corner| others.iter().any(|&other| (corner - other).length() < near))
            };
            if tried.iter().any(same) {
                continue;
            }
            tried.push((size, corners));
            let Some(face) = Face::fit(pyramid, size, corners) else { continue };
            let Some(merit) = verdict::merit(pyramid, &face, told == Some(size)) else { continue };
            for (patch, promise) in patches.iter().zip(&mut promise) {
                if face.tile().locate(patch.tile.center).reach() < 0.5 {
                    *promise = 0.0;
                }
            }
            if merit > best_merit {
                (best, best_merit) = (Some(face), merit);
            }
            break;
        }
    }
    best
}
