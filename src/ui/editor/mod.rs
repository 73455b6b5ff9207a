//! The net editor: painting, guided entry and live diagnosis. Its owner keeps the history.

mod draft;
mod guide;
mod in_order;
mod keys;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

pub use draft::{Draft, Leads, WIDEST_PAINTED};
pub use view::{EditorView, css};

use super::history::Way;
use puzzle::Puzzle;
use puzzle::cube::{Color, Face};
use puzzle::diagnosis::Problem;
use puzzle::geometry::Coloring;
use puzzle::notation::{HUES, Legend};
use serde::Deserialize;
use std::cell::OnceCell;
use ts_rs::TS;
use verdict::Verdict;

/// Stickers are numbered as `data-sticker` numbers them.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// A colour of the palette, or anything beyond it for the eraser.
    Brush(usize),
    /// Starts a stroke, which is undone as one.
    Paint(usize),
    Drag(usize),
    Cursor(usize),
    /// Shows a face of a big cube's net large. They are numbered in the order URFDLB.
    Face(usize),
    /// While this is on, choosing a colour paints a big cube's next sticker.
    InOrder(bool),
    Key(String),
    Undo,
    Redo,
    Blank,
    Solved,
    /// Fills in the stickers that the others leave no doubt about.
    Fill,
    /// The user has compared those with the real cube.
    Compared,
    /// Gives the brush's place in the palette another hue.
    Hue(usize),
    UsualColors,
    Repair(usize),
    /// Starts guided entry, or moves it on.
    Guide,
    GuideBack,
    WholeNet,
}

impl Edit {
    /// Undo and redo are for the editor's owner, who has more to restore than the stickers.
    pub fn way(&self) -> Option<Way> {
        match self {
            Self::Undo => Some(Way::Undo),
            Self::Redo => Some(Way::Redo),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    verdict: OnceCell<Verdict>,
    brush: Option<Color>,
    cursor: usize,
    in_order: bool,
    /// The stroke under way has changed something, and so has its place in the history.
    is_mid_stroke: bool,
    /// The face that guided entry was on before this one, which tells how to turn the cube.
    pub came_from: Option<Face>,
}

impl Editor {
    pub fn new(mut draft: Draft) -> Self {
        draft.guided = draft.guided.filter(|_| draft.is_paintable());
        Self {
            verdict: OnceCell::new(),
            brush: Some(Color(0)),
            cursor: draft.puzzle().sticker(draft.guided.unwrap_or(Face::U), 0, 0),
            in_order: false,
            is_mid_stroke: false,
            came_from: None,
            draft,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn paint(&self) -> &Coloring {
        &self.draft.paint
    }

    pub fn legend(&self) -> &Legend {
        &self.draft.legend
    }

    pub fn puzzle(&self) -> Puzzle {
        self.draft.puzzle()
    }

    pub fn guided(&self) -> Option<Face> {
        self.draft.guided
    }

    pub fn problems(&self) -> &[Problem] {
        &self.verdict().problems
    }

    /// Whether `edit` belongs to the step of the history that the last one began.
    pub fn continues(&self, edit: &Edit) -> bool {
        self.is_mid_stroke && matches!(edit, Edit::Drag(_))
    }

    pub fn update(&mut self, edit: Edit) {
        let puzzle = self.puzzle();
        let sticker = |number| puzzle.stickers().nth(number);
        match edit {
            Edit::Paint(_) | Edit::Drag(_) | Edit::Blank | Edit::Guide
                if !self.draft.is_paintable() => {}
            Edit::Brush(index) if self.is_in_order() => {
                self.tap(Color::PALETTE.get(index).copied())
            }
            Edit::Paint(number) | Edit::Drag(number) if self.is_in_order() => {
                self.update(Edit::Cursor(number))
            }
            Edit::Brush(index) => self.brush = Color::PALETTE.get(index).copied(),
            Edit::Paint(number) => {
                self.is_mid_stroke = false;
                self.update(Edit::Drag(number));
            }
            Edit::Drag(number) => {
                sticker(number).into_iter().for_each(|at| self.stroke(at, self.brush))
            }
            Edit::Cursor(number) => self.cursor = sticker(number).unwrap_or(self.cursor),
            Edit::Face(index) => match Face::ALL.get(index) {
                Some(&face) if self.guided().is_some() => self.guide_to(face),
                Some(&face) => self.cursor = self.first_of(face),
                None => {}
            },
            Edit::InOrder(is_on) => self.set_in_order(is_on),
            Edit::Key(key) => drop(self.press(&key)),
            Edit::Undo | Edit::Redo => {}
            Edit::Blank if self.guided().is_some() => self.guide_afresh(),
            Edit::Blank => self.show(Draft::new(self.draft.middles(), self.legend().clone())),
            Edit::Solved => self.show(Draft::new(Coloring::usual(puzzle), self.legend().clone())),
            Edit::Fill => self.fill(),
            Edit::Compared => self.show(Draft { filled: Vec::new(), ..self.draft.clone() }),
            Edit::Hue(index) => self.change_hue(index),
            Edit::UsualColors => self.set_legend(self.legend().with_hues(Legend::default().hues())),
            Edit::Repair(index) => {
                if let Some(repair) = self.verdict().repairs.get(index) {
                    let legend = repair.legend.clone();
                    self.show(Draft { legend, ..self.draft.with_paint(repair.paint.clone()) });
                }
            }
            Edit::Guide => self.guide_on(),
            Edit::GuideBack => self.guide_back(),
            Edit::WholeNet => self.show(Draft { guided: None, ..self.draft.clone() }),
        }
    }

    /// Every change to the draft comes through here.
    pub fn show(&mut self, mut draft: Draft) {
        draft.checking = draft.checking && draft.paint.cube().is_none();
        draft.guided = draft.guided.filter(|_| draft.is_paintable());
        if draft == self.draft {
            return;
        }
        let first_of = |face| draft.puzzle().sticker(face, 0, 0);
        if draft.puzzle() != self.puzzle() {
            self.cursor = first_of(self.puzzle().face(self.cursor));
        }
        if draft.guided != self.draft.guided {
            self.came_from = self.draft.guided.filter(|_| draft.guided.is_some());
            self.cursor = draft.guided.map_or(self.cursor, first_of);
        }
        (self.verdict, self.draft, self.is_mid_stroke) = (OnceCell::new(), draft, false);
    }

    pub fn set_paint(&mut self, paint: impl Into<Coloring>) {
        self.show(self.draft.with_paint(paint));
    }

    /// Shows the problems from now until there are none. Returns whether the cube is real.
    pub fn check(&mut self) -> bool {
        self.show(Draft { checking: true, guided: None, ..self.draft.clone() });
        // Only one face of a big cube may be on show.
        if self.draft.checking && self.puzzle().is_big() {
            let suspects = self.problems().iter().map(|problem| &problem.stickers);
            let fewest = suspects.filter(|it| !it.is_empty()).min_by_key(|it| it.len());
            self.cursor = fewest.map_or(self.cursor, |stickers| stickers[0]);
        }
        !self.draft.checking
    }

    fn first_of(&self, face: Face) -> usize {
        self.puzzle().sticker(face, 0, 0)
    }

    fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| Verdict::of(&self.draft))
    }

    fn set_legend(&mut self, legend: Legend) {
        self.show(Draft { legend, leads: None, ..self.draft.clone() });
    }

    fn stroke(&mut self, at: usize, color: Option<Color>) {
        self.cursor = at;
        let mut draft = self.draft.clone();
        draft.leads.take_if(|_| draft.paint[at] != color);
        draft.paint[at] = color;
        draft.filled.retain(|&filled| filled != at);
        // Colouring the last sticker by hand means that the user is done.
        draft.checking |=
            draft.paint.is_finished() && !self.paint().is_finished() && draft.guided.is_none();
        let has_painted = self.is_mid_stroke || draft.paint != self.draft.paint;
        self.show(draft);
        self.is_mid_stroke = has_painted;
    }

    fn fill(&mut self) {
        let Some(paint) = self.verdict().completed.clone() else { return };
        let puzzle = self.puzzle();
        let is_filled = |at: &usize| self.paint()[*at].is_none() || self.draft.filled.contains(at);
        let filled: Vec<usize> = puzzle.stickers().filter(is_filled).collect();
        // The user must see all that they are asked to compare.
        let guided = self.guided().filter(|&face| filled.iter().all(|&at| puzzle.face(at) == face));
        if puzzle.is_big() {
            self.cursor = filled[0];
        }
        self.show(Draft { filled, guided, ..self.draft.with_paint(paint) });
    }

    /// A hue that is already in the palette changes places, so the six stay different.
    fn change_hue(&mut self, index: usize) {
        let (Some(brush), Some(hue)) = (self.brush, HUES.get(index)) else { return };
        let mut hues = self.legend().hues();
        match hues.iter().position(|&used| used == hue) {
            Some(other) => hues.swap(other, brush.index()),
            None => hues[brush.index()] = hue,
        }
        self.set_legend(self.legend().with_hues(hues));
    }
}
