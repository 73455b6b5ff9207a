//! The user's work, as one value: what undo restores, saving writes and a link replaces.
//!
//! It tells the cube *on show* from the cube *in the user's hands*. Watching moves the first, and
//! only following moves the second.

use super::big;
use super::entry::Entry;
use super::goal::Goal;
use super::holding::is_unbegun;
use super::solutions::{Method, Solution, Solutions, is_explained};
use crate::proof::{ALL_FACES, Task};
use puzzle::Puzzle;
use puzzle::cube::Face;
use puzzle::geometry::{Coloring, Surface, WrittenMove};
use ui::editor::Draft;

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// The cube as it was entered, and its palette.
    pub entry: Entry,
    /// Where the solutions begin: the entered cube, or one that the user went on from.
    pub start: Coloring,
    /// The cube in the user's hands.
    pub held: Coloring,
    pub doubt: Option<Doubt>,
    pub confirmation: Confirmation,
    pub goal: Option<Goal>,
    pub method: Method,
    /// Those that a proof may turn.
    pub faces: String,
    /// There are some from when the user asks for one.
    pub solutions: Option<Solutions>,
    /// How many moves of the solution are on show, and how many the user has made.
    pub shown: usize,
    pub followed: usize,
    pub mode: Mode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Watch,
    Follow(Arrival),
    /// The net holds another cube for a while. The work waits unharmed, in case nothing comes of it.
    Aside(Purpose, Box<Entry>),
}

/// How the user came to the step on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Onward,
    Back,
    /// By saying that their cube matches the picture.
    Compared,
}

/// A cube that was read off a real one, by camera or by hand, is shown to the user to confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confirmation {
    Unasked,
    /// As soon as the stickers are a real cube.
    Due,
    /// With a choice of method, which holds for this cube alone.
    Given,
}

impl Confirmation {
    pub fn drop_question(&mut self) {
        if *self == Self::Due {
            *self = Self::Unasked;
        }
    }
}

/// Why the cube in the user's hands may not be the one that the work says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// Undo could not take back the moves made on the real cube since.
    Undone,
    /// Whoever opens a link may not be the one who followed its moves.
    Linked,
    MovedInAnotherTab,
}

/// Why the user must compare their cube with the picture before they make a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caution {
    Doubt(Doubt),
    Astray,
    Filled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    GuidedEntry,
    /// The cube as it should be by now, for the user to correct.
    Lost,
    Goal,
}

impl Work {
    pub fn new(draft: Draft) -> Self {
        Self {
            start: draft.paint.clone(),
            held: draft.paint.clone(),
            entry: Entry::new(draft),
            doubt: None,
            confirmation: Confirmation::Unasked,
            goal: None,
            method: Method::Staged,
            faces: ALL_FACES.into(),
            solutions: None,
            shown: 0,
            followed: 0,
            mode: Mode::Watch,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.start.puzzle()
    }

    /// A 2x2x2 is either taught or solved in the fewest moves, whichever method is chosen.
    /// A big cube has only one.
    pub fn method_in_use(&self) -> Method {
        self.method_for(self.method)
    }

    pub fn method_for(&self, chosen: Method) -> Method {
        match (chosen, self.puzzle().width()) {
            (Method::Beginner, _) if self.can_be_taught() => chosen,
            (_, 2) => Method::Short,
            (_, 4..) => big::METHOD,
            _ if is_explained(chosen) && !self.can_be_taught() => Method::Staged,
            _ => chosen,
        }
    }

    pub fn solution_by(&self, method: Method) -> Option<&Solution> {
        self.solutions.as_ref()?.by_method[method as usize].as_deref()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution_by(self.method_in_use())
    }

    pub fn moves(&self) -> &[WrittenMove] {
        self.solution().map_or(&[], Solution::moves)
    }

    /// Where the solutions end: the goal, or else the solved cube.
    pub fn end(&self) -> Surface<Face> {
        let goal = self.goal.as_ref().map(|goal| goal.facelets.clone());
        goal.unwrap_or_else(|| Surface::solved(self.puzzle()))
    }

    /// What `method` is asked, once solutions are sought.
    pub fn task(&self, method: Method) -> Option<Task> {
        Some(Task {
            cube: self.solutions.as_ref()?.cube.to_string(),
            goal: self.goal.as_ref().map(|goal| goal.facelets.to_string()),
            faces: self.faces_of(method).into(),
        })
    }

    /// Those that it may turn.
    pub fn faces_of(&self, method: Method) -> &str {
        if method == Method::Optimal { &self.faces } else { ALL_FACES }
    }

    pub fn on_show(&self) -> Coloring {
        let moved = self.solution().map(|solution| solution.after(&self.start, self.shown));
        moved.unwrap_or_else(|| self.start.clone())
    }

    /// After how many moves the solution passes through this cube, held any way. The nearest such place.
    pub fn place_of(&self, cube: &Coloring) -> Option<usize> {
        let holds: Vec<Coloring> = cube.holds().collect();
        let mut at = self.start.clone();
        let is_there = |&made: &usize| {
            at = at.after(&self.moves()[made.saturating_sub(1)..made]);
            holds.contains(&at)
        };
        (0..=self.moves().len()).filter(is_there).min_by_key(|made| made.abs_diff(self.followed))
    }

    /// Whether the user's hands hold a cube that the solution does not pass through.
    pub fn is_astray(&self) -> bool {
        self.followed == 0 && self.held != self.start
    }

    pub fn caution(&self) -> Option<Caution> {
        let (entered, is_sought) = (&self.entry.draft, self.solutions.is_some());
        let is_unchecked = !entered.filled.is_empty() && self.held == entered.paint;
        match self.doubt {
            Some(doubt) if is_sought => Some(Caution::Doubt(doubt)),
            _ if self.is_astray() => Some(Caution::Astray),
            _ => (is_unchecked && is_sought).then_some(Caution::Filled),
        }
    }

    pub fn is_following(&self) -> bool {
        matches!(self.mode, Mode::Follow(_))
    }

    pub fn purpose(&self) -> Option<Purpose> {
        match self.mode {
            Mode::Aside(purpose, _) => Some(purpose),
            _ => None,
        }
    }

    /// The entry that the box belongs to.
    pub fn open_entry(&self) -> &Entry {
        match &self.mode {
            Mode::Aside(_, entry) => entry,
            _ => &self.entry,
        }
    }

    pub fn open_entry_mut(&mut self) -> &mut Entry {
        match &mut self.mode {
            Mode::Aside(_, entry) => entry,
            _ => &mut self.entry,
        }
    }

    /// The entry, unless its text tells of a cube that has been left behind.
    pub fn text_entry(&self) -> Option<&Entry> {
        let is_behind =
            self.purpose().is_none() && (self.start != self.entry.draft.paint || self.followed > 0);
        Some(self.open_entry()).filter(|entry| !(is_behind && entry.text_is_the_cube()))
    }

    /// The bigger cubes that the moves in the box may be meant for.
    pub fn other_sizes(&self) -> &[Puzzle] {
        self.text_entry().filter(|_| self.purpose().is_none()).map_or(&[], Entry::other_sizes)
    }

    /// What the net shows.
    pub fn net(&self) -> Draft {
        match &self.mode {
            Mode::Aside(_, entry) => entry.draft.clone(),
            _ => self.entry.draft.with_paint(self.on_show()),
        }
    }

    /// The user says that this is their cube.
    pub fn enter(&mut self, entry: Entry) {
        let paint = entry.draft.paint.clone();
        if std::mem::replace(&mut self.confirmation, Confirmation::Unasked) == Confirmation::Given {
            self.method = Method::Staged;
        }
        self.goal.take_if(|goal| goal.facelets.puzzle() != paint.puzzle());
        (self.entry, self.held, self.doubt, self.mode) = (entry, paint.clone(), None, Mode::Watch);
        self.start_from(paint);
    }

    pub fn enter_draft(&mut self, draft: Draft) {
        let mut entry = self.entry.clone();
        entry.revise(draft);
        self.enter(entry);
    }

    /// Takes what the user has made of the net.
    pub fn revise(&mut self, draft: Draft) {
        let is_guided = draft.guided.is_some();
        if let Mode::Aside(purpose, entry) = &mut self.mode {
            entry.revise(draft);
            if *purpose == Purpose::GuidedEntry && !is_guided {
                self.close_aside();
            }
        } else if is_guided {
            self.mode = Mode::Aside(Purpose::GuidedEntry, Box::new(Entry::new(draft)));
        } else if draft.paint != self.on_show() {
            // To change a cube that was only watched says nothing of the one in hand.
            let in_hand = (self.on_show() != self.held).then(|| (self.held.clone(), self.doubt));
            self.enter_draft(draft);
            if let Some(in_hand) = in_hand {
                (self.held, self.doubt) = in_hand;
            }
            self.confirmation = Confirmation::Due;
        } else if draft != self.net() {
            let entered = &self.entry.draft;
            let filled = if draft.paint == entered.paint { &draft.filled } else { &entered.filled };
            let (paint, filled) = (entered.paint.clone(), filled.clone());
            self.entry.revise(Draft { paint, filled, ..draft });
            // The advice names pieces by their colours.
            if let Some((sought, solutions)) = self.sought().zip(self.solutions.as_mut()) {
                solutions.advice = sought.advice;
            }
        }
    }

    /// A cube that was entered or corrected aside becomes the user's. An unfinished goal is dropped.
    pub fn close_aside(&mut self) {
        let Some(purpose) = self.purpose() else { return };
        let Mode::Aside(_, mut entry) = std::mem::replace(&mut self.mode, Mode::Watch) else {
            return;
        };
        entry.draft.guided = None;
        let is_same = purpose == Purpose::Lost && entry.draft.paint == self.on_show();
        if purpose == Purpose::Goal || is_unbegun(&entry.draft) || is_same {
            return;
        }
        let (method, confirmation) = (self.method, self.confirmation);
        if entry.text().is_empty() {
            self.enter_draft(entry.draft)
        } else {
            self.enter(*entry)
        }
        if purpose == Purpose::Lost {
            // It is still the cube that the method was chosen for.
            (self.method, self.confirmation) = (method, confirmation);
        } else if !self.entry.text_is_the_cube() {
            self.confirmation = Confirmation::Due;
        }
    }

    pub fn start_from(&mut self, paint: Coloring) {
        (self.start, self.solutions, self.shown, self.followed) = (paint, None, 0, 0);
    }

    /// The solutions that the start could have.
    pub fn sought(&self) -> Option<Solutions> {
        Solutions::sought(&self.entry.draft.with_paint(self.start.clone()))
    }

    /// Lists a solution, if it is one. The first move of a new one is the place to be.
    pub fn list(&mut self, method: Method, solution: Solution) -> bool {
        let leads = |all: &Solutions| solution.leads(&all.cube, &self.end());
        let is_sound = self.solutions.as_ref().is_some_and(leads);
        if is_sound && method == self.method_in_use() && self.solution() != Some(&solution) {
            (self.shown, self.followed) = (0, 0);
        }
        if let Some(solutions) = self.solutions.as_mut().filter(|_| is_sound) {
            solutions.by_method[method as usize] = Some(solution.into());
        }
        is_sound
    }

    /// The user has made so many moves of the solution.
    pub fn follow_to(&mut self, index: usize) {
        (self.shown, self.followed) = (index, index);
        (self.held, self.doubt) = (self.on_show(), None);
    }
}
