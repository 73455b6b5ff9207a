//! A cube as far as it has been entered.

use puzzle::Puzzle;
use puzzle::cube::{Face, Scheme};
use puzzle::diagnosis::{Problem, Repair};
use puzzle::geometry::{Coloring, Surface};
use puzzle::notation::{Hue, Legend};
use std::rc::Rc;

/// A wider cube is only ever pasted: it has no net, and is not scanned.
pub const WIDEST_PAINTED: usize = 7;

/// All that undo restores of an editor.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub paint: Coloring,
    pub legend: Legend,
    /// Stickers that were worked out, and that the user has yet to compare with the real ones.
    pub filled: Vec<usize>,
    /// The face that guided entry is on.
    pub guided: Option<Face>,
    /// Half-painted cubes are always wrong, so problems wait until the user seems to be done.
    pub checking: bool,
    /// There are some until stickers that were pasted, and are no real cube, are changed.
    pub leads: Option<Rc<Leads>>,
}

/// What only the text of a pasted cube can tell, since it may have been meant in another order.
#[derive(Debug, PartialEq)]
pub struct Leads {
    pub layout: Option<Problem>,
    pub repairs: Vec<Repair>,
}

impl Draft {
    pub fn new(paint: impl Into<Coloring>, legend: Legend) -> Self {
        let paint = paint.into();
        Self { paint, legend, filled: Vec::new(), guided: None, checking: false, leads: None }
    }

    pub fn solved(puzzle: impl Into<Puzzle>) -> Self {
        Self::new(Coloring::usual(puzzle.into()), Legend::default())
    }

    /// The same entry, showing other stickers.
    pub fn with_paint(&self, paint: impl Into<Coloring>) -> Self {
        let paint = paint.into();
        if paint == self.paint {
            return self.clone();
        }
        Self { paint, filled: Vec::new(), leads: None, ..self.clone() }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.paint.puzzle()
    }

    pub fn is_paintable(&self) -> bool {
        self.puzzle().width() <= WIDEST_PAINTED
    }

    pub fn is_empty(&self) -> bool {
        self.paint.values().all(|color| color.is_none())
    }

    /// The stickers as the scanner takes them: colour words, and `?`.
    pub fn in_words(&self) -> String {
        Hue::words(&self.paint, self.legend.hues())
    }

    /// The cube that the scanner gave back. Each hue keeps its place in `palette`, if it has one.
    pub fn scanned(words: &str, palette: &Legend) -> Option<Self> {
        let (paint, hues) = Hue::read_words(words, palette.hues())?;
        let checking = paint.is_finished() && paint.cube().is_none();
        Some(Self { checking, ..Self::new(paint, Legend::of_hues(hues)) })
    }

    /// Where a scramble starts: the usual hold, unless the user's cube has a scheme of its own.
    pub fn unscrambled(&self) -> Coloring {
        let usual = Coloring::usual(self.puzzle());
        let scheme = self.paint.scheme().filter(|_| self.paint.cube().is_some());
        let own = scheme.map(|scheme| Coloring::of(&Surface::solved(self.puzzle()), scheme));
        own.filter(|own| own.holds().all(|held| held != usual)).unwrap_or(usual)
    }

    /// The middles alone, since on the whole net they are how the user knows which face is which.
    pub(super) fn middles(&self) -> Coloring {
        let (puzzle, scheme) = (self.puzzle(), self.paint.scheme().unwrap_or(Scheme::USUAL));
        Coloring::from_fn(puzzle, |sticker| {
            puzzle.is_middle(sticker).then(|| scheme.color(puzzle.face(sticker)))
        })
    }
}
