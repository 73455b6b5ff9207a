//! Guided entry: one face at a time, and how to turn the cube from each to the next.

use super::{Draft, Editor};
use crate::texts;
use puzzle::Text;
use puzzle::cube::Face;

/// Round the sides first, since each is one easy turn from the last.
pub(super) const ROUTE: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

impl Editor {
    pub(super) fn guide_step(&self) -> Option<usize> {
        ROUTE.iter().position(|&face| Some(face) == self.guided())
    }

    /// A real cube needs no more entering, so the user has come with another.
    pub(super) fn guide_on(&mut self) {
        let is_bare = *self.paint() == self.draft.middles();
        match self.guide_step() {
            None if is_bare || self.paint().cube().is_some() => self.guide_afresh(),
            None => self.go_over(),
            Some(step) if step + 1 < ROUTE.len() => self.guide_to(ROUTE[step + 1]),
            Some(_) => drop(self.check()),
        }
    }

    /// The centres are blank too, since only the user knows their cube's scheme.
    pub(super) fn guide_afresh(&mut self) {
        let blank = Draft::new(self.paint().map(|_| None), self.legend().clone());
        self.show(Draft { guided: Some(ROUTE[0]), ..blank });
        self.cursor = self.first_of(ROUTE[0]);
    }

    /// Goes face by face over the stickers that are there.
    pub fn go_over(&mut self) {
        self.guide_to(ROUTE[0]);
    }

    pub(super) fn guide_back(&mut self) {
        if let Some(step) = self.guide_step() {
            self.guide_to(ROUTE[step.saturating_sub(1)]);
        }
    }

    pub(super) fn guide_to(&mut self, face: Face) {
        self.show(Draft { guided: Some(face), ..self.draft.clone() });
    }

    /// How to hold the cube for this face, and a hint until the centres can say which face is meant.
    pub(super) fn holding(&self, face: Face) -> (Text, Option<Text>) {
        let puzzle = self.puzzle();
        let center = |face| self.paint().middle(face).map(|color| self.legend().name(color));
        let (front, top) = (center(face), center(face.right_and_below().1.opposite()));
        let is_begun =
            puzzle.stickers().any(|at| puzzle.face(at) != face && self.paint()[at].is_some());
        let action = match (self.came_from, face) {
            (Some(Face::F), Face::R) | (Some(Face::R), Face::B) | (Some(Face::B), Face::L) => {
                texts::guide_turn_left()
            }
            (Some(Face::R), Face::F) | (Some(Face::B), Face::R) | (Some(Face::L), Face::B) => {
                texts::guide_turn_right()
            }
            (Some(Face::U), Face::D) | (Some(Face::D), Face::U) => texts::guide_tip_twice(),
            (_, Face::U) => texts::guide_first_then_top(),
            (None, _) if front.is_some() && top.is_some() => Text::default(),
            (_, Face::F) if !is_begun => texts::guide_hold_any(),
            (None, Face::F) => texts::guide_hold_as_shown(),
            (_, Face::F) => texts::guide_first_face(),
            (_, Face::R) => texts::guide_first_then_left(),
            (_, Face::B) => texts::guide_first_then_left_twice(),
            (_, Face::L) => texts::guide_first_then_right(),
            (_, Face::D) => texts::guide_first_then_bottom(),
        };
        match front.zip(top) {
            Some((front, top)) => (action.then(texts::guide_hold(front, top)), None),
            None if face == ROUTE[0] => (action, Some(texts::guide_paint_first())),
            None => (action, Some(texts::guide_paint_next())),
        }
    }
}
