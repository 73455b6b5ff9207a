//! What a speedcuber's method adds to a step, and to the list of moves.

use super::lesson::{ListedTask, Run, SequenceStep};
use super::solution::Chip;
use crate::algorithms::CaseLink;
use crate::page::Page;
use crate::page::past::Span;
use crate::texts;
use methods::{Stage, Step};
use puzzle::Text;
use puzzle::geometry::{Family, WrittenMove};
use serde::Serialize;
use teach::Picture;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(rename = "StepLabel")]
pub struct Label {
    /// Empty where the case says it all.
    name: Text,
    case: Option<CaseLink>,
}

#[derive(Serialize, TS)]
pub struct SpeedStep {
    label: Label,
    text: Text,
    sequence: SequenceStep,
    /// What a voice has not said yet.
    #[serde(skip)]
    pub news: Text,
}

impl Label {
    fn of(step: &Step) -> Self {
        let case = step.set.zip(step.case).and_then(|(set, case)| CaseLink::new(set, case));
        let is_algorithm = step.sequence.is_some();
        Self { name: if is_algorithm { Text::default() } else { step.label.clone() }, case }
    }
}

/// What there was to see before a step is gone once some of its moves are made.
fn text_of(step: &Step, made: usize) -> Text {
    if made == 0 { step.text.clone() } else { texts::speed_under_way() }
}

/// As speedcubers count: a slice is one move, and turning the whole cube is none.
pub fn stm(moves: &[impl Copy + Into<WrittenMove>]) -> usize {
    moves.iter().filter(|&&next| next.into().family != Family::Rotation).count()
}

impl Page {
    pub(super) fn speed_step(&self) -> Option<SpeedStep> {
        let index = self.work.followed;
        let (step, span) = self.commentary.as_ref()?.place_at(index)?;
        let made = span.made(index);
        Some(SpeedStep {
            label: Label::of(step),
            text: text_of(step, made),
            sequence: SequenceStep::new(step.label.clone(), &step.moves, made),
            news: if made == 0 { step.text.clone() } else { Text::default() },
        })
    }

    pub(super) fn speed_picture(&self) -> Option<Picture> {
        let commentary = self.commentary.as_ref()?;
        let (step, _) = commentary.place_at(self.work.followed)?;
        Some(Picture {
            lit: commentary.past.renamed(&step.lit)?,
            outlined: Vec::new(),
            is_left: matches!(step.stage, Stage::FirstBlock | Stage::LeftBlock),
        })
    }

    /// A pair is listed together with the turn of the whole cube that comes before it.
    pub(super) fn listed_steps(
        &self,
        stage: &str,
        chip: &dyn Fn(usize) -> Chip,
    ) -> Vec<ListedTask> {
        let places = self.commentary.iter().flat_map(|all| all.places());
        let places: Vec<_> = places.filter(|(step, _)| step.stage.id() == stage).collect();
        let task = |places: &[(&Step, Span)]| {
            let moves = places.iter().flat_map(|(_, span)| span.moves.clone()).map(chip).collect();
            ListedTask {
                label: places.last().map(|(step, _)| Label::of(step)),
                text: places
                    .iter()
                    .map(|(step, span)| text_of(step, span.cut))
                    .fold(Text::default(), Text::then),
                runs: vec![Run { sequence: None, moves }],
            }
        };
        places
            .chunk_by(|(a, _), (b, _)| stm(&a.moves) == 0 && a.label == b.label)
            .map(task)
            .collect()
    }
}
