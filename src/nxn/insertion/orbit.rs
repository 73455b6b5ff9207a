//! Mends one orbit, by inserting commutators into the sequence where they cancel most.

use super::cycles::{Cycles, Layers, Slice, model_of};
use super::offers::Offers;
use super::plans::Plans;
use crate::Cube;
use crate::pause::pause;
use crate::track::{Labels, PLACES, Track};
use crate::twist::{Twist, append};
use puzzle::geometry::Orbit;
use std::array::from_fn;

#[derive(Clone, Copy)]
struct Insertion {
    /// It comes after this slice of that twist, and before the rest. Or else it comes last.
    point: Option<(usize, Slice)>,
    slices: &'static [Slice],
}

/// Commutators that cancel only one turn are offered at the last `dear` points alone.
pub async fn mend(cube: &Cube, orbit: Orbit, sequence: &mut Vec<Twist>, dear: usize) {
    let (model, layers) = model_of(cube.puzzle(), orbit);
    let (cycles, layers) = (Cycles::of(model).await, Layers::new(cube.puzzle(), layers));
    let track = Track::of(cube.puzzle(), orbit);
    let turned = |labels: Labels, slice| cycles.action(slice).on(&labels);

    // A piece goes by the place where it starts, so that a cycle means the same at any point.
    let mut origins: Labels = from_fn(|place| place as u8);
    let slices = || sequence.iter().flat_map(|&twist| layers.slices(twist));
    let mut goal = [0; PLACES];
    for (origin, due) in slices().fold(origins, turned).into_iter().zip(track.solved()) {
        goal[usize::from(origin)] = due;
    }
    let mut plans = Plans::new(track.read(cube), goal);
    if plans.fewest_wrong() == 0 {
        return;
    }

    let mut offers = Offers::new(cycles, &layers, sequence);
    let mut points_left = sequence.iter().flat_map(|&twist| layers.lone_slices(twist)).count();
    for (at, &twist) in sequence.iter().enumerate() {
        for slice in layers.lone_slices(twist) {
            let origins = turned(origins, slice);
            points_left -= 1;
            for offer in offers.after(at, slice, points_left < dear) {
                let cycle = offer.commutator.cycle.0.map(|place| origins[usize::from(place)]);
                let step = Insertion { point: Some((at, slice)), slices: &offer.commutator.slices };
                plans.offer(cycle, offer.cost, (offer.first, offer.last), step);
            }
            if points_left % 32 == 0 {
                pause().await;
            }
        }
        origins = layers.slices(twist).fold(origins, turned);
    }
    // Any cycle can be had at the end, at its full price.
    while plans.fewest_wrong() > 0 {
        for (cycle, slices) in &cycles.all {
            let (cycle, end) = (cycle.0.map(|place| origins[usize::from(place)]), sequence.len());
            let step = Insertion { point: None, slices };
            plans.offer(cycle, slices.len() as i16, (end + 1, end), step);
        }
        pause().await;
    }
    *sequence = with(sequence, plans.best(), &layers);
}

/// The insertions come last first.
fn with(sequence: &[Twist], mut insertions: Vec<Insertion>, layers: &Layers) -> Vec<Twist> {
    let mut longer = Vec::with_capacity(sequence.len() + 8 * insertions.len());
    let insert = |longer: &mut Vec<Twist>, slices: &[Slice]| {
        slices.iter().for_each(|&slice| append(longer, layers.twist(slice)));
    };
    for (at, &twist) in sequence.iter().enumerate() {
        let is_here = |it: &mut Insertion| it.point.is_some_and(|point| point.0 == at);
        if let Some(Insertion { point: Some((_, slice)), slices }) = insertions.pop_if(is_here) {
            insert(&mut longer, &[slice]);
            insert(&mut longer, slices);
            append(&mut longer, twist.and(layers.twist(slice.inverse())));
        } else {
            append(&mut longer, twist);
        }
    }
    insertions.iter().rev().for_each(|insertion| insert(&mut longer, insertion.slices));
    longer
}
