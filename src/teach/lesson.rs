//! A solution with its reasons: tasks, each of a few steps.

use crate::held::Held;
use crate::{Case, Sequence, Stage};
use puzzle::Text;
use puzzle::cube::{Cubelet, Layers, Move};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub tasks: Vec<Task>,
}

/// One case, of one piece or of the last layer.
#[derive(Clone, Debug)]
pub struct Task {
    pub case: Case,
    /// Which pieces to look for. It gives nothing else away.
    pub find: Text,
    /// At least one.
    pub steps: Vec<Step>,
    /// The pieces that it speaks of.
    pub(crate) pieces: Vec<Cubelet>,
    pub(crate) before: Held,
}

/// One whole sequence, or else one move.
#[derive(Clone, Debug)]
pub struct Step {
    pub moves: Vec<Move>,
    pub sequence: Option<Sequence>,
    /// What there is to see, what to do about it and why, and what will come of it.
    pub look: Text,
    pub action: Text,
    pub after: Text,
}

impl Lesson {
    pub fn moves(&self) -> Vec<Move> {
        self.tasks.iter().flat_map(Task::moves).collect()
    }

    /// Turning the whole cube is no move.
    pub fn length(&self) -> usize {
        self.moves().iter().filter(|next| next.layers != Layers::Whole).count()
    }

    pub fn tasks_of(&self, stage: Stage) -> impl Iterator<Item = &Task> {
        self.tasks.iter().filter(move |task| task.case.stage() == stage)
    }

    /// The first stage with real work in it, which a hold or a turned bottom layer is not.
    pub fn stage(&self) -> Option<Stage> {
        let is_work = |task: &&Task| !matches!(task.case, Case::TurnOver | Case::BottomTurned);
        self.tasks.iter().find(is_work).map(|task| task.case.stage())
    }

    /// Each step, with its task and the index of its first move.
    pub fn steps(&self) -> impl Iterator<Item = (usize, &Task, &Step)> {
        let steps = self.tasks.iter().flat_map(|task| task.steps.iter().map(move |at| (task, at)));
        steps.scan(0, |end, (task, step)| {
            *end += step.moves.len();
            Some((*end - step.moves.len(), task, step))
        })
    }
}

impl Task {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied())
    }

    /// All that there is to say of one of its steps.
    pub fn text_of(&self, step: &Step) -> Text {
        [&step.look, &step.action, &step.after]
            .into_iter()
            .cloned()
            .fold(self.find.clone(), Text::then)
    }
}
