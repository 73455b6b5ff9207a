//! CFOP, Roux and ZZ. The module finds their moves, and the page works the words out from those.

use super::past::{Past, Span};
use super::solutions::Method;
use super::work::Work;
use super::{Effect, Page};
use crate::proof::Task;
use methods::Step;
use puzzle::cube::Face;
use teach::Pupil;

pub const SPEED_METHODS: [Method; 3] = [Method::Cfop, Method::Roux, Method::Zz];

/// The reasons for the solve on show.
#[derive(Debug)]
pub struct Commentary {
    steps: Vec<Step>,
    pub past: Past,
}

impl Commentary {
    pub fn places(&self) -> impl Iterator<Item = (&Step, Span)> {
        let mut end = 0;
        self.steps.iter().filter_map(move |step| {
            end += step.moves.len();
            Some((step, self.past.span(end - step.moves.len(), step.moves.len())?))
        })
    }

    pub fn place_at(&self, index: usize) -> Option<(&Step, Span)> {
        self.places().find(|(_, span)| span.moves.contains(&index))
    }
}

impl Work {
    pub fn speed_method(&self) -> Option<methods::Method> {
        methods::Method::of(self.method_in_use())
    }

    /// Moves that are no solve by the method, as in a link that was edited, get none.
    pub fn commentary(&self) -> Option<Commentary> {
        let (method, past) = (self.speed_method()?, Past::of(self, self.solution()?)?);
        let Pupil { cube, colors, .. } = Pupil::with(&past.origin, &self.entry.draft.legend)?;
        Some(Commentary { steps: methods::explain(method, &cube, &colors, &past.moves)?, past })
    }
}

impl Page {
    pub(super) fn plan(&self, task: Task, method: Method) -> Effect {
        let usual = self.first_color().filter(|_| !self.preferences.any_color);
        let furthest = |usual| {
            Some(methods::furthest_color(
                methods::Method::of(method)?,
                &self.work.start.small()?.cube()?,
                usual,
            ))
        };
        let first = self.begun_color().or(usual.and_then(furthest)).map(Face::letter);
        Effect::Plan { task, method, first }
    }

    /// A solve that is under way has its colour, and is kept.
    pub(super) fn allow_any_color(&mut self, is_allowed: bool) {
        if std::mem::replace(&mut self.preferences.any_color, is_allowed) == is_allowed {
            return;
        }
        let work = &self.work;
        let is_begun =
            work.followed > 0 || work.solution().is_some_and(|it| !it.earlier.is_empty());
        let is_open = |&method: &Method| !is_begun || method != work.method_in_use();
        let open: Vec<Method> = SPEED_METHODS.into_iter().filter(is_open).collect();
        self.begun = None;
        self.forget(&open);
    }
}
