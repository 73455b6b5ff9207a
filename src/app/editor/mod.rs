//! The net editor: painting, guided entry, undo, and live diagnosis.

mod guide;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

pub use view::{Cell, EditorView, NetFace, css, net};

use crate::cube::{Color, Face, Move, Paint, Size, Sticker};
use crate::diagnosis::{self, Problem, Repair, with_forced_stickers};
use crate::notation::{HUES, Legend};
use serde::Deserialize;

const LONGEST_HISTORY: usize = 500;

/// Stickers are numbered as `data-sticker` numbers them.
#[derive(Clone, Debug, Deserialize)]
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
    /// Gives the brush's place in the palette another hue.
    Hue(usize),
    UsualColors,
    Repair(usize),
    /// Starts guided entry, or moves it on.
    Guide,
    GuideBack,
    WholeNet,
}

/// What undo restores.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub paint: Paint,
    pub legend: Legend,
}

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The draft with its forced stickers filled in.
    shown: Paint,
    brush: Option<Color>,
    cursor: Sticker,
    /// The stroke under way has changed something, and so has its place in the history.
    stroke_recorded: bool,
    guided: Option<Face>,
    /// Half-painted cubes are always wrong, so problems wait until the user seems to be done.
    checking: bool,
    problems: Vec<Problem>,
    repairs: Vec<Repair>,
}

impl Editor {
    pub fn new(paint: Paint, legend: Legend) -> Self {
        Self {
            draft: Draft { paint, legend },
            undo: Vec::new(),
            redo: Vec::new(),
            shown: with_forced_stickers(&paint),
            brush: Some(Color(0)),
            cursor: Sticker::new(Face::U, 0),
            stroke_recorded: false,
            guided: None,
            checking: false,
            problems: Vec::new(),
            repairs: Vec::new(),
        }
    }

    /// Gives the editor a history to undo, oldest first.
    pub fn with_past(mut self, past: impl Iterator<Item = Paint>) -> Self {
        let draft = |paint| Draft { paint, legend: self.draft.legend.clone() };
        self.undo = past.take(LONGEST_HISTORY).map(draft).collect();
        self
    }

    /// The last steps of the history, oldest first.
    pub fn past(&self, most: usize) -> impl Iterator<Item = &Paint> {
        self.undo[self.undo.len().saturating_sub(most)..].iter().map(|draft| &draft.paint)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn paint(&self) -> &Paint {
        &self.shown
    }

    pub fn legend(&self) -> &Legend {
        &self.draft.legend
    }

    pub fn size(&self) -> Size {
        self.shown.size()
    }

    pub fn guided(&self) -> Option<Face> {
        self.guided
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn update(&mut self, edit: Edit) {
        let size = self.size();
        let sticker = |number| size.stickers().nth(number);
        match edit {
            Edit::Brush(index) => self.brush = Color::PALETTE.get(index).copied(),
            Edit::Paint(number) => {
                self.stroke_recorded = false;
                self.update(Edit::Drag(number));
            }
            Edit::Drag(number) => {
                sticker(number).into_iter().for_each(|at| self.stroke(at, self.brush))
            }
            Edit::Cursor(number) => self.cursor = sticker(number).unwrap_or(self.cursor),
            Edit::Key(key) => drop(self.press(&key)),
            Edit::Undo => self.travel(|editor| (&mut editor.undo, &mut editor.redo)),
            Edit::Redo => self.travel(|editor| (&mut editor.redo, &mut editor.undo)),
            Edit::Blank => self.restart(self.draft.paint_blank()),
            Edit::Solved => self.restart(Paint::usual(size)),
            Edit::Hue(index) => self.change_hue(index),
            Edit::UsualColors => {
                self.replace(self.draft.paint, self.legend().with_hues(Legend::default().hues()))
            }
            Edit::Repair(index) => self
                .repairs
                .get(index)
                .map(|repair| repair.paint)
                .into_iter()
                .for_each(|paint| self.set(paint)),
            Edit::Guide => self.guide_on(),
            Edit::GuideBack => self.guide_back(),
            Edit::WholeNet => self.guided = None,
        }
    }

    pub fn set(&mut self, paint: Paint) {
        self.replace(paint, self.legend().clone());
    }

    /// Starts on another cube, with no complaints about it yet.
    pub fn restart(&mut self, paint: Paint) {
        self.checking = false;
        self.set(paint);
    }

    /// One step of the history.
    pub fn replace(&mut self, paint: Paint, legend: Legend) {
        let draft = Draft { paint, legend };
        if draft != self.draft {
            if self.undo.len() == LONGEST_HISTORY {
                self.undo.remove(0);
            }
            self.undo.push(std::mem::replace(&mut self.draft, draft));
            self.redo.clear();
        }
        self.stroke_recorded = false;
        self.refresh();
    }

    pub fn turn(&mut self, moves: &[Move]) {
        self.set(self.draft.paint.after(moves));
    }

    /// Shows the problems from now until there are none. Returns whether the cube is real.
    pub fn check(&mut self) -> bool {
        self.checking = true;
        self.guided = None;
        self.refresh();
        !self.checking
    }

    fn stroke(&mut self, at: Sticker, color: Option<Color>) {
        self.cursor = at;
        if self.draft.paint[at] == color {
            return;
        }
        let mut paint = self.draft.paint;
        paint[at] = color;
        // Colouring the last sticker by hand means that the user is done.
        self.checking |=
            paint.is_finished() && !self.draft.paint.is_finished() && self.guided.is_none();
        if self.stroke_recorded {
            self.draft.paint = paint;
            self.refresh();
        } else {
            self.set(paint);
        }
        self.stroke_recorded = true;
    }

    fn travel(&mut self, stacks: fn(&mut Self) -> (&mut Vec<Draft>, &mut Vec<Draft>)) {
        if let Some(draft) = stacks(self).0.pop() {
            let left = std::mem::replace(&mut self.draft, draft);
            stacks(self).1.push(left);
            self.refresh();
        }
    }

    /// A hue that is already in the palette changes places, so the six stay different.
    fn change_hue(&mut self, index: usize) {
        let (Some(brush), Some(hue)) = (self.brush, HUES.get(index)) else { return };
        let mut hues = self.legend().hues();
        match hues.iter().position(|&used| used == hue) {
            Some(other) => hues.swap(other, brush.index()),
            None => hues[brush.index()] = hue,
        }
        self.replace(self.draft.paint, self.legend().with_hues(hues));
    }

    fn refresh(&mut self) {
        self.shown = with_forced_stickers(&self.draft.paint);
        if !self.size().has(self.cursor.place()) {
            self.cursor = Sticker::new(self.cursor.face(), 0);
        }
        self.checking &= self.shown.cube().is_none();
        (self.problems, self.repairs) = Default::default();
        if self.checking {
            self.problems = diagnosis::problems(&self.shown, self.legend());
            self.repairs = diagnosis::repairs(&self.shown, self.legend());
        }
        // A twist, flip or swap fits many repairs equally well, and a list of guesses would mislead.
        let is_unlocated = |problem: &Problem| problem.breaks_a_law() && problem.stickers.len() > 6;
        if self.problems.iter().any(is_unlocated) {
            self.repairs.retain(|repair| repair.is_of_whole_faces);
        }
    }
}

impl Draft {
    /// The centres stay, since they are how the user knows which way to hold the cube.
    fn paint_blank(&self) -> Paint {
        let scheme = self.paint.scheme().unwrap_or(crate::cube::Scheme::USUAL);
        Paint::from_fn(self.paint.size(), |sticker| {
            sticker.place().is_center().then(|| scheme.color(sticker.face()))
        })
    }
}
