//! The beginner's method as a job. It takes no search, so one step is enough.

use crate::job::in_one_step;
use crate::lesson::{ExplainedStep, Lesson, LessonStage, Request};
use crate::{Answer, Job};
use puzzle::cube::spell;
use teach::{Stage, Task};

pub fn start(request: Request) -> Box<dyn Job> {
    in_one_step(move || Ok(Answer::Lesson(answer(&request))))
}

fn answer(request: &Request) -> Lesson {
    let Request { pupil, first, .. } = request;
    let lesson = pupil.lesson(first.unwrap_or_else(|| pupil.quickest_color()));
    let stage = |stage: Stage| {
        LessonStage::new(stage.id(), lesson.tasks_of(stage).flat_map(steps).collect())
    };
    request.answer(&lesson.moves(), Stage::ALL.map(stage).into())
}

fn steps(task: &Task) -> impl Iterator<Item = ExplainedStep> {
    task.steps.iter().map(|step| ExplainedStep {
        moves: spell(&step.moves),
        text: task.text_of(step),
        sequence: step.sequence.map(|sequence| sequence.id().into()),
        case: None,
    })
}
