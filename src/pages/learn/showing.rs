//! Which cube and moves the page's element has.

use super::address::Address;
use super::cubes::Palette;
use super::examples::{self, Example};
use super::practice::Hands;
use super::{Effect, LearnPage, cubes};
use puzzle::cube::{Facelets, Move, Size, spell, undoing};
use teach::Stage;

/// More moves than this are not worth watching go by.
const MOST_ANIMATED: usize = 12;

pub struct Playback {
    pub start: Facelets,
    pub moves: Vec<Move>,
    pub position: usize,
    pub is_playing: bool,
}

impl Playback {
    fn new(start: Facelets, moves: Vec<Move>, position: usize) -> Self {
        Self { start, moves, position, is_playing: false }
    }

    pub fn still(cube: Facelets) -> Self {
        Self::new(cube, Vec::new(), 0)
    }

    pub fn cube(&self) -> Facelets {
        self.start.after(&self.moves[..self.position])
    }
}

/// A cube with that stage done, and the next still to do.
pub fn goal(stage: Stage, size: Size, palette: Palette) -> Facelets {
    let mut later = examples::all(size, palette).iter().map(|at| (at.task().case.stage(), at));
    let next = later.find(|&(own, at)| own > stage && at.sequences().next().is_some());
    next.map_or(cubes::solved(size), |(own, example)| example.plan.cube_before(own))
}

impl LearnPage {
    /// The case that the lesson shows.
    pub(super) fn example(&self) -> Option<&'static Example> {
        let Address::Lesson(stage) = self.saved.address else { return None };
        examples::of_stage(stage, self.saved.size, self.palette()).nth(self.example?)
    }

    /// Loads what the part of the page in view begins with.
    pub(super) fn show(&mut self) {
        let size = self.saved.size;
        let playback = match (self.practice(), self.example(), self.saved.address) {
            (Some(practice), ..) => match &practice.hands {
                Hands::Scrambling { moves, made } => {
                    Playback::new(practice.start().after(&undoing(moves)), moves.clone(), *made)
                }
                _ => Playback::still(practice.now().cube),
            },
            (_, Some(example), _) => Playback::new(example.cube(), example.moves(), 0),
            (.., Address::Lesson(stage)) => Playback::still(goal(stage, size, self.palette())),
            _ => Playback::still(cubes::solved(size)),
        };
        self.load(playback, false);
    }

    /// Turns the cube on show.
    pub(super) fn make(&mut self, moves: Vec<Move>, animated: bool) {
        let (cube, count) = (self.playback.cube(), moves.len());
        if animated && count <= MOST_ANIMATED {
            self.load(Playback::new(cube, moves, count), true);
        } else {
            self.load(Playback::still(cube.after(&moves)), false);
        }
    }

    fn load(&mut self, playback: Playback, animated: bool) {
        let (stickers, alg) = (playback.start.to_string(), spell(&playback.moves));
        self.effects.push(Effect::Load { stickers, alg, position: playback.position, animated });
        self.playback = playback;
    }

    /// Whether the pupil steps through the element's moves: those of an example or a scramble.
    pub(super) fn is_watching(&self) -> bool {
        let is_scrambling = |hands: &Hands| matches!(hands, Hands::Scrambling { .. });
        self.example().is_some() || self.practice().is_some_and(|at| is_scrambling(&at.hands))
    }

    pub(super) fn follow_playback(&mut self, index: usize, is_playing: bool) {
        if self.is_watching() && index <= self.playback.moves.len() {
            (self.playback.position, self.playback.is_playing) = (index, is_playing);
            if let Some(Hands::Scrambling { made, .. }) =
                self.practice_mut().map(|at| &mut at.hands)
            {
                *made = index;
            }
        }
    }
}
