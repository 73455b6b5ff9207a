//! Guided entry: one face at a time, and how to turn the cube from each to the next.

use super::{Draft, Editor};
use crate::cube::{Face, Size, Sticker};

/// Round the sides first, since each is one easy turn from the last.
pub(super) const ROUTE: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

impl Editor {
    pub(super) fn guide_step(&self) -> Option<usize> {
        ROUTE.iter().position(|&face| Some(face) == self.guided())
    }

    /// A real cube needs no more entering, so the user has come with another.
    pub(super) fn guide_on(&mut self) {
        let is_bare = *self.paint() == self.draft.centers();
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
        self.cursor = Sticker::new(ROUTE[0], 0);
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

    fn guide_to(&mut self, face: Face) {
        self.show(Draft { guided: Some(face), ..self.draft.clone() });
    }

    /// How to hold the cube for this face, as phrases that a host may translate.
    pub(super) fn holding(&self, face: Face) -> Vec<String> {
        let center = |face| {
            let color = self.paint()[Sticker::center(face)].filter(|_| self.size() == Size::Three);
            color.map(|color| self.legend().name(color))
        };
        let (front, top) = (center(face), center(face.right_and_below().1.opposite()));
        let is_begun =
            self.size().stickers().any(|s| s.face() != face && self.paint()[s].is_some());
        let action = match (self.came_from, face) {
            (Some(Face::F), Face::R) | (Some(Face::R), Face::B) | (Some(Face::B), Face::L) => {
                "Turn the whole cube to the left."
            }
            (Some(Face::R), Face::F) | (Some(Face::B), Face::R) | (Some(Face::L), Face::B) => {
                "Turn the whole cube to the right."
            }
            (Some(Face::U), Face::D) | (Some(Face::D), Face::U) => {
                "Tip the cube away from you twice."
            }
            (_, Face::U) => "Go back to the first face, then tip the top towards you.",
            (None, _) if front.is_some() && top.is_some() => "",
            (_, Face::F) if !is_begun => "Hold the cube with any face towards you.",
            (None, Face::F) => "Hold the cube so that this face is towards you, as it is shown.",
            (_, Face::F) => "Go back to the first face.",
            (_, Face::R) => "Go back to the first face, then turn the whole cube to the left.",
            (_, Face::B) => "Go back to the first face, then turn the whole cube left twice.",
            (_, Face::L) => "Go back to the first face, then turn the whole cube to the right.",
            (_, Face::D) => "Go back to the first face, then tip the bottom towards you.",
        };
        let mut phrases = vec![action];
        if let (Some(front), Some(top)) = (&front, &top) {
            phrases.extend([" Hold the ", front, " centre towards you, with ", top, " on top."]);
        }
        phrases.into_iter().map(String::from).collect()
    }
}
