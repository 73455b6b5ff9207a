//! The search for any goal, as a job.

mod question;
mod stickers;
#[cfg(test)]
mod tests;

pub use question::Question;

use crate::answer::none_within;
use crate::{Answer, Deadline, Job, Phase, Progress, Step, texts};
use puzzle::cube::{Color, Cubelet, Face, Facelets, Layers, Move, Size, Sticker, Stickers, spell};
use puzzle::diagnosis::{Kind, Problem, fits_a_cube, place_name};
use puzzle::{Code, Error, Text};
use serde::Serialize;
use solve::optimal::Faces;
use solve::step::{
    self, Bounds, Failure, Goal, Metric, MoveSet, Outcome, Position, Search, Tables,
};
use std::rc::Rc;
use ts_rs::TS;

/// A few megabytes of text.
const MOST_SOLUTIONS: usize = 100_000;
/// Up to this length a whole cube is solved before the optimal solver has its smallest table.
const DEEPEST_FOR_ONE: usize = 12;
/// That solver gives only one solution, so several are worth some seconds more.
const DEEPEST_FOR_SEVERAL: usize = 14;

type Colors = Stickers<Option<Face>>;

pub struct Request {
    step: step::Step,
    cube: Colors,
    /// The goal's stickers, if it was given as such.
    painted_goal: Option<Colors>,
    bounds: Bounds,
    limit: usize,
    /// Whether to look for one solution more, to learn if they are complete.
    looks_further: bool,
    /// There if the optimal solver can take over.
    handover: Option<Handover>,
}

/// The options with which the optimal method of `solve` answers the same question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SearchHandover")]
pub struct Handover {
    pub goal: String,
    pub faces: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "SearchAnswer")]
pub struct Found {
    pub solutions: Vec<String>,
    pub length: usize,
    pub complete: bool,
    /// For JavaScript's own check: the cube in the letters URFDLB, and a regular expression that
    /// it must match after each solution.
    pub cube: String,
    pub end: String,
    /// There, in place of solutions, if the cube has proved deep.
    pub handover: Option<Handover>,
}

impl Request {
    /// A shortest solution in any metric. With no `faces`, a 2x2x2 keeps its DBL corner still, and
    /// slices turn too where they count as one move.
    pub fn solve(
        cube: &Facelets,
        goal: &Facelets,
        faces: Option<Faces>,
        metric: Metric,
        max_length: usize,
    ) -> Self {
        let moves = MoveSet::such_that(|Move { face, layers, .. }| match (faces, cube.size()) {
            (Some(faces), _) => layers == Layers::Outer && faces.iter().any(|it| it == face),
            (None, Size::Two) => layers == Layers::Outer && face < Face::D,
            (None, Size::Three) if layers == Layers::Slice => metric == Metric::Stm,
            (None, Size::Three) => layers == Layers::Outer,
        });
        Self {
            step: step::Step { moves, metric, goal: Goal::held_any_way(goal) },
            cube: cube.map(Some),
            painted_goal: None,
            bounds: Bounds { extra: 0, max_length },
            limit: 1,
            looks_further: false,
            handover: None,
        }
    }

    pub(crate) fn start(self, tables: Rc<Tables>) -> Box<dyn Job> {
        let (mut begun, mut solutions) = (None, Vec::new());
        let mut length = 0;
        let deepest = if self.limit == 1 { DEEPEST_FOR_ONE } else { DEEPEST_FOR_SEVERAL };
        Box::new(move |deadline: &Deadline| {
            let begin = || Search::new(&tables, &self.step, Position::new(&self.cube), self.bounds);
            let (search, told) = (begun.get_or_insert_with(begin), solutions.len());
            loop {
                let outcome = search.advance().map_err(|failure| self.error(failure))?;
                if let Outcome::Found(moves) = &outcome {
                    length = if solutions.is_empty() { search.depth() } else { length };
                    solutions.push(spell(moves));
                }
                let is_deep = solutions.is_empty() && search.depth() > deepest;
                let handover = self.handover.as_ref().filter(|_| is_deep).cloned();
                let complete = outcome == Outcome::Exhausted;
                let has_enough = solutions.len() >= self.limit + usize::from(self.looks_further);
                if complete || has_enough || handover.is_some() {
                    solutions.truncate(self.limit);
                    let solutions = std::mem::take(&mut solutions);
                    let (cube, end) =
                        (letters(&self.cube), self.step.goal.letters(self.cube.size()));
                    let found = Found { solutions, length, complete, cube, end, handover };
                    return Ok(Step::Done(Answer::Search(found)));
                } else if deadline.has_passed() {
                    let found = Some(solutions[told..].to_vec());
                    return Ok(Step::Working(Some(Progress {
                        found,
                        ..progress(search, &outcome)
                    })));
                }
            }
        })
    }

    fn error(&self, failure: Failure) -> Error {
        match failure {
            Failure::Unreachable => Error::new(Code::NoSolution, self.why_unreachable()),
            Failure::TooLong => none_within(self.bounds.max_length.min(Bounds::LONGEST)),
            Failure::Unknown(place) => unknown_at(place, &self.cube),
        }
    }

    fn why_unreachable(&self) -> Text {
        let Some(goal) = self.painted_goal else { return texts::out_of_reach() };
        let differs = |center| goal[center].zip(self.cube[center]).is_some_and(|(a, b)| a != b);
        let keeps_centers = self.step.moves.iter().all(|next| next.layers == Layers::Outer);
        if !fits_a_cube(&goal.map(|face| face.map(Color::of)).into()) {
            texts::goal_is_unreal()
        } else if goal.size() == Size::Three
            && keeps_centers
            && Face::ALL.map(Sticker::center).into_iter().any(differs)
        {
            texts::goal_is_held_otherwise()
        } else {
            texts::out_of_reach()
        }
    }
}

fn unknown_at(place: Cubelet, cube: &Colors) -> Error {
    let unknown = Sticker::all_on(place).filter(|&sticker| cube[sticker].is_none());
    Error::invalid_cube(vec![Problem {
        kind: Kind::Unknown,
        message: texts::goal_needs_place(place_name(place)),
        stickers: unknown.map(|sticker| cube.size().number(sticker)).collect(),
    }])
}

fn letters(colors: &Colors) -> String {
    colors.values().map(|color| color.map_or('?', Face::letter)).collect()
}

fn progress(search: &Search, outcome: &Outcome) -> Progress {
    let fraction = if let Outcome::Building(fraction) = *outcome { Some(fraction) } else { None };
    Progress {
        phase: if fraction.is_some() { Phase::Tables } else { Phase::Search },
        fraction,
        depth: search.depth().try_into().ok(),
        nodes: Some(search.nodes() as f64),
        ..Progress::default()
    }
}
