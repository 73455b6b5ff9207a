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
const QUARTER_THRESHOLDS: &[u8] = &[10, 22, 50];
const HALF_THRESHOLDS: &[u8] = &[7, 16, 38];
const FINEST_THRESHOLDS: &[u8] = &[24];

/// With stickers narrower than this, in pixels, the smaller copies may have shown only a part of the face.
const SMALL_STICKER: f32 = 18.0;

/// A rounder patch does not tell which way its rows run.
const LEAST_SQUARENESS: f32 = 0.25;

/// Cells that each search may examine, which bounds the time on a busy picture. A 7x7x7 takes about 400.
const COARSE_BUDGET: usize = 700;
const FINE_BUDGET: usize = 300;

/// Growing a lattice takes about as long as examining this many cells, and this many for each patch in it.
const SEED_COST: usize = 4;
const PATCH_COST: usize = 2;

/// A seed with no neighbour is usually clutter, but may be all that shows of a stickerless cube. One is surveyed for
/// each so many cells of the budget.
const LONER_COST: usize = 120;

/// How much less likeness a bigger grid may have and still rule out a smaller one, and how far off that may be, in
/// its widths. A face with a row of background added to two sides loses more.
const OVERRULING: (f32, f32) = (0.1, 0.5);

/// Four stickers may also be on the cube's next face, or across an edge.
const OVERRULING_FOUR: (f32, f32) = (0.25, 1.0);

/// The ratios between the areas of one cube's stickers.
const ALIKE_STICKERS: std::ops::Range<f32> = 0.35..2.8;

/// A face this like a cube's, and this frontal, ends the search. Four stickers never do: they may be part of a face.
const SURE: f32 = 0.92;

pub fn best_face(pyramid: &Pyramid, told: Option<usize>) -> Option<Face> {
    let [finest, half, quarter, _] = &pyramid.levels;
    let mut patches = Vec::new();
    patches::collect(half, HALF_THRESHOLDS, &mut patches);
    patches::collect(quarter, QUARTER_THRESHOLDS, &mut patches);
    let mut face = best_among(pyramid, &patches, told, COARSE_BUDGET);
    if face.as_ref().is_none_or(|face| face.cells[0].tile.width() < SMALL_STICKER) {
        patches.clear();
        patches::collect(finest, FINEST_THRESHOLDS, &mut patches);
        let size = |face: &Option<Face>| face.as_ref().map(|face| face.grid.size);
        let finer = best_among(pyramid, &patches, told, FINE_BUDGET);
        if size(&finer) > size(&face) {
            face = finer;
        }
    }
    face.filter(|face| told.is_none_or(|size| size == face.grid.size))
}

fn best_among(
    pyramid: &Pyramid,
    patches: &[Patch],
    told: Option<usize>,
    budget: usize,
) -> Option<Face> {
    let mut promises: Vec<f32> =
        patches.iter().map(|patch| promise(pyramid, patch, patches)).collect();
    let mut search = Search {
        pyramid,
        told,
        tried: Vec::new(),
        faces: Vec::new(),
        merits: Vec::new(),
        spent: 0,
    };
    let mut loners = 0;
    while let Some(seed) = greatest(&promises) {
        if search.spent >= budget || search.is_sure() {
            break;
        }
        promises[seed] = 0.0;
        let lattice = Lattice::grow(patches, seed);
        search.spent += SEED_COST + PATCH_COST * lattice.patches().count();
        // They would mostly grow the same lattice again.
        lattice.patches().for_each(|patch| promises[patch] /= 3.0);
        let is_loner = lattice.patches().count() == 1;
        loners += usize::from(is_loner);
        if is_loner && loners > budget / LONER_COST {
            continue;
        }
        let survey = lattice.survey(pyramid);
        search.spent += survey.examined();
        let mut outlines = survey.outlines(told);
        outlines.extend(junctions::outline_by_holes(pyramid, patches[seed].tile));
        for outline in outlines {
            let Some(face) = search.consider(outline) else { continue };
            for (patch, promise) in patches.iter().zip(&mut promises) {
                if face.distance(patch.tile.center) < 0.5 {
                    *promise = 0.0;
                }
            }
        }
    }
    greatest(&search.merits).map(|best| search.faces.swap_remove(best))
}

struct Search<'a> {
    pyramid: &'a Pyramid<'a>,
    told: Option<usize>,
    tried: Vec<Outline>,
    /// All that could be fitted, and the merit of each: 0 if it was refused.
    faces: Vec<Face>,
    merits: Vec<f32>,
    /// In examined cells.
    spent: usize,
}

impl Search<'_> {
    /// The face that an outline leads to, if it is a new one and a cube's.
    fn consider(&mut self, outline: Outline) -> Option<&Face> {
        if self.is_sure() || self.tried.iter().any(|other| other.is_near(&outline)) {
            return None;
        }
        self.tried.push(outline);
        self.spent += Face::cost(outline.size);
        let face = Face::fit(self.pyramid, outline)?;
        let is_overruled = self.faces.iter().any(|other| overrules(other, &face, self.told));
        let expected = self.told == Some(outline.size);
        let merit = if is_overruled { None } else { verdict::merit(self.pyramid, &face, expected) };
        for (other, merit) in self.faces.iter().zip(&mut self.merits) {
            if overrules(&face, other, self.told) {
                *merit = 0.0;
            }
        }
        self.faces.push(face);
        self.merits.push(merit.unwrap_or(0.0));
        merit.and(self.faces.last())
    }

    #[inline(never)]
    fn is_sure(&self) -> bool {
        let best = greatest(&self.merits).map(|best| &self.faces[best]);
        best.is_some_and(|face| {
            face.grid.size > 2 && face.likeness.min(face.tile().frontality()) > SURE
        })
    }
}

/// A cube has one size. So a bigger grid that is about as good rules out a smaller one in its place, even if
/// it was itself refused.
#[inline(never)]
fn overrules(bigger: &Face, smaller: &Face, told: Option<usize>) -> bool {
    let is_suspect = smaller.grid.size == 2 && told != Some(2);
    let (allowance, reach) = if is_suspect { OVERRULING_FOUR } else { OVERRULING };
    bigger.grid.size > smaller.grid.size
        && bigger.likeness > smaller.likeness - allowance
        && bigger.distance(smaller.tile().center) < reach
        && ALIKE_STICKERS.contains(&(bigger.cells[0].tile.area() / smaller.cells[0].tile.area()))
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
