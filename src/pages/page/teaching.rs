//! The beginner's method on the user's own cube. It takes no search, so the page works it out itself.

use super::solution::{Solution, Stage};
use super::solutions::Method;
use super::work::{Confirmation, Work};
use super::{Effect, Page};
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Color, Cubelet, Face, Move, Paint, Sticker};
use puzzle::notation::HUES;
use std::ops::Range;
use teach::{Lesson, Picture, Pupil, Step, Task};

/// The reasons for the solution on show.
#[derive(Debug)]
pub struct Explanation {
    lesson: Lesson,
    /// How many of its moves were made before the solution's first.
    skipped: usize,
    /// The colours of the first and last layers.
    pub layers: [Text; 2],
    /// The cube that the lesson began with.
    origin: Paint,
}

/// A step of the lesson, and where in the solution its moves begin and end.
pub struct Place<'a> {
    pub task: &'a Task,
    pub step: &'a Step,
    /// How many of its moves come before the solution's first.
    pub cut: usize,
    pub moves: Range<usize>,
}

impl Explanation {
    pub fn places(&self) -> impl Iterator<Item = Place<'_>> {
        self.lesson.steps().filter_map(|(first, task, step)| {
            let end =
                (first + step.moves.len()).checked_sub(self.skipped).filter(|&end| end > 0)?;
            let cut = self.skipped.saturating_sub(first);
            Some(Place { task, step, cut, moves: first.saturating_sub(self.skipped)..end })
        })
    }

    pub fn place_at(&self, index: usize) -> Option<Place<'_>> {
        self.places().find(|place| place.moves.contains(&index))
    }

    /// Its lit pieces are named as in `start`, which is how the element will look for them.
    pub fn picture(&self, index: usize, start: &Paint) -> Option<Picture> {
        let (was, is) = self.origin.scheme().zip(start.scheme())?;
        let mut picture = self.lesson.picture(self.skipped + index)?;
        for piece in &mut picture.lit {
            let faces = piece.faces().iter().filter_map(|&face| is.face(was.color(face)));
            *piece = Cubelet::named(&faces.map(Face::letter).collect::<String>())?;
        }
        Some(picture)
    }
}

impl Work {
    /// Towards a pattern, or with a piece to mend by hand, the lessons' words would be untrue.
    pub fn can_be_taught(&self) -> bool {
        self.goal.is_none() && self.solutions.as_ref().is_none_or(|all| all.advice.is_empty())
    }

    /// Why the user, who chose to be taught, is not.
    pub fn why_untaught(&self) -> Option<Text> {
        let why =
            if self.goal.is_some() { texts::untaught_pattern } else { texts::untaught_unreal };
        (self.method == Method::Beginner && !self.can_be_taught()).then(why)
    }

    /// In the colour that was `begun`. Or else white first, unless more is done in another colour.
    fn lesson(&self, begun: Option<&Text>) -> Option<Solution> {
        let pupil = Pupil::with(&self.start, &self.entry.draft.legend)?;
        // The palette begins with the colour that was on top, which stands in if there is no white.
        let white = self.entry.draft.legend.hues().iter().position(|&hue| *hue == HUES[0]);
        let usual = self.start.scheme()?.face(Color(white.unwrap_or(0) as u8))?;
        let begun = Face::ALL.into_iter().find(|face| Some(&pupil.colors[face.index()]) == begun);
        let lesson = pupil.lesson(begun.unwrap_or_else(|| pupil.furthest_color(usual)));
        let stage = |stage: teach::Stage| {
            Stage::new(stage.id(), lesson.tasks_of(stage).flat_map(Task::moves).collect())
        };
        Some(Solution::new(teach::Stage::ALL.map(stage).into()))
    }

    /// Only the moves are stored, so the words are worked out again. Moves that the method would
    /// not make, as in a link that was edited, get none.
    pub fn explanation(&self) -> Option<Explanation> {
        let solution = self.solution().filter(|_| self.method_in_use() == Method::Beginner)?;
        let back: Vec<Move> = solution.earlier.iter().rev().map(|last| last.inverse()).collect();
        let origin = self.start.after(&back);
        let pupil = Pupil::with(&origin, &self.entry.draft.legend)?;
        let underneath = self.start.after(solution.moves())[Sticker::new(Face::D, 0)]?;
        let first = origin.scheme()?.face(underneath)?;
        let lesson = pupil.lesson(first);
        let layers = [first, first.opposite()].map(|face| pupil.colors[face.index()].clone());
        (lesson.moves() == [&solution.earlier, solution.moves()].concat()).then_some(Explanation {
            lesson,
            skipped: back.len(),
            layers,
            origin,
        })
    }
}

impl Page {
    pub(super) fn prepare_lesson(&mut self, begun: Option<&Text>) {
        let work = &self.work;
        let is_due = work.method_in_use() == Method::Beginner
            && work.solutions.is_some()
            && work.solution().is_none();
        if let Some(lesson) = is_due.then(|| work.lesson(begun)).flatten() {
            self.work.list(Method::Beginner, lesson);
        }
    }

    /// Like an answer to the question that a real cube is met with, it holds for this cube alone.
    pub(super) fn teach(&mut self) {
        if self.ask_for_solutions(false) {
            if self.work.method != Method::Beginner {
                self.choose(Method::Beginner);
                self.work.confirmation = Confirmation::Given;
            }
            self.follow();
        }
    }

    /// Someone who is being taught already has only come back.
    pub(super) fn welcome_pupil(&mut self) {
        let work = &self.work;
        self.is_here_to_learn = true;
        if !(work.is_following()
            && self.explanation.is_some()
            && work.followed < work.moves().len())
        {
            self.pause();
            self.effects.push(Effect::AskForCube);
        }
    }

    pub(super) fn finish_sequence(&mut self) {
        let place = self.explanation.as_ref().and_then(|all| all.place_at(self.work.followed));
        if let Some(end) = place.map(|place| place.moves.end) {
            self.step_to(end);
        }
    }
}
