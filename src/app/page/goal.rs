//! A goal other than the solved cube: a pattern from the gallery, or one that the user paints.

use super::{Effect, Page};
use crate::app::editor::Editor;
use crate::cube::{Facelets, Scheme, Size, Turn};

/// Traditional patterns, by the moves that make them. The first is no pattern at all.
pub fn patterns(size: Size) -> &'static [(&'static str, &'static str)] {
    match size {
        Size::Three => &[
            ("No pattern", ""),
            ("Checkerboard", "R2 L2 U2 D2 F2 B2"),
            ("Six dots", "U D' R L' F B' U D'"),
            ("Four dots", "F2 B2 U D' R2 L2 U D'"),
            ("Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
            ("Three cubes", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
            ("Anaconda", "L U B' U' R L' B R' F B' D R D' F'"),
            ("Stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"),
            ("Superflip", "U R U2 R F2 L U2 R F' B' R2 D R' L U2 F2 D2 F R2 D"),
        ],
        Size::Two => &[
            ("No pattern", ""),
            ("Checks", "R2 F2 R2 U2"),
            ("Pillars", "U R2 F2 R2"),
            ("Cube in a cube", "R F U' R2 U F' R U F2 R2"),
        ],
    }
}

fn made_by(moves: &str, size: Size) -> Facelets {
    Facelets::solved(size).after(&Turn::sequence(moves).unwrap_or_default())
}

impl Page {
    fn set_goal(&mut self, goal: Facelets) {
        self.forget_routes();
        self.goal = (goal != Facelets::solved(goal.size())).then_some(goal);
        self.goal_editor = None;
    }

    pub(super) fn choose_pattern(&mut self, index: usize) {
        let size = self.editor.size();
        if let Some((_, moves)) = patterns(size).get(index) {
            self.set_goal(made_by(moves, size));
        }
    }

    pub(super) fn goal_name(&self) -> Option<&'static str> {
        let goal = self.goal?;
        let known =
            patterns(goal.size()).iter().find(|(_, moves)| made_by(moves, goal.size()) == goal);
        Some(known.map_or("Your own pattern", |(name, _)| name))
    }

    pub(super) fn paint_goal(&mut self) {
        self.forget_routes();
        let goal = self.goal.unwrap_or(Facelets::solved(self.editor.size()));
        let scheme = self.editor.paint().scheme().unwrap_or(Scheme::USUAL);
        self.goal_editor = Some(Editor::new(scheme.paint(&goal), self.editor.legend().clone()));
        self.effects.push(Effect::Reveal { id: "top" });
    }

    /// Returns false if a goal is being painted and is not a real cube of the right size.
    pub(super) fn keep_goal(&mut self) -> bool {
        let Some(editor) = &mut self.goal_editor else { return true };
        editor.check();
        match editor.paint().cube().map(|cube| cube.facelets(editor.size())) {
            Some(goal) if goal.size() == self.editor.size() => self.set_goal(goal),
            Some(_) => self.alert = Some("The goal must be the same size as the cube.".into()),
            None => self.effects.push(Effect::Reveal { id: "diagnosis" }),
        }
        self.goal_editor.is_none()
    }

    /// Gives up painting, or else the goal itself.
    pub(super) fn drop_goal(&mut self) {
        if self.goal_editor.take().is_none() {
            self.choose_pattern(0);
        }
    }
}
