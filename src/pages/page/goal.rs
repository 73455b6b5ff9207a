//! A goal other than the solved cube: a pattern from the gallery, or one that the user paints.

use super::entry::{Entry, Standing};
use super::work::{Mode, Purpose};
use super::{Effect, Page};
use crate::texts;
use puzzle::cube::{Color, Face, Scheme};
use puzzle::geometry::{Coloring, Surface};
use puzzle::notation::read_moves_on;
use puzzle::{Puzzle, Text};
use serde::Deserialize;
use ts_rs::TS;
use ui::editor::{Draft, Editor};

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GoalMessage")]
pub enum Message {
    Pattern(usize),
    Paint,
    Keep,
    Cancel,
}

/// Its colours are named by the centres, since no turn moves those. An even cube's go by a corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub facelets: Surface<Face>,
    pub likeness: Likeness,
    pub name: Text,
}

/// How the finished cube will compare with the goal as it was painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likeness {
    Same,
    HeldAnotherWay,
    OtherColors,
}

/// Its name, and the moves that make it.
pub type Pattern<Moves = String> = (fn() -> Text, Moves);

const NO_PATTERN: Pattern<&str> = (texts::pattern_no_pattern, "");

/// A half turn of every other layer, on each axis. No turns make one of an even cube.
fn checkerboard(puzzle: Puzzle) -> String {
    if !puzzle.is_big() {
        return "R2 L2 U2 D2 F2 B2".into();
    }
    let turns = |face| (2..puzzle.width()).step_by(2).map(move |layer| format!("{layer}{face}2"));
    Vec::from_iter("RUF".chars().flat_map(turns)).join(" ")
}

/// Traditional ones. The first is no pattern at all.
pub fn patterns(puzzle: Puzzle) -> Vec<Pattern> {
    // These look the same with any number of layers between the outer ones.
    let of_any_width: [Pattern<&str>; 7] = [
        (texts::pattern_six_dots, "U D' R L' F B' U D'"),
        (texts::pattern_four_dots, "F2 B2 U D' R2 L2 U D'"),
        (texts::pattern_cube_in_a_cube, "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
        (texts::pattern_three_cubes, "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
        (texts::pattern_anaconda, "L U B' U' R L' B R' F B' D R D' F'"),
        (texts::pattern_stripes, "F U F R L2 B D' R D2 L D' B R2 L F U F"),
        (texts::pattern_superflip, "U R U2 R F2 L U2 R F' B' R2 D R' L U2 F2 D2 F R2 D"),
    ];
    let fixed = match puzzle.width() {
        2 => vec![
            NO_PATTERN,
            (texts::pattern_checks, "R2 F2 R2 U2"),
            (texts::pattern_pillars, "U R2 F2 R2"),
            (texts::pattern_cube_in_a_cube, "R F U' R2 U F' R U F2 R2"),
        ],
        _ => [&[NO_PATTERN], &of_any_width[..]].concat(),
    };
    let mut all = Vec::from_iter(fixed.into_iter().map(|(name, moves)| (name, moves.into())));
    if puzzle.has_middles() {
        all.insert(1, (texts::pattern_checkerboard, checkerboard(puzzle)));
    }
    all
}

fn made_by(moves: &str, puzzle: Puzzle) -> Surface<Face> {
    Surface::solved(puzzle).after(&read_moves_on(moves, Some(puzzle)).unwrap_or_default().moves)
}

impl Goal {
    pub fn new(facelets: Surface<Face>, likeness: Likeness) -> Option<Self> {
        let puzzle = facelets.puzzle();
        let known = patterns(puzzle).into_iter().find(|it| made_by(&it.1, puzzle) == facelets);
        let name = known.map_or_else(texts::pattern_own, |(name, _)| name());
        (facelets != Surface::solved(puzzle)).then_some(Self { facelets, likeness, name })
    }
}

/// The painted goal as `cube` can reach it: in its very colours, if some way of holding it allows.
fn reachable(painted: &Draft, cube: &Draft) -> Option<(Surface<Face>, Likeness)> {
    let hues = cube.legend.hues();
    let recolored = painted.paint.map(|color| {
        let hue = painted.legend.hues()[color?.index()];
        Color::PALETTE.into_iter().find(|own| hues[own.index()] == hue)
    });
    let scheme = Some(cube.paint.likeliest_scheme());
    let (paint, likeness) = match recolored.holds().find(|held| held.scheme() == scheme) {
        Some(held) if held == recolored => (held, Likeness::Same),
        Some(held) => (held, Likeness::HeldAnotherWay),
        None => (painted.paint.clone(), Likeness::OtherColors),
    };
    Some((paint.cube()?, likeness))
}

impl Page {
    pub(super) fn on_goal(&mut self, message: Message) {
        let is_painting = self.work.purpose() == Some(Purpose::Goal);
        match message {
            Message::Pattern(index) => {
                self.work.close_aside();
                if let Some((_, moves)) = patterns(self.work.puzzle()).get(index) {
                    self.aim_at(made_by(moves, self.work.puzzle()), Likeness::Same);
                }
            }
            Message::Paint if !is_painting => {
                self.work.close_aside();
                self.work.mode = Mode::Aside(Purpose::Goal, Box::new(Entry::new(self.canvas())));
                self.effects.extend([Effect::Reveal { id: "top" }, Effect::Focus { id: "goal" }]);
            }
            Message::Keep if is_painting => drop(self.read_pending_text() && self.keep_goal()),
            Message::Cancel if is_painting => self.work.close_aside(),
            _ => {}
        }
        if is_painting && self.work.purpose().is_none() {
            self.effects.push(Effect::Focus { id: "solve" });
        }
    }

    /// The present goal, in the cube's colours.
    fn canvas(&self) -> Draft {
        let scheme = self.work.on_show().scheme().unwrap_or(Scheme::USUAL);
        Draft::new(Coloring::of(&self.work.end(), scheme), self.work.entry.draft.legend.clone())
    }

    /// The way to a new goal starts from the cube on show.
    fn aim_at(&mut self, facelets: Surface<Face>, likeness: Likeness) {
        self.work.start_from(self.work.on_show());
        (self.work.goal, self.work.mode) = (Goal::new(facelets, likeness), Mode::Watch);
    }

    /// For Solve. Unread text must not replace what was painted, so then it is the cube's.
    pub(super) fn finish_goal(&mut self) -> bool {
        let entry = self.work.open_entry();
        if !entry.is_pending() || entry.draft.paint == self.canvas().paint {
            return self.read_pending_text() && self.keep_goal();
        }
        let (text, standing) = (entry.text().to_string(), entry.standing());
        let is_kept = self.keep_goal();
        if is_kept {
            let is_cut = standing == Standing::TooLarge;
            self.work.entry.write(&text, if is_cut { standing } else { Standing::Typed });
        }
        is_kept
    }

    /// Returns false if the goal being painted is not a real cube of the right size.
    fn keep_goal(&mut self) -> bool {
        if self.work.purpose() != Some(Purpose::Goal) {
            return true;
        }
        if !self.edit(Editor::check) {
            self.reveal_problems();
            return false;
        }
        let (painted, cube) =
            (self.work.net(), self.work.entry.draft.with_paint(self.work.on_show()));
        let goal = (painted.puzzle() == self.work.puzzle()).then(|| reachable(&painted, &cube));
        let Some((facelets, likeness)) = goal.flatten() else {
            self.alert = Some(texts::goal_other_size());
            return false;
        };
        self.aim_at(facelets, likeness);
        true
    }
}
