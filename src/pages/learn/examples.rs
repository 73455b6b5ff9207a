//! An example of each case, found among the method's own lessons so that it cannot disagree.

use super::cubes::{Palette, random};
use super::drawing::drawing;
use super::plan::Plan;
use crate::hold::Hold;
use puzzle::cube::{Face, Facelets, Layers, Move, Size};
use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};
use teach::{Case, Sequence, Stage, Step, Task};

/// Enough random cubes to meet every case several times.
const CUBES: usize = 32;

#[derive(Clone)]
pub struct Example {
    pub plan: Arc<Plan>,
    task: usize,
    /// The task's position in the plan.
    pub position: usize,
}

/// In the order of the cases, which are the same in every palette.
pub fn all(size: Size, palette: Palette) -> &'static [Example] {
    static FOUND: [[OnceLock<Vec<Example>>; 25]; 2] =
        [const { [const { OnceLock::new() }; 25] }; 2];
    let hold = Hold::all().position(|hold| Some(hold) == palette.0).map_or(0, |at| at + 1);
    FOUND[usize::from(size == Size::Two)][hold].get_or_init(|| find(size, palette))
}

pub fn of_stage(
    stage: Stage,
    size: Size,
    palette: Palette,
) -> impl Iterator<Item = &'static Example> + Clone {
    all(size, palette).iter().filter(move |example| example.task().case.stage() == stage)
}

fn find(size: Size, palette: Palette) -> Vec<Example> {
    let mut rng = fastrand::Rng::with_seed(1974);
    let mut found = Vec::new();
    for _ in 0..CUBES {
        let plan = Arc::new(Plan::new(random(size, &mut rng), palette));
        let mut position = 0;
        for (task, each) in plan.lesson.tasks.iter().enumerate() {
            // The hold is taught with the notation, and a turned bottom is only a short cut.
            if !matches!(each.case, Case::TurnOver | Case::BottomTurned) {
                found.push(Example { plan: plan.clone(), task, position });
            }
            position += each.moves().count();
        }
    }
    // The best leaves out no step, and has its piece in sight and the least turning.
    found.sort_by_cached_key(|example| {
        let task = example.task();
        let quarters: i8 = task.moves().map(|next| next.quarters.abs()).sum();
        let holds = task.moves().filter(|next| next.layers == Layers::Whole).count();
        (task.case as u8, Reverse((task.steps.len(), holds)), example.hidden_places(), quarters)
    });
    found.dedup_by_key(|example| example.task().case);
    found
}

impl Example {
    pub fn task(&self) -> &Task {
        &self.plan.lesson.tasks[self.task]
    }

    pub fn cube(&self) -> Facelets {
        self.plan.cube_at(self.position)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.task().moves().collect()
    }

    pub fn sequences(&self) -> impl Iterator<Item = Sequence> {
        self.task().steps.iter().filter_map(|step| step.sequence)
    }

    fn hidden_places(&self) -> usize {
        let places = self.plan.marks(self.position).outlined;
        places.iter().filter(|place| !place.is_on(Face::U) && !place.is_on(Face::F)).count()
    }

    /// A picture of the case, held as the pupil should learn to know it.
    pub fn drawing(&self) -> String {
        let task = self.task();
        let is_work = |step: &Step| step.sequence.is_some() || step.moves[0].face == Face::F;
        let work = task.steps.iter().position(is_work).unwrap_or_default();
        // These are told apart one turn before their sequence.
        let is_early =
            matches!(task.case, Case::CornerFront | Case::EdgeGoesRight | Case::EdgeGoesLeft);
        self.drawing_before(work.saturating_sub(is_early.into()))
    }

    /// A picture of the cube ready for a sequence, if the example's first is that one.
    pub fn drawing_for(&self, sequence: Sequence) -> Option<String> {
        let steps = &self.task().steps;
        let first = steps.iter().position(|step| step.sequence.is_some())?;
        (steps[first].sequence == Some(sequence)).then(|| self.drawing_before(first))
    }

    fn drawing_before(&self, step: usize) -> String {
        let made: usize = self.task().steps[..step].iter().map(|step| step.moves.len()).sum();
        let (plan, position) = (&self.plan, self.position + made);
        drawing(&plan.cube_at(position), &plan.marks(position), plan.palette)
    }
}
