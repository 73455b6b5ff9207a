//! Practice at one stage: a cube, all that the pupil has done to it, and the hints given.

mod hint;
mod moment;
mod routine;

pub use hint::Hint;
pub use moment::{Course, Moment, Standing};

use super::cubes::{Palette, is_solved};
use puzzle::Text;
use puzzle::cube::{Facelets, Move, undoing};
use teach::Stage;

/// Which cube the pupil turns.
#[derive(Clone, Debug, PartialEq)]
pub enum Hands {
    Screen,
    AwaitingScramble,
    Scrambling {
        moves: Vec<Move>,
        made: usize,
    },
    /// The page cannot see it, and makes each step when told that it is done.
    Real,
}

pub struct Practice {
    pub stage: Stage,
    pub hands: Hands,
    pub hint: Option<Hint>,
    /// Never empty.
    history: Vec<Moment>,
}

impl Practice {
    pub fn new(stage: Stage, cube: Facelets, palette: Palette) -> Self {
        Self {
            stage,
            hands: Hands::Screen,
            hint: None,
            history: vec![Moment::first(cube, stage, palette)],
        }
    }

    pub fn start(&self) -> Facelets {
        self.history[0].cube
    }

    pub fn palette(&self) -> Palette {
        self.history[0].plan.palette
    }

    /// The words of every moment name colours, so all are judged again.
    pub fn recolor(&mut self, palette: Palette) {
        let mut again = Self::new(self.stage, self.start(), palette);
        self.acts().for_each(|moves| again.turn(moves.to_vec()));
        self.history = again.history;
    }

    pub fn now(&self) -> &Moment {
        &self.history[self.history.len() - 1]
    }

    /// What the pupil has done, an undo at a time.
    pub fn acts(&self) -> impl ExactSizeIterator<Item = &[Move]> {
        self.history[1..].iter().map(|moment| moment.moves.as_slice())
    }

    pub fn is_reached(&self) -> bool {
        self.now().standing == Standing::Reached
    }

    pub fn turn(&mut self, moves: Vec<Move>) {
        let sought = self.sought();
        self.history.push(self.now().after(moves, &self.history, self.stage));
        // The next piece is the pupil's to find. A real cube is only followed through the hints.
        if self.sought() != sought && self.hands == Hands::Screen {
            self.hint = None;
        }
    }

    fn sought(&self) -> Option<Text> {
        let Moment { plan, position, .. } = self.now();
        plan.place(*position).map(|place| place.task.find.clone())
    }

    pub fn give_hint(&mut self) {
        self.hint = Hint::after(self.hint).or(self.hint);
    }

    /// Makes the moves of the last hint, and returns them.
    pub fn follow_hint(&mut self) -> Vec<Move> {
        let moves = self.now().next_moves();
        if !moves.is_empty() {
            self.turn(moves.clone());
        }
        moves
    }

    pub fn finish(&mut self) {
        while !self.is_reached() && !self.follow_hint().is_empty() {}
    }

    /// Returns the moves that take the last act back.
    pub fn undo(&mut self) -> Vec<Move> {
        self.keep(self.history.len() - 1)
    }

    /// Returns to where the hints last led, by the moves that it returns.
    pub fn go_back(&mut self) -> Vec<Move> {
        let is_safe = |at: &Moment| matches!(at.course, Course::Planned(_) | Course::Solved);
        self.keep(self.history.iter().rposition(is_safe).unwrap_or_default() + 1)
    }

    fn keep(&mut self, count: usize) -> Vec<Move> {
        let dropped = self.history.drain(count.max(1)..);
        undoing(&dropped.flat_map(|moment| moment.moves).collect::<Vec<_>>())
    }

    pub fn restart(&mut self, hands: Hands) {
        *self = Self { hands, ..Self::new(self.stage, self.start(), self.palette()) };
    }

    /// Turns a solution of the first cube into its scramble. Any other moves are ignored.
    pub fn scramble_by(&mut self, solution: &[Move], made: usize) {
        if is_solved(&self.start().after(solution)) {
            let made = made.min(solution.len());
            self.restart(Hands::Scrambling { moves: undoing(solution), made });
        }
    }
}
