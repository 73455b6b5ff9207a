//! The messages of a practice.

use super::address::Address;
use super::practice::{Hands, Practice};
use super::saved::moves_in;
use super::{Effect, LearnPage, Message, cubes};
use puzzle::cube::Move;
use teach::Stage;

impl LearnPage {
    /// The practice, while it is in view.
    pub(super) fn practice(&self) -> Option<&Practice> {
        self.saved.practice.as_ref().filter(|at| self.saved.address == Address::Practice(at.stage))
    }

    pub(super) fn practice_mut(&mut self) -> Option<&mut Practice> {
        self.saved.practice.as_mut().filter(|at| self.saved.address == Address::Practice(at.stage))
    }

    /// An unfinished practice waits while the pupil looks at the lesson again.
    pub(super) fn take_up(&mut self, stage: Stage) {
        let is_in_view = self.practice().is_some();
        let is_kept = self.saved.practice.as_ref().is_some_and(|practice| {
            (practice.stage, practice.start().size()) == (stage, self.saved.size)
                && (is_in_view || !practice.is_reached())
        });
        if !is_kept {
            let cube = cubes::fresh(stage, self.saved.size, &mut self.rng);
            self.saved.practice = Some(Practice::new(stage, cube, self.setting));
        }
    }

    /// Only a cube on the screen follows the setting.
    pub(super) fn recolor_practice(&mut self) {
        let is_behind =
            |at: &&mut Practice| at.hands == Hands::Screen && at.palette() != self.setting;
        if let Some(practice) = self.saved.practice.as_mut().filter(is_behind) {
            practice.recolor(self.setting);
        }
    }

    pub(super) fn turn_practice_cube(&mut self, moves: Vec<Move>, animated: bool) {
        if let Some(practice) = self.practice_mut().filter(|at| at.hands == Hands::Screen) {
            practice.turn(moves.clone());
            self.make(moves, animated);
            self.note_goal();
        }
    }

    pub(super) fn practise(&mut self, message: Message) {
        let Some(practice) = self.practice_mut() else { return };
        let stage = practice.stage;
        match (message, &practice.hands) {
            (Message::Hint, _) => practice.give_hint(),
            (Message::FollowHint, Hands::Screen | Hands::Real) => {
                let moves = practice.follow_hint();
                self.make(moves, true);
                self.note_goal();
            }
            (Message::Undo, Hands::Screen | Hands::Real) => {
                let moves = practice.undo();
                self.make(moves, true);
            }
            (Message::GoBack, Hands::Screen) => {
                let moves = practice.go_back();
                self.make(moves, true);
            }
            (Message::Finished, Hands::Real) => {
                practice.finish();
                self.show();
                self.note_goal();
            }
            (Message::Restart, _) => {
                practice.restart(Hands::Screen);
                self.show();
            }
            (Message::NewCube, _) => {
                self.saved.practice = None;
                self.visit(Address::Practice(stage));
            }
            (Message::UseRealCube, _) => {
                practice.restart(Hands::AwaitingScramble);
                let stickers = practice.start().to_string();
                self.effects.push(Effect::Solve { stickers });
                self.failure = None;
                self.show();
            }
            (Message::Solution(text), Hands::AwaitingScramble) => {
                practice.scramble_by(&moves_in(&text).unwrap_or_default(), 0);
                self.show();
            }
            (Message::NoSolution(reason), Hands::AwaitingScramble) => {
                practice.hands = Hands::Screen;
                self.failure = Some(reason.into());
            }
            (Message::Scrambled, Hands::Scrambling { .. }) => {
                practice.hands = Hands::Real;
                self.show();
            }
            _ => {}
        }
    }

    fn note_goal(&mut self) {
        if let Some(stage) = self.practice().filter(|at| at.is_reached()).map(|at| at.stage) {
            self.mark_done(self.saved.size, stage);
        }
    }
}
