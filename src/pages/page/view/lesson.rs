//! What the beginner's method adds to a step, and to the list of moves.

use super::solution::Chip;
use super::speed::Label;
use crate::page::Page;
use crate::page::past::Span;
use crate::page::teaching::Place;
use crate::{learn, texts};
use puzzle::Text;
use puzzle::cube::{Layers, Move};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonStep {
    /// The id of the stage, whose lesson the Learn page has.
    stage: &'static str,
    find: Text,
    look: Text,
    action: Text,
    after: Text,
    sequence: Option<SequenceStep>,
    /// The pupil learns no letters for turning the whole cube.
    turns_whole: bool,
    /// How to read the Learn page, if this lesson is in other colours.
    other_colors: Option<Text>,
    /// What a voice has not said yet.
    #[serde(skip)]
    pub news: Text,
}

#[derive(Serialize, TS)]
pub struct SequenceStep {
    name: Text,
    moves: Vec<String>,
    made: usize,
}

impl SequenceStep {
    pub fn new(name: Text, moves: &[Move], made: usize) -> Self {
        Self { name, moves: moves.iter().map(ToString::to_string).collect(), made }
    }
}

/// The moves for one piece or case.
#[derive(Serialize, TS)]
pub struct ListedTask {
    pub label: Option<Label>,
    pub text: Text,
    pub runs: Vec<Run>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ListedRun")]
pub struct Run {
    pub sequence: Option<Text>,
    pub moves: Vec<Chip>,
}

impl Page {
    pub(super) fn lesson_step(&self) -> Option<LessonStep> {
        let (index, explanation) = (self.work.followed, self.explanation.as_ref()?);
        let Place { task, step, span } = explanation.place_at(index)?;
        let made = span.made(index);
        let news = match (made, std::ptr::eq(step, &task.steps[0])) {
            (0, true) => task.find.clone().then(step.look.clone()).then(step.action.clone()),
            (0, false) => step.action.clone(),
            _ => Text::default(),
        };
        // What there was to see before a sequence is gone once it has begun.
        let (look, action) = match step.sequence.filter(|_| made > 0) {
            Some(sequence) => (Text::default(), texts::sequence_under_way(sequence.name())),
            None => (step.look.clone(), step.action.clone()),
        };
        let [first, last] = explanation.layers.clone();
        let [usual_first, usual_last] = learn::layer_names(self.preferences.hold);
        let is_usual = (&first, &last) == (&usual_first, &usual_last);
        Some(LessonStep {
            stage: task.case.stage().id(),
            find: task.find.clone(),
            look,
            action,
            after: step.after.clone(),
            sequence: step
                .sequence
                .map(|sequence| SequenceStep::new(sequence.name(), &step.moves, made)),
            turns_whole: step.moves[made].layers == Layers::Whole,
            other_colors: (!is_usual)
                .then(|| texts::lessons_start_with(usual_first, usual_last, first, last)),
            news,
        })
    }

    pub(super) fn listed_tasks(
        &self,
        stage: &str,
        chip: &dyn Fn(usize) -> Chip,
    ) -> Vec<ListedTask> {
        let places = self.explanation.iter().flat_map(|all| all.places());
        let places: Vec<Place> = places.filter(|at| at.task.case.stage().id() == stage).collect();
        let run = |place: &Place| Run {
            sequence: place.step.sequence.map(|sequence| match place.span.cut {
                0 => sequence.name(),
                _ => texts::end_of_sequence(sequence.name()),
            }),
            moves: place.span.moves.clone().map(chip).collect(),
        };
        let task = |places: &[Place]| ListedTask {
            label: None,
            text: match &places[0] {
                Place { task, step, span: Span { cut: 0, .. } } => {
                    task.find.clone().then(step.look.clone())
                }
                Place { task, .. } => task.find.clone(),
            },
            runs: places.iter().map(run).collect(),
        };
        places.chunk_by(|a, b| std::ptr::eq(a.task, b.task)).map(task).collect()
    }
}
