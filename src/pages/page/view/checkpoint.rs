//! What takes a step's place at a checkpoint.

use crate::page::checkpoints::Checkpoint;
use crate::page::{Page, words};
use crate::texts;
use puzzle::Text;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct CheckpointView {
    #[serde(skip)]
    pub title: Text,
    request: Text,
    /// What to look for.
    hint: Text,
    #[serde(skip)]
    pub spoken: Text,
}

impl Page {
    pub(super) fn checkpoint_view(&self) -> Option<CheckpointView> {
        let (title, opening, hint) = match self.work.checkpoint()? {
            Checkpoint::Start => {
                (texts::checkpoint_first(), Text::default(), texts::mind_the_centers())
            }
            Checkpoint::After(stage) => {
                let outcome = words::phase(&stage.id).map(|phase| (phase.outcome)().capitalized());
                (texts::checkpoint(), texts::checkpoint_spoken(), outcome.unwrap_or_default())
            }
        };
        let spoken = opening.then(texts::compare()).then(hint.clone());
        Some(CheckpointView { title, request: texts::compare(), hint, spoken })
    }
}
