//! The faces captured so far, where they seem to lie, and how to turn the cube to another.

use super::likeness::nearest_spin;
use crate::naming::layout::{self, InView, Layout, Step, turned};
use crate::naming::{Order, Readings, cheapest_color, hues};
use puzzle::Puzzle;
use puzzle::cube::{Face, Layers, Move, Rotation};
use puzzle::geometry::Coloring;
use sight::{Rgb, Sighting};

/// Faces with less of a gap between them are taken for the same one.
pub const ALIKE: f32 = 1.2;

/// Older steps are forgotten, since someone who wanders leaves many false ones.
const MOST_STEPS: usize = 10;

pub struct Shot {
    /// JavaScript's number for the picture, which it keeps in case there is a question.
    pub picture: u32,
    pub face: Sighting,
    /// The user says that it is not the face that it looks like.
    pub is_twin: bool,
}

#[derive(Default)]
pub struct Faces {
    shots: Vec<Shot>,
    layout: Option<Layout>,
    /// What the camera saw last.
    in_view: Option<InView>,
    steps: Vec<Step>,
}

fn whole(face: Face, quarters: i8) -> Move {
    Move::new(face, Layers::Whole, quarters)
}

impl Faces {
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.shots.first()?.face.size)
    }

    pub fn readings(&self) -> Readings {
        let colors = self.shots.iter().flat_map(|shot| shot.face.colors.clone()).collect();
        Readings { puzzle: self.puzzle().unwrap_or(Puzzle::THREE), colors }
    }

    pub fn order(&self) -> Order {
        Order::Any(self.steps.clone())
    }

    /// A face from the camera was turned to as asked, perhaps. A photograph's is anywhere.
    pub fn add(&mut self, shot: Shot, is_live: bool) {
        self.turn_to(is_live.then_some((self.shots.len(), Rotation::IDENTITY)));
        self.shots.push(shot);
        self.place();
    }

    fn turn_to(&mut self, next: Option<InView>) {
        if let (Some(from), Some(turn), Some(to)) = (self.in_view, self.next_turn(), next) {
            self.steps.push(Step { from, turn, to });
            self.steps.drain(..self.steps.len().saturating_sub(MOST_STEPS));
        }
        self.in_view = next;
    }

    pub fn remove(&mut self, index: usize) {
        self.shots.remove(index);
        self.steps.retain(|step| step.from.0.max(step.to.0) < index);
        self.in_view = None;
        self.place();
    }

    /// Which shot the camera is seeing again, if any.
    pub fn recognize(&mut self, colors: &[Rgb]) -> Option<usize> {
        let (puzzle, mut nearest) = (self.puzzle()?, (ALIKE, None));
        for (at, shot) in self.shots.iter().enumerate() {
            let (gap, spin) = nearest_spin(puzzle, &shot.face.colors, colors);
            // Of two that look alike, the one that was in view is likelier to be so still.
            let gap = if self.in_view.is_some_and(|seen| seen.0 == at) { gap - 0.3 } else { gap };
            if gap < nearest.0 {
                nearest = (gap, Some((at, spin)));
            }
        }
        let seen = nearest.1?;
        if self.in_view.is_some_and(|before| before.0 != seen.0) {
            // If the turn that was asked for has led here, the faces lie otherwise than was thought.
            self.turn_to(Some(seen));
            self.place();
        }
        self.in_view = Some(seen);
        Some(seen.0)
    }

    /// The later of two shots that are much alike. Asked only when the six make no cube.
    pub fn repeated(&self) -> Option<usize> {
        let (puzzle, mut nearest) = (self.puzzle()?, (1.5 * ALIKE, None));
        for (later, shot) in self.shots.iter().enumerate().filter(|(_, shot)| !shot.is_twin) {
            for earlier in &self.shots[..later] {
                let gap = nearest_spin(puzzle, &earlier.face.colors, &shot.face.colors).0;
                if gap < nearest.0 {
                    nearest = (gap, Some(later));
                }
            }
        }
        nearest.1
    }

    fn place(&mut self) {
        self.layout = self.puzzle().filter(|_| self.shots.len() < 6).map(|puzzle| {
            let costs = hues::rough_costs(&self.readings(), hues::usual());
            layout::likeliest(puzzle, &costs, &self.order())[0].1.0
        });
    }

    fn hold(&self) -> Option<Rotation> {
        self.layout?.hold(self.in_view?)
    }

    /// Round the sides, whichever way the user has been going, then the top, then the bottom.
    pub fn next_turn(&self) -> Option<Move> {
        let (hold, holds) = (self.hold()?, self.layout?.holds);
        let is_seen = |face| holds.iter().flatten().any(|hold| hold.carry(Face::F) == face);
        let turns = [(Face::U, 1), (Face::U, -1), (Face::R, -1), (Face::R, 1), (Face::R, 2)];
        let mut turns = turns.into_iter().map(|(face, quarters)| whole(face, quarters));
        turns.find(|&turn| !is_seen(turned(hold, turn).carry(Face::F)))
    }

    /// The cube as the camera last saw it, in roughly named colours.
    pub fn sketch(&self) -> Option<Coloring> {
        let costs = hues::rough_costs(&self.readings(), hues::usual());
        let paint = self.layout?.paint(&Vec::from_iter(costs.iter().map(cheapest_color)));
        Some(paint.rotated(self.hold().unwrap_or_default().inverse()))
    }
}
