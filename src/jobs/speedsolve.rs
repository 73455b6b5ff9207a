//! CFOP, Roux or ZZ as a job: it answers once it has a plan and its time is used.

use crate::lesson::{ExplainedStep, Lesson, LessonStage, Request};
use crate::{Answer, Deadline, Job, Phase, Progress, Step, texts};
use methods::{Method, Outcome, Planner, Stage, explain};
use puzzle::Error;
use puzzle::cube::{Move, Size, spell};
use solve::step::Tables;
use std::rc::Rc;

/// A plan advances in microseconds, which is less than it takes to read the clock.
const ADVANCES: usize = 16;

pub fn start(
    request: Request,
    method: Method,
    time_ms: f64,
    tables: Rc<Tables>,
) -> Result<Box<dyn Job>, Error> {
    if request.pupil.size != Size::Three {
        return Err(Error::bad_option(texts::method_needs_edges(method.name())));
    }
    let mut begun = None;
    Ok(Box::new(move |deadline: &Deadline| {
        let plan = || Planner::new(&tables, method, &request.pupil.cube, request.first);
        let (planner, answer_at) = begun.get_or_insert_with(|| (plan(), deadline.now() + time_ms));
        loop {
            let mut outcome = Outcome::Planning;
            for _ in 0..ADVANCES {
                outcome = planner.advance();
                if outcome != Outcome::Planning {
                    break;
                }
            }
            let is_over = outcome == Outcome::Exhausted || deadline.now() >= *answer_at;
            if let Some(moves) = planner.best().filter(|_| is_over) {
                return Ok(Step::Done(Answer::Lesson(answer(&request, method, moves))));
            } else if deadline.has_passed() {
                return Ok(Step::Working(Some(progress(outcome))));
            }
        }
    }))
}

fn answer(request: &Request, method: Method, moves: &[Move]) -> Lesson {
    let steps = explain(method, &request.pupil.cube, &request.pupil.colors, moves);
    let steps = steps.expect("a plan follows its method");
    let explained = |step: &methods::Step| ExplainedStep {
        moves: spell(&step.moves),
        text: step.text.clone(),
        sequence: step.sequence.clone(),
        case: step.case,
    };
    let stage = |&stage: &Stage| {
        let own = steps.iter().filter(|step| step.stage == stage);
        LessonStage::new(stage.id(), own.map(explained).collect())
    };
    request.answer(moves, method.stages().iter().map(stage).collect())
}

fn progress(outcome: Outcome) -> Progress {
    match outcome {
        Outcome::Building(fraction) => {
            Progress { phase: Phase::Tables, fraction: Some(fraction), ..Progress::default() }
        }
        _ => Progress::default(),
    }
}
