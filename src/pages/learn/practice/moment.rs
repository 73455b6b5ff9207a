//! A practice cube after some turns, and how it stands with the method.

use super::routine::{Routine, halves};
use crate::learn::cubes::{FIRST, Palette, is_lining_up};
use crate::learn::plan::{Place, Plan};
use puzzle::cube::{Face, Facelets, Move};
use std::rc::Rc;
use teach::{Case, Stage};

/// A sequence that is under way began within this many moments.
const LONGEST_ROUTINE: usize = 24;

/// By the cube alone, however it is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Reached,
    Unfinished,
    /// The earliest stage that would have to be done again.
    Lost(Stage),
}

impl Standing {
    pub fn of(plan: &Plan, stage: Stage) -> Self {
        let mut cases = plan.lesson.tasks.iter().map(|task| task.case);
        let lost = cases.clone().find(|&case| case.stage() < stage && !is_lining_up(case));
        let is_left = cases.any(|case| case.stage() <= stage && case != Case::TurnOver);
        match lost {
            Some(case) => Self::Lost(case.stage()),
            // By chance a cube may lie between two twists, and then has no earlier task.
            None if is_left || (stage > Stage::Cross && !has_first_side(&plan.cube_at(0))) => {
                Self::Unfinished
            }
            None => Self::Reached,
        }
    }

    pub fn is_intact(self) -> bool {
        !matches!(self, Self::Lost(_))
    }
}

fn has_first_side(cube: &Facelets) -> bool {
    let on = |face| cube.size().stickers().filter(move |at| at.face() == face);
    Face::ALL.into_iter().any(|face| on(face).all(|at| cube[at] == FIRST))
}

/// By the turns that led to the cube as well, so that a sequence half made has broken nothing.
#[derive(Clone, Debug)]
pub enum Course {
    /// What is left of the plan's next move.
    Planned(Move),
    Routine(Routine),
    Broken(Stage),
    Solved,
}

#[derive(Clone, Debug)]
pub struct Moment {
    /// What the pupil did to come here, which one undo takes back.
    pub moves: Vec<Move>,
    pub cube: Facelets,
    pub standing: Standing,
    pub course: Course,
    /// Kept through a slip, so that turning back takes it up again.
    pub plan: Rc<Plan>,
    pub position: usize,
}

impl Moment {
    pub fn first(cube: Facelets, stage: Stage, palette: Palette) -> Self {
        let plan = Plan::new(cube, palette);
        let course = plan.moves.first().map_or(Course::Solved, |&next| Course::Planned(next));
        let standing = Standing::of(&plan, stage);
        Self { moves: Vec::new(), cube, standing, course, plan: Rc::new(plan), position: 0 }
    }

    /// `history` ends with this moment.
    pub fn after(&self, moves: Vec<Move>, history: &[Self], stage: Stage) -> Self {
        let afresh = Self::first(self.cube.after(&moves), stage, self.plan.palette);
        let Self { cube, standing, .. } = afresh;
        let kept = |course, position| Self {
            moves: moves.clone(),
            cube,
            standing,
            course,
            position,
            plan: self.plan.clone(),
        };
        if let Some((position, next)) = self.follow(&cube, moves.len()) {
            return kept(Course::Planned(next), position);
        }
        let starts =
            history.iter().rev().take(LONGEST_ROUTINE).filter(|at| at.standing.is_intact());
        let mut routines = starts.filter_map(|start| Routine::between(&start.cube, &cube, stage));
        // One harmless turn is more likely a look round than the start of a sequence.
        match (routines.find(|routine| routine.made > 1 || !standing.is_intact()), standing) {
            (Some(routine), _) => kept(Course::Routine(routine), self.position),
            (None, Standing::Lost(stage)) => kept(Course::Broken(stage), self.position),
            (None, _) => Self { moves, ..afresh },
        }
    }

    /// Where a cube is in the plan after so many more moves, and what is left of the move there.
    fn follow(&self, cube: &Facelets, count: usize) -> Option<(usize, Move)> {
        let task = self.plan.place(self.position)?.task;
        let is_same_task =
            |&at: &usize| self.plan.place(at).is_some_and(|place| std::ptr::eq(place.task, task));
        let back = self.position.checked_sub(1).filter(is_same_task);
        let positions = [self.position + count, self.position].into_iter().chain(back);
        let places: Vec<_> = positions.filter_map(|at| Some((at, self.plan.place(at)?))).collect();
        let whole = places.iter().map(|&(at, _)| (at, self.plan.moves[at]));
        let begun =
            places.iter().flat_map(|&(at, place)| remains(place).map(move |left| (at, left)));
        whole.chain(begun).find(|&(at, left)| cube.after(&[left]) == self.plan.cube_at(at + 1))
    }

    /// What to do now: the rest of a sequence, or else one move.
    pub fn next_moves(&self) -> Vec<Move> {
        match (&self.course, self.plan.place(self.position)) {
            (Course::Planned(next), Some(Place { step, made, .. })) => {
                [&[*next], &step.moves[made + 1..]].concat()
            }
            (Course::Routine(routine), _) if routine.holding.is_empty() => routine.rest.clone(),
            (Course::Routine(routine), _) => routine.holding[..1].to_vec(),
            _ => Vec::new(),
        }
    }
}

/// What may be left of a move that has been begun. A step that says "turn until" may be gone about
/// either way, and overshot.
fn remains(Place { step, made, .. }: Place) -> impl Iterator<Item = Move> + use<> {
    let next = step.moves[made];
    let is_until = step.sequence.is_none() && next.face != Face::F;
    let any = [1, -1, 2].into_iter().filter(move |_| is_until);
    any.map(move |quarters| Move { quarters, ..next }).chain(halves(next))
}
