//! Knows a proper sequence that is under way, whichever piece the pupil has chosen it for.

use super::moment::Standing;
use crate::learn::cubes::Palette;
use crate::learn::examples;
use crate::learn::plan::Plan;
use puzzle::cube::{Face, Facelets, Layers, Move};
use teach::{Sequence, Stage, Step};

/// What is left of the sequences of one case, which only together keep the finished layers.
#[derive(Clone, Debug)]
pub struct Routine {
    pub sequence: Sequence,
    /// How many of its moves have been made.
    pub made: usize,
    /// How the whole cube must turn first.
    pub holding: Vec<Move>,
    pub rest: Vec<Move>,
}

/// What is left of a half turn that has been begun, whichever way round.
pub fn halves(next: Move) -> impl Iterator<Item = Move> {
    let quarters = [1, -1].into_iter().filter(move |_| next.quarters.abs() == 2);
    quarters.map(move |quarters| Move { quarters, ..next })
}

/// The fewest turns of the whole cube that make it `wanted`.
fn holding(cube: &Facelets, wanted: &Facelets) -> Option<Vec<Move>> {
    cube.holds().find(|held| held == wanted)?;
    let turns = [Face::U, Face::R, Face::F]
        .map(|face| [1, -1, 2].map(|quarters| Move::new(face, Layers::Whole, quarters)))
        .concat();
    let pairs = turns.iter().flat_map(|&first| turns.iter().map(move |&next| vec![first, next]));
    let mut ways = [Vec::new()].into_iter().chain(turns.iter().map(|&at| vec![at])).chain(pairs);
    ways.find(|way| cube.after(way) == *wanted)
}

impl Routine {
    /// One of the stage's that leads from `start` through `cube`, and ends with nothing broken.
    pub fn between(start: &Facelets, cube: &Facelets, stage: Stage) -> Option<Self> {
        // It has no words, so any colours will do.
        let palette = Palette::default();
        examples::of_stage(stage, cube.size(), palette).find_map(|example| {
            let steps = &example.task().steps;
            let steps = &steps[steps.iter().position(|step| step.sequence.is_some())?..];
            let routine = Self::along(steps, *start, cube)?;
            let end = steps.iter().fold(*start, |cube, step| cube.after(&step.moves));
            Standing::of(&Plan::new(end, palette), stage).is_intact().then_some(routine)
        })
    }

    fn along(steps: &[Step], mut expected: Facelets, cube: &Facelets) -> Option<Self> {
        for step in steps {
            for (made, &next) in step.moves.iter().enumerate() {
                expected.apply(next);
                let Some(sequence) = step.sequence else { continue };
                for left in [next].into_iter().chain(halves(next)) {
                    if let Some(holding) = holding(cube, &expected.after(&[left.inverse()])) {
                        let rest = [&[left], &step.moves[made + 1..]].concat();
                        return Some(Self { sequence, made, holding, rest });
                    }
                }
            }
        }
        None
    }
}
