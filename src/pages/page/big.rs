//! A big cube has one solver, which takes seconds, and whose last answer alone is short enough to follow.

use super::answers::Request;
use super::solutions::{Method, Solution};
use super::{Activity, Page};
use crate::proof::Task;
use crate::texts;
use puzzle::Text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The method that its solution is kept under. Its stages are the solver's phases.
pub const METHOD: Method = Method::Staged;

/// How far the solver has got.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Headway {
    is_searching: bool,
    #[ts(optional)]
    fraction: Option<f64>,
}

#[derive(Serialize, TS)]
pub struct HeadwayView {
    words: Text,
    fraction: Option<f64>,
}

impl Page {
    /// The solution of the cube that the user is confirming, if it has come already.
    pub(super) fn foreseen(&self, task: &Task) -> Option<&Solution> {
        self.foreseen.as_ref().filter(|(own, _)| own == task).map(|(_, solution)| solution)
    }

    pub(super) fn list_foreseen(&mut self) {
        let is_due = |(task, _): &mut (Task, Solution)| {
            self.work.solution().is_none() && self.work.task(METHOD).as_ref() == Some(task)
        };
        if let Some((_, solution)) = self.foreseen.take_if(is_due) {
            self.work.list(METHOD, solution);
        }
    }

    pub(super) fn hear_of_headway(&mut self, task: &Task, headway: Headway) {
        let asked = self.asked.iter_mut().filter(|request| request.task == *task);
        asked.for_each(|request| request.headway = Some(headway));
    }

    pub(super) fn headway_view(&self) -> Option<HeadwayView> {
        let is_awaited = matches!(self.activity, Activity::Solving { .. });
        let request = self.asked.last().filter(|_| is_awaited);
        let Headway { is_searching, fraction } = request.and_then(|to: &Request| to.headway)?;
        let words = if is_searching { texts::busy_search() } else { texts::busy_tables() };
        Some(HeadwayView { words, fraction })
    }
}
