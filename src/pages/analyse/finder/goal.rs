//! The goals on offer: those that `search` knows by name, and stickers to paint on from.

use crate::texts;
use puzzle::Text;
use puzzle::cube::Face::{D, F, L, R, U};
use puzzle::cube::{Paint, Size, Sticker};

pub const SOLVED: &str = "solved";

type Cares = fn(Sticker) -> bool;

/// Each has the stickers of the solved cube that it cares for.
const PRESETS: [(&str, Cares); 5] = [
    ("pair", |at| {
        !is_on_top(at) && (is_in_cross(at) || (at.place().is_on(F) && at.place().is_on(R)))
    }),
    ("top-cross", |at| !is_on_top(at) || is_in_top_cross(at)),
    ("coll", |at| !is_on_top(at) || is_in_top_cross(at) || at.place().is_corner()),
    ("top-corners", |at| !is_on_top(at) || !at.place().is_edge()),
    ("cmll", |at| {
        at.place().is_corner()
            || (!is_on_top(at) && [L, R].iter().any(|&side| at.place().is_on(side)))
    }),
];

fn is_on_top(at: Sticker) -> bool {
    at.place().is_on(U) && !at.place().is_center()
}

fn is_in_cross(at: Sticker) -> bool {
    at.place().is_center() || (at.place().is_edge() && at.place().is_on(D))
}

fn is_in_top_cross(at: Sticker) -> bool {
    at.face() == U && at.place().is_edge()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Named(&'static str),
    Preset(usize),
    Painted,
}

impl Goal {
    pub fn all() -> impl Iterator<Item = Self> {
        let named = [SOLVED].into_iter().chain(solve::step::Goal::names()).map(Self::Named);
        named.chain((0..PRESETS.len()).map(Self::Preset)).chain([Self::Painted])
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Named(name) => name,
            Self::Preset(index) => PRESETS[index].0,
            Self::Painted => "painted",
        }
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|goal| goal.id() == id)
    }

    /// A preset's stickers, held as the case is: by its centres, or else by what it has solved.
    pub fn stickers_for(self, case: &Paint) -> Option<Paint> {
        let Self::Preset(index) = self else { return None };
        let cares = PRESETS[index].1;
        let misfit = |solved: &Paint| {
            let wrong = Size::Three.stickers().filter(|&at| cares(at) && case[at] != solved[at]);
            (wrong.clone().filter(|at| at.place().is_center()).count(), wrong.count())
        };
        let solved = Paint::usual(Size::Three).holds().min_by_key(misfit)?;
        Some(Paint::from_fn(Size::Three, |at| solved[at].filter(|_| cares(at))))
    }
}

pub fn title(id: &str) -> Text {
    texts::analyse_goal(id.replace('-', "").replace("2x2x2", "block"))
}
