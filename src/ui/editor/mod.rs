//! The net editor: painting, guided entry and live diagnosis. Its owner keeps the history.

mod draft;
mod guide;
mod keys;
#[cfg(test)]
mod tests;
mod view;

pub use draft::{Draft, Leads};
pub use view::{Cell, EditorView, NetFace, css, net};

use super::history::Way;
use puzzle::cube::{Color, Face, Paint, Size, Sticker};
use puzzle::diagnosis::{self, Problem, Repair, with_forced_stickers};
use puzzle::notation::{HUES, Legend};
use serde::Deserialize;
use std::cell::OnceCell;
use ts_rs::TS;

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

/// What follows from a draft.
#[derive(Clone, Debug, Default)]
struct Verdict {
    problems: Vec<Problem>,
    repairs: Vec<Repair>,
    /// The cube is unfinished, and already cannot be real.
    contradiction: Option<Problem>,
    /// The cube is unfinished, and can only be this one.
    completed: Option<Paint>,
}

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    verdict: OnceCell<Verdict>,
    brush: Option<Color>,
    cursor: Sticker,
    /// The stroke under way has changed something, and so has its place in the history.
    is_mid_stroke: bool,
    /// The face that guided entry was on before this one, which tells how to turn the cube.
    pub came_from: Option<Face>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            verdict: OnceCell::new(),
            brush: Some(Color(0)),
            cursor: Sticker::new(draft.guided.unwrap_or(Face::U), 0),
            is_mid_stroke: false,
            came_from: None,
            draft,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn paint(&self) -> &Paint {
        &self.draft.paint
    }

    pub fn legend(&self) -> &Legend {
        &self.draft.legend
    }

    pub fn size(&self) -> Size {
        self.draft.paint.size()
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
        let size = self.size();
        let sticker = |number| size.stickers().nth(number);
        match edit {
            Edit::Brush(index) => self.brush = Color::PALETTE.get(index).copied(),
            Edit::Paint(number) => {
                self.is_mid_stroke = false;
                self.update(Edit::Drag(number));
            }
            Edit::Drag(number) => {
                sticker(number).into_iter().for_each(|at| self.stroke(at, self.brush))
            }
            Edit::Cursor(number) => self.cursor = sticker(number).unwrap_or(self.cursor),
            Edit::Key(key) => drop(self.press(&key)),
            Edit::Undo | Edit::Redo => {}
            Edit::Blank if self.guided().is_some() => self.guide_afresh(),
            Edit::Blank => self.show(Draft::new(self.draft.centers(), self.legend().clone())),
            Edit::Solved => self.show(Draft::new(Paint::usual(size), self.legend().clone())),
            Edit::Fill => self.fill(),
            Edit::Compared => self.show(Draft { filled: Vec::new(), ..self.draft.clone() }),
            Edit::Hue(index) => self.change_hue(index),
            Edit::UsualColors => self.set_legend(self.legend().with_hues(Legend::default().hues())),
            Edit::Repair(index) => {
                if let Some(repair) = self.verdict().repairs.get(index) {
                    let legend = repair.legend.clone();
                    self.show(Draft { legend, ..self.draft.with_paint(repair.paint.skeleton()) });
                }
            }
            Edit::Guide => self.guide_on(),
            Edit::GuideBack => self.guide_back(),
            Edit::WholeNet => self.show(Draft { guided: None, ..self.draft.clone() }),
        }
    }

    /// Every change to the draft comes through here.
    pub fn show(&mut self, mut draft: Draft) {
        draft.checking &= draft.paint.cube().is_none();
        if draft == self.draft {
            return;
        }
        if draft.guided != self.draft.guided {
            self.came_from = self.draft.guided.filter(|_| draft.guided.is_some());
            self.cursor = draft.guided.map_or(self.cursor, |face| Sticker::new(face, 0));
        }
        if !draft.paint.size().has(self.cursor.place()) {
            self.cursor = Sticker::new(self.cursor.face(), 0);
        }
        (self.verdict, self.draft, self.is_mid_stroke) = (OnceCell::new(), draft, false);
    }

    pub fn set_paint(&mut self, paint: Paint) {
        self.show(self.draft.with_paint(paint));
    }

    /// Shows the problems from now until there are none. Returns whether the cube is real.
    pub fn check(&mut self) -> bool {
        self.show(Draft { checking: true, guided: None, ..self.draft.clone() });
        !self.draft.checking
    }

    fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| Verdict::of(&self.draft))
    }

    fn set_legend(&mut self, legend: Legend) {
        self.show(Draft { legend, leads: None, ..self.draft.clone() });
    }

    fn stroke(&mut self, at: Sticker, color: Option<Color>) {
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
        let Some(paint) = self.verdict().completed else { return };
        let is_filled =
            |at: &Sticker| self.paint()[*at].is_none() || self.draft.filled.contains(at);
        let filled: Vec<Sticker> = self.size().stickers().filter(is_filled).collect();
        // The user must see all that they are asked to compare.
        let guided = self.guided().filter(|&face| filled.iter().all(|at| at.face() == face));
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

impl Verdict {
    fn of(Draft { paint, legend, checking, leads, .. }: &Draft) -> Self {
        let (mut verdict, paint) = (Self::default(), &puzzle::geometry::Coloring::from(*paint));
        if *checking {
            verdict.problems.extend(leads.as_ref().and_then(|leads| leads.layout.clone()));
            verdict.problems.extend(diagnosis::problems(paint, legend));
            verdict.repairs = match leads {
                Some(leads) => leads.repairs.clone(),
                None => diagnosis::repairs(paint, legend),
            };
        } else if !paint.is_finished() {
            verdict.contradiction = diagnosis::contradiction(paint);
        }
        // More than half a cube is never forced, and finding that out is slow.
        let blanks = paint.values().filter(Option::is_none).count();
        if (1..=paint.puzzle().stickers().len() / 2).contains(&blanks) {
            verdict.completed = with_forced_stickers(paint).small().filter(Paint::is_finished);
        }
        verdict
    }
}
