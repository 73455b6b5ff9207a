//! Flat regions of the picture that have the shape of a sticker.

use crate::edges::{Edges, Run};
use crate::geometry::{Tile, Vector, vector};
use crate::picture::Level;

/// A smaller region has no shape to speak of.
const FEWEST_PIXELS: u32 = 14;

/// A region's area over that of the parallelogram with its moments. Ragged and hollow shapes have less.
const LEAST_SOLIDITY: f32 = 0.88;

/// Of three faces in view, the most frontal has 0.58 or more from afar, and less from close by.
const LEAST_FRONTALITY: f32 = 0.33;

/// The pixels that a region loses to the edges around it, from side to side.
const LOST_TO_EDGES: f32 = 2.0;

/// Bounds the work on a picture of nothing but squares.
const MOST_PATCHES: usize = 500;

#[derive(Clone, Copy)]
pub struct Patch {
    pub tile: Tile,
    /// 1 for a parallelogram, and 0 for an ellipse, whose `tile` may be turned any way.
    pub squareness: f32,
}

/// Adds the patches that the edges enclose at each threshold. Of two in one place, the squarer stays.
pub fn collect(level: &Level, thresholds: &[u8], patches: &mut Vec<Patch>) {
    let edges = Edges::of(level);
    for &threshold in thresholds {
        let runs = edges.runs_below(threshold);
        for patch in regions(&runs).iter().filter_map(|region| patch(region, level.scale)) {
            if patches.len() == MOST_PATCHES {
                return;
            }
            if let Some(twin) = patches.iter_mut().find(|other| other.is_twin_of(&patch)) {
                if patch.squareness > twin.squareness {
                    *twin = patch;
                }
            } else {
                patches.push(patch);
            }
        }
    }
}

impl Patch {
    fn is_twin_of(&self, other: &Self) -> bool {
        let (area, apart) = (self.tile.area(), self.tile.center - other.tile.center);
        apart.dot(apart) < 0.02 * area && (0.7..1.4).contains(&(other.tile.area() / area))
    }
}

/// Groups the runs that touch, by union and find, and leaves out the small groups.
#[inline(never)]
fn regions(runs: &[Run]) -> Vec<Vec<Run>> {
    // A parent always comes before its child.
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        while (runs[first_above].row + 1, runs[first_above].end) <= (run.row, run.start) {
            first_above += 1;
        }
        let mut own = index;
        for above in (first_above..)
            .take_while(|&above| runs[above].row < run.row && runs[above].start < run.end)
        {
            let other = root(&mut parents, above);
            parents[own.max(other)] = own.min(other);
            own = own.min(other);
        }
    }
    let mut areas = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate() {
        parents[index] = parents[parents[index]];
        areas[parents[index]] += run.end - run.start;
    }
    let (mut regions, mut numbers) = (Vec::<Vec<Run>>::new(), vec![0; runs.len()]);
    for (index, (&run, &root)) in runs.iter().zip(&parents).enumerate() {
        if areas[root] >= FEWEST_PIXELS {
            if root == index {
                numbers[root] = regions.len();
                regions.push(Vec::with_capacity(16));
            }
            regions[numbers[root]].push(run);
        }
    }
    regions
}

fn root(parents: &mut [usize], mut index: usize) -> usize {
    while parents[index] != index {
        parents[index] = parents[parents[index]];
        index = parents[index];
    }
    index
}

fn patch(region: &[Run], scale: f32) -> Option<Patch> {
    let (tile, area) = same_moments(region);
    let solidity = area / tile.area();
    if !(solidity >= LEAST_SOLIDITY && tile.frontality() >= LEAST_FRONTALITY) {
        return None;
    }
    // Second moments leave the tile free to turn. The fourth tells where the corners are: -1/60 if they are in place.
    let fourth = fourth_moment(region, &tile) * (-60.0 / area);
    let turn = fourth.half_angle().half_angle();
    let restored = |own| {
        let side = tile.step(own);
        side * (scale * (1.0 + LOST_TO_EDGES / side.length()))
    };
    // An edge's strength belongs to the point where its four pixels meet.
    let center = (tile.center + vector(0.5, 0.5)) * scale;
    let tile = Tile { center, across: restored(turn), down: restored(turn.turned()) };
    Some(Patch { tile, squareness: fourth.length().min(1.0) * solidity.min(1.0).powi(4) })
}

/// A parallelogram with the region's centre and second moments, and the region's area.
fn same_moments(region: &[Run]) -> (Tile, f32) {
    let origin = vector(region[0].start as f32, region[0].row as f32);
    let (mut area, mut sum, mut xx, mut xy, mut yy) = (0.0, Vector::default(), 0.0, 0.0, 0.0);
    for run in region {
        let length = (run.end - run.start) as f32;
        let middle = vector(run.start as f32 + length / 2.0, run.row as f32 + 0.5) - origin;
        area += length;
        sum = sum + middle * length;
        xx += length * (middle.x * middle.x + length * length / 12.0);
        xy += length * middle.x * middle.y;
        yy += length * (middle.y * middle.y + 1.0 / 12.0);
    }
    let mean = sum * area.recip();
    // A unit square's variance is a twelfth.
    let spread = |sum: f32, mean: f32| 12.0 * (sum / area - mean);
    let width = spread(xx, mean.x * mean.x).sqrt();
    let shear = spread(xy, mean.x * mean.y) / width;
    let height = (spread(yy, mean.y * mean.y) - shear * shear).sqrt();
    (Tile { center: origin + mean, across: vector(width, shear), down: vector(0.0, height) }, area)
}

/// The integral of z⁴ over the region, where z is a position in the tile as a complex number.
fn fourth_moment(region: &[Run], tile: &Tile) -> Vector {
    let fifth_power = |column: u32, row: u32| {
        let z = tile.locate(vector(column as f32, row as f32 + 0.5));
        z.times(z).times(z.times(z)).times(z)
    };
    let along =
        |sum, run: &Run| sum + fifth_power(run.end, run.row) - fifth_power(run.start, run.row);
    let step = tile.measure(vector(1.0, 0.0));
    region.iter().fold(Vector::default(), along).times(vector(step.x, -step.y))
        * (0.2 / step.dot(step))
}
