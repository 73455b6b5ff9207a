//! The hints, which come one at a time.

use super::moment::{Course, Moment};
use crate::learn::plan::Place;
use crate::texts;
use crate::turning::turning;
use puzzle::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Piece,
    Case,
    Sequence,
    Moves,
}

impl Hint {
    const ALL: [Self; 4] = [Self::Piece, Self::Case, Self::Sequence, Self::Moves];

    /// The one to give after `given`.
    pub fn after(given: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&hint| Some(hint) > given)
    }

    /// As the pupil would ask for it.
    pub fn question(self) -> Text {
        match self {
            Self::Piece => texts::learn_ask_piece(),
            Self::Case => texts::learn_ask_case(),
            Self::Sequence => texts::learn_ask_sequence(),
            Self::Moves => texts::learn_ask_moves(),
        }
    }
}

impl Moment {
    /// The hints up to `given`, but for the moves.
    pub fn hints(&self, given: Option<Hint>) -> Vec<Text> {
        let all = self.all_hints().into_iter().flatten().zip(Hint::ALL);
        all.filter(|&(_, hint)| Some(hint) <= given).map(|(words, _)| words).collect()
    }

    fn all_hints(&self) -> Option<[Text; 3]> {
        match &self.course {
            Course::Planned(_) => {
                let Place { task, step, made } = self.plan.place(self.position)?;
                // What there was to see before a sequence is gone once it has begun.
                let [look, action] = match step.sequence.filter(|_| made > 0) {
                    Some(sequence) => [
                        texts::learn_under_way(sequence.name()),
                        texts::learn_finish(sequence.name()),
                    ],
                    None => [step.look.clone(), step.action.clone()],
                };
                Some([task.find.clone(), look, action])
            }
            Course::Routine(routine) => {
                let name = routine.sequence.name();
                let (look, action) = match routine.made {
                    0 => (texts::learn_still_to_do(name.clone()), texts::learn_do(name)),
                    _ => (texts::learn_under_way(name.clone()), texts::learn_finish(name)),
                };
                let hold = routine.holding.first();
                let cube = self.plan.palette.draft(&self.cube);
                let hold = hold.map(|&next| texts::learn_turn(turning(next, &cube)));
                Some([texts::learn_own_way(), look, hold.unwrap_or(action)])
            }
            Course::Broken(_) | Course::Solved => None,
        }
    }
}
