//! A cube being entered, with the text that was typed for it.

use crate::pasting::{self, Mistake};
use crate::{texts, turning};
use puzzle::alg::invert;
use puzzle::notation::{Order, read_moves_on};
use puzzle::{Puzzle, Text};
use ui::editor::Draft;

/// How many characters of a refused text stay in the box.
const EXCERPT: usize = 2000;

/// How the text stands to the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    Empty,
    /// Not yet read. Whatever needs the cube reads it first, since not everyone presses Enter.
    Typed,
    Unreadable,
    /// Only its start is kept, which must not be taken for the whole.
    TooLarge,
    NoMoves,
    /// The cube is what it says.
    Read(Option<Order>),
    Scramble,
    /// The cube was changed some other way before it was read.
    PassedOver,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub draft: Draft,
    text: String,
    standing: Standing,
    /// What reading the text gave, if it has been read.
    remark: Result<Text, Mistake>,
    other_sizes: Vec<Puzzle>,
}

impl Entry {
    /// Leads come with text.
    pub fn new(draft: Draft) -> Self {
        Self {
            draft: Draft { leads: None, ..draft },
            text: String::new(),
            standing: Standing::Empty,
            remark: Ok(Text::default()),
            other_sizes: Vec::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn remark(&self) -> Result<&Text, &Mistake> {
        self.remark.as_ref()
    }

    pub fn other_sizes(&self) -> &[Puzzle] {
        &self.other_sizes
    }

    pub fn is_pending(&self) -> bool {
        matches!(self.standing, Standing::Typed | Standing::Unreadable | Standing::TooLarge)
    }

    pub fn text_is_the_cube(&self) -> bool {
        matches!(self.standing, Standing::Read(_) | Standing::Scramble)
    }

    /// Puts text in the box, and leaves the cube alone.
    pub fn write(&mut self, text: &str, standing: Standing) {
        (self.text, self.standing) = if pasting::is_too_large(text) {
            (text.chars().take(EXCERPT).chain(" …".chars()).collect(), Standing::TooLarge)
        } else {
            (text.into(), if text.trim().is_empty() { Standing::Empty } else { standing })
        };
        self.draft.leads = None;
        let read = |order| pasting::read(&self.text, order, &self.draft);
        self.remark = match self.standing {
            Standing::Empty | Standing::Typed => Ok(Text::default()),
            Standing::Unreadable => read(None).map(|_| Text::default()),
            Standing::Read(order) => {
                let pasted = read(order).ok().flatten();
                let (draft, note) = pasted.map(|pasted| (pasted.draft, pasted.note)).unzip();
                let is_this = |read: &Draft| read.legend == self.draft.legend;
                self.draft.leads = draft.filter(is_this).and_then(|read| read.leads);
                Ok(note.unwrap_or_default())
            }
            Standing::TooLarge => Err(Mistake::new(texts::box_too_large())),
            Standing::NoMoves => Ok(texts::box_no_moves()),
            Standing::PassedOver => Ok(texts::box_passed_over()),
            Standing::Scramble => Ok(turning::scrambling(&self.before_scramble())),
        };
        self.guess_sizes();
    }

    /// A scramble may move every sticker of an even cube, so only undoing it tells how that was held.
    fn before_scramble(&self) -> Draft {
        let scramble = read_moves_on(&self.text, Some(self.draft.puzzle())).unwrap_or_default();
        self.draft.with_paint(self.draft.paint.after(&invert(&scramble.moves)))
    }

    fn guess_sizes(&mut self) {
        self.other_sizes = match self.standing {
            Standing::Read(_) | Standing::Unreadable => {
                pasting::sizes_to_offer(&self.text, self.draft.puzzle())
            }
            _ => Vec::new(),
        };
    }

    /// Returns whether the text gave a cube. Moves and face letters go by the colours of `present`.
    pub fn read(&mut self, order: Option<Order>, present: &Draft) -> bool {
        if matches!(self.standing, Standing::Empty | Standing::TooLarge) {
            return false;
        }
        (self.standing, self.remark) = match pasting::read(&self.text, order, present) {
            Ok(Some(pasted)) => {
                self.draft = pasted.draft;
                (Standing::Read(order), Ok(pasted.note))
            }
            Ok(None) => (Standing::NoMoves, Ok(texts::box_no_moves())),
            Err(mistake) => (Standing::Unreadable, Err(mistake)),
        };
        self.guess_sizes();
        self.text_is_the_cube()
    }

    pub fn pass_over(&mut self) {
        if self.is_pending() {
            self.write(&self.text.clone(), Standing::PassedOver);
        }
    }

    /// Takes a change made in the net. Text that told of the old cube goes, and unread text stays.
    pub fn revise(&mut self, draft: Draft) {
        let is_other = draft.paint != self.draft.paint;
        let is_recolored = draft.legend != self.draft.legend;
        self.draft = Draft { leads: self.draft.leads.take(), ..draft };
        if is_other {
            let text = if self.text_is_the_cube() { String::new() } else { self.text.clone() };
            self.write(&text, Standing::PassedOver);
        } else if is_recolored {
            self.write(&self.text.clone(), self.standing);
        }
    }
}
