//! What the 3D cube should point out at each move of a lesson.

use crate::{Lesson, Sequence, Stage, Task};
use puzzle::cube::{Cubelet, Face, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The pieces that keep their colours, named as in the cube that the lesson began with.
    pub lit: Vec<Cubelet>,
    /// Where the pieces in question are, and their homes, as the cube is held by then.
    pub outlined: Vec<Cubelet>,
    /// The work is on the left, so that is the side to show.
    pub is_left: bool,
}

impl Lesson {
    /// When so many moves have been made, and some are left.
    pub fn picture(&self, mut made: usize) -> Option<Picture> {
        for task in &self.tasks {
            let moves: Vec<Move> = task.moves().collect();
            match made.checked_sub(moves.len()) {
                Some(later) => made = later,
                None => return Some(task.picture(&moves[..made])),
            }
        }
        None
    }
}

impl Task {
    fn picture(&self, made: &[Move]) -> Picture {
        let (stage, before, now) = (self.case.stage(), &self.before, self.before.after(made));
        let is_lit = |&piece: &Cubelet| {
            piece.is_center()
                || stage == Stage::Hold
                || self.pieces.contains(&piece)
                || match self.stage_of(piece) {
                    Stage::LastCross | Stage::LastCornersPlaced => self.stage_of(piece) <= stage,
                    own => own < stage || (own == stage && before.is_solved(piece)),
                }
        };
        let places = self.pieces.iter().map(|&piece| now.place(piece));
        let has_home = (Stage::Cross..=Stage::SecondLayer).contains(&stage);
        let homes = self.pieces.iter().filter(|_| has_home).map(|&piece| now.home(piece));
        let mut outlined: Vec<Cubelet> = places.chain(homes).collect();
        outlined.sort();
        outlined.dedup();
        Picture {
            lit: before.size.cubelets().filter(is_lit).collect(),
            outlined,
            is_left: self.is_left(made.len()),
        }
    }

    /// The first stage that cares about a piece.
    fn stage_of(&self, piece: Cubelet) -> Stage {
        match (piece.is_on(self.before.first), piece.is_on(self.before.last()), piece.is_edge()) {
            (true, _, true) => Stage::Cross,
            (true, _, false) => Stage::FirstLayer,
            (_, true, true) => Stage::LastCross,
            (_, true, false) => Stage::LastCornersPlaced,
            _ => Stage::SecondLayer,
        }
    }

    /// Decided for a whole step, so that the view keeps still through a sequence.
    fn is_left(&self, made: usize) -> bool {
        let (mut cube, mut end) = (self.before, 0);
        for step in &self.steps {
            end += step.moves.len();
            if made < end {
                let is_on = |side| self.pieces.iter().any(|&piece| cube.place(piece).is_on(side));
                return match step.sequence {
                    Some(sequence) => sequence == Sequence::LeftHand,
                    None => is_on(Face::L) && !is_on(Face::R),
                };
            }
            cube = cube.after(&step.moves);
        }
        false
    }
}
