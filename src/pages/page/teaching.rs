//! The beginner's method on the user's own cube. It takes no search, so the page works it out itself.

use super::past::{Past, Span};
use super::solution::{Solution, Stage};
use super::solutions::{Method, is_explained};
use super::work::{Arrival, Confirmation, Work};
use super::{Effect, Page};
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Color, Face};
use teach::{Lesson, Picture, Pupil, Step, Task};

/// The reasons for the lesson on show.
#[derive(Debug)]
pub struct Explanation {
    lesson: Lesson,
    past: Past,
    /// The colours of the first and last layers.
    pub layers: [Text; 2],
}

/// A step of the lesson.
pub struct Place<'a> {
    pub task: &'a Task,
    pub step: &'a Step,
    pub span: Span,
}

impl Explanation {
    pub fn places(&self) -> impl Iterator<Item = Place<'_>> {
        self.lesson.steps().filter_map(|(first, task, step)| {
            Some(Place { task, step, span: self.past.span(first, step.moves.len())? })
        })
    }

    pub fn place_at(&self, index: usize) -> Option<Place<'_>> {
        self.places().find(|place| place.span.moves.contains(&index))
    }

    pub fn picture(&self, index: usize) -> Option<Picture> {
        let picture = self.lesson.picture(self.past.skipped + index)?;
        Some(Picture { lit: self.past.renamed(&picture.lit)?, ..picture })
    }
}

impl Work {
    /// On a big cube, towards a pattern, or with a piece to mend by hand, the lessons' words would be untrue.
    pub fn can_be_taught(&self) -> bool {
        !self.puzzle().is_big()
            && self.goal.is_none()
            && self.solutions.as_ref().is_none_or(|all| all.advice.is_empty())
    }

    /// Why the user, who chose a method for people, has another. A big cube has no choice.
    pub fn why_untaught(&self) -> Option<Text> {
        let method = self.method.name();
        let why = match self.goal {
            _ if self.puzzle().is_big() => return None,
            _ if self.method != Method::Beginner && self.puzzle().width() == 2 => {
                texts::untaught_pocket
            }
            Some(_) => texts::untaught_pattern,
            None => texts::untaught_unreal,
        };
        (is_explained(self.method) && self.method_in_use() != self.method).then(|| why(method))
    }

    /// In the colour that was `begun`. Or else the `usual` one, unless more is done in another.
    fn lesson(&self, begun: Option<Face>, usual: Face) -> Option<Solution> {
        let pupil = Pupil::with(&self.start.small()?, &self.entry.draft.legend)?;
        let lesson = pupil.lesson(begun.unwrap_or_else(|| pupil.furthest_color(usual)));
        let stage = |stage: teach::Stage| {
            let moves = lesson.tasks_of(stage).flat_map(Task::moves);
            Stage::new(stage.id(), moves.map(Into::into).collect())
        };
        Some(Solution::new(self.puzzle(), teach::Stage::ALL.map(stage).into()))
    }

    /// Only the moves are stored, so the words are worked out again. Moves that the method would
    /// not make, as in a link that was edited, get none.
    pub fn explanation(&self) -> Option<Explanation> {
        let solution = self.solution().filter(|_| self.method_in_use() == Method::Beginner)?;
        let past = Past::of(self, solution)?;
        let pupil = Pupil::with(&past.origin, &self.entry.draft.legend)?;
        let first = past.origin.scheme()?.face(past.first)?;
        let lesson = pupil.lesson(first);
        let layers = [first, first.opposite()].map(|face| pupil.colors[face.index()].clone());
        (lesson.moves() == past.moves).then_some(Explanation { lesson, past, layers })
    }
}

impl Page {
    /// Of the solution on show, if it has words.
    pub(super) fn past(&self) -> Option<&Past> {
        let of_lesson = self.explanation.as_ref().map(|explanation| &explanation.past);
        of_lesson.or(self.commentary.as_ref().map(|commentary| &commentary.past))
    }

    /// The face of the start whose colour someone lost had begun with.
    pub(super) fn begun_color(&self) -> Option<Face> {
        let (start, hue) = self.begun.as_ref().filter(|(start, _)| *start == self.work.start)?;
        let place = self.work.entry.draft.legend.hues().iter().position(|&own| own == *hue)?;
        start.scheme()?.face(Color(place as u8))
    }

    pub(super) fn prepare_lesson(&mut self) {
        let work = &self.work;
        let is_due = work.method_in_use() == Method::Beginner
            && work.solutions.is_some()
            && work.solution().is_none();
        let lesson = || work.lesson(self.begun_color(), self.first_color()?);
        if let Some(lesson) = is_due.then(lesson).flatten() {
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
            self.follow(Arrival::Onward);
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
        let index = self.work.followed;
        let taught = self.explanation.as_ref().and_then(|all| Some(all.place_at(index)?.span));
        let planned = self.commentary.as_ref().and_then(|all| Some(all.place_at(index)?.1));
        if let Some(span) = taught.or(planned) {
            self.step_to(span.moves.end);
        }
    }
}
