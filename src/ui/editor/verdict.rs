//! What follows from a draft.

use super::Draft;
use puzzle::diagnosis::{self, Problem, Repair, with_forced_stickers};
use puzzle::geometry::Coloring;

#[derive(Clone, Debug, Default)]
pub(super) struct Verdict {
    pub problems: Vec<Problem>,
    pub repairs: Vec<Repair>,
    /// The cube is unfinished, and already cannot be real.
    pub contradiction: Option<Problem>,
    /// The cube is unfinished, and can only be this one.
    pub completed: Option<Coloring>,
}

impl Verdict {
    pub fn of(draft: &Draft) -> Self {
        let Draft { paint, legend, checking, leads, .. } = draft;
        let mut verdict = Self::default();
        if *checking {
            verdict.problems.extend(leads.as_ref().and_then(|leads| leads.layout.clone()));
            verdict.problems.extend(diagnosis::problems(paint, legend));
            verdict.repairs = match leads {
                Some(leads) => leads.repairs.clone(),
                None => diagnosis::repairs(paint, legend),
            };
        } else if !paint.is_finished() {
            verdict.contradiction = diagnosis::contradiction(paint);
        }
        // More than half a cube is never forced, and finding that out is slow.
        let blanks = paint.values().filter(Option::is_none).count();
        if draft.is_paintable() && (1..=paint.puzzle().stickers().len() / 2).contains(&blanks) {
            verdict.completed = Some(with_forced_stickers(paint)).filter(Coloring::is_finished);
        }
        verdict
    }
}
