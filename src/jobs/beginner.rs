//! The beginner's method as a job. It takes no search, so one step is enough.

use crate::job::in_one_step;
use crate::{Answer, Job};
use puzzle::Error;
use puzzle::Text;
use puzzle::cube::{Face, spell};
use puzzle::diagnosis::{Diagnosis, diagnose};
use puzzle::notation::{Order, Sheet};
use serde::Serialize;
use teach::{Pupil, Stage, Task};
use ts_rs::TS;

pub struct Request {
    pupil: Pupil,
    order: Order,
    /// With none, the colour that takes the fewest moves.
    first: Option<Face>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LessonAnswer")]
pub struct Lesson {
    /// In the letters URFDLB, for the moves to be tried on.
    pub cube: String,
    pub moves: String,
    pub length: usize,
    pub optimal: bool,
    pub stages: Vec<LessonStage>,
    #[ts(as = "Order")]
    pub order: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonStage {
    pub name: &'static str,
    pub moves: String,
    pub steps: Vec<ExplainedStep>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct ExplainedStep {
    pub moves: String,
    pub text: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<&'static str>,
}

impl Request {
    /// The cube comes as it was written, since its symbols say what the colours are called.
    pub fn read(cube: &str, order: Option<Order>, first: Option<Face>) -> Result<Self, Error> {
        let Diagnosis { reading, problems, .. } = diagnose(&Sheet::read(cube)?, order);
        match Pupil::with(&reading.paint, &reading.legend) {
            Some(pupil) if problems.is_empty() => Ok(Self { pupil, order: reading.order, first }),
            _ => Err(Error::invalid_cube(problems)),
        }
    }

    pub fn start(self) -> Box<dyn Job> {
        in_one_step(move || Ok(Answer::Lesson(self.answer())))
    }

    fn answer(&self) -> Lesson {
        let lesson = self.pupil.lesson(self.first.unwrap_or_else(|| self.pupil.quickest_color()));
        let steps = |task: &Task| -> Vec<ExplainedStep> {
            let explained = |step: &teach::Step| ExplainedStep {
                moves: spell(&step.moves),
                text: task.text_of(step),
                sequence: step.sequence.map(teach::Sequence::id),
            };
            task.steps.iter().map(explained).collect()
        };
        let stage = |stage: Stage| LessonStage {
            name: stage.id(),
            moves: spell(&lesson.tasks_of(stage).flat_map(Task::moves).collect::<Vec<_>>()),
            steps: lesson.tasks_of(stage).flat_map(steps).collect(),
        };
        Lesson {
            cube: self.pupil.cube.facelets(self.pupil.size).to_string(),
            moves: spell(&lesson.moves()),
            length: lesson.length(),
            optimal: lesson.length() == 0,
            stages: Stage::ALL.map(stage).into(),
            order: self.order.name(),
        }
    }
}
