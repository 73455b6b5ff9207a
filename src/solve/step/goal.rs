//! What a step is to reach.

use super::moves::are_parallel;
use super::position::{ANY, StickerSet, of_color, sticker};
use super::{Position, members, set_of};
use puzzle::cube::{Face, Facelets, Move, Size, Sticker, Stickers};
use puzzle::mask::Mask;
use std::array::from_fn;
use std::ops::BitAnd;
use std::sync::LazyLock;

/// For each place, the stickers of the solved cube that are welcome there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pattern(pub [StickerSet; 54]);

impl Pattern {
    fn is_met(&self, Position(stickers): &Position) -> bool {
        self.0.iter().enumerate().all(|(at, welcome)| stickers[sticker(at)] & !welcome == 0)
    }
}

/// One or more patterns, of which any will do. `&` asks for both of two goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal(pub(super) Vec<Pattern>);

impl Goal {
    pub(super) fn from_fn(welcome: impl Fn(Sticker) -> StickerSet) -> Self {
        Self(vec![Pattern(from_fn(|at| welcome(sticker(at))))])
    }

    /// These colours, and any at the other places.
    pub fn showing(colors: &Stickers<Option<Face>>) -> Self {
        let has = |sticker: Sticker| colors.size().has(sticker.place());
        Self::from_fn(|sticker| colors[sticker].filter(|_| has(sticker)).map_or(ANY, of_color))
    }

    /// One colour on each face, however the cube is then held.
    pub fn solved(size: Size) -> Self {
        static GOALS: LazyLock<[Goal; 2]> = LazyLock::new(|| {
            [Size::Two, Size::Three].map(|size| Goal::held_any_way(&Facelets::solved(size)))
        });
        GOALS[usize::from(size == Size::Three)].clone()
    }

    pub fn held_any_way(cube: &Facelets) -> Self {
        Self::any(cube.map(Some).holds().map(|hold| Self::showing(&hold)))
    }

    /// The places of a 3x3x3's mask have their own faces' colours.
    pub fn of(mask: &Mask) -> Self {
        Self::from_fn(|at| if mask.has(at.index()) { of_color(at.face()) } else { ANY })
    }

    /// The stickers of a 3x3x3's mask are at its places, in any order.
    pub fn gathering(mask: &Mask) -> Self {
        let stickers = set_of((0..54).filter(|&at| mask.has(at)));
        Self::from_fn(|at| if mask.has(at.index()) { stickers } else { ANY })
    }

    pub fn any(goals: impl IntoIterator<Item = Self>) -> Self {
        Self(goals.into_iter().flat_map(|goal| goal.0).collect())
    }

    /// Whether it holds, whatever the unknown stickers are.
    pub fn is_met(&self, position: &Position) -> bool {
        self.first_met(position).is_some()
    }

    pub(super) fn first_met(&self, position: &Position) -> Option<usize> {
        self.0.iter().position(|pattern| pattern.is_met(position))
    }

    /// Whether it holds before the end of the moves, with parallel ones taken in any order.
    pub(super) fn is_passed(&self, mut position: Position, moves: &[Move]) -> bool {
        moves.chunk_by(are_parallel).any(|run| {
            let before = position;
            position = position.after(run);
            (0..(1 << run.len()) - 1).any(|some| {
                let made = members(some).fold(before, |so_far, at| so_far.after(&[run[at]]));
                self.is_met(&made)
            })
        })
    }

    /// A regular expression that the letters of a cube at the goal match.
    pub fn letters(&self, size: Size) -> String {
        let (stickers, mut letters) = (Vec::from_iter(size.stickers()), String::new());
        for Pattern(welcome) in &self.0 {
            letters.extend((!letters.is_empty()).then_some('|'));
            for at in &stickers {
                let may_show = |&color: &Face| welcome[at.index()] & of_color(color) != 0;
                let colors = Face::ALL.into_iter().filter(may_show).map(Face::letter);
                match colors.clone().count() {
                    6 => letters.push('.'),
                    1 => letters.extend(colors),
                    _ => letters.extend(['['].into_iter().chain(colors).chain([']'])),
                }
            }
        }
        letters
    }
}

impl BitAnd for Goal {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        let both = |one: &Pattern, other: &Pattern| Pattern(from_fn(|at| one.0[at] & other.0[at]));
        Self(self.0.iter().flat_map(|one| other.0.iter().map(|other| both(one, other))).collect())
    }
}
