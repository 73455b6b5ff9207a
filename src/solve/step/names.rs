//! The goals that have names, for a cube held with its first layer at the bottom.

use super::Goal;
use super::position::ANY;
use puzzle::Puzzle;
use puzzle::cube::Face::{self, B, D, F, L, R, U};
use puzzle::cube::{Size, Sticker, Stickers, Turn};
use puzzle::mask::{Mask, PieceKind};
use std::sync::OnceLock;

type Maker = fn() -> Goal;

const GOALS: [(&str, Maker); 12] = [
    ("cross", || Goal::of(&cross())),
    ("xcross", || Goal::any(SLOTS.map(|slot| Goal::of(&(cross() | pair(slot)))))),
    ("xxcross", xxcross),
    ("f2l", || Goal::of(&two_layers())),
    ("oll", || Goal::of(&(two_layers() | face(U)))),
    ("eo", edges_oriented),
    ("eoline", || edges_oriented() & Goal::of(&(cross() - layer(L) - layer(R)))),
    ("eocross", || edges_oriented() & Goal::of(&cross())),
    ("2x2x2", || Goal::any(SLOTS.map(|slot| Goal::of(&block(slot))))),
    ("first-block", || Goal::of(&(layer(L) - layer(U)))),
    ("dr", || edges_oriented() & Goal::gathering(&(face(U) | face(D)))),
    ("htr", half_turn_reduction),
];

impl Goal {
    pub fn names() -> impl Iterator<Item = &'static str> {
        GOALS.iter().map(|&(name, _)| name)
    }

    pub fn named(name: &str) -> Option<Self> {
        static MADE: [OnceLock<Goal>; GOALS.len()] = [const { OnceLock::new() }; GOALS.len()];
        let at = Self::names().position(|known| known == name)?;
        Some(MADE[at].get_or_init(GOALS[at].1).clone())
    }
}

const SLOTS: [[Face; 2]; 4] = [[F, R], [F, L], [B, L], [B, R]];

fn face(face: Face) -> Mask {
    Mask::face(Puzzle::THREE, face)
}

fn layer(face: Face) -> Mask {
    Mask::layers(Puzzle::THREE, face, 0..1)
}

fn pieces(kind: PieceKind) -> Mask {
    Mask::pieces(Puzzle::THREE, kind)
}

fn two_layers() -> Mask {
    Mask::layers(Puzzle::THREE, D, 0..2)
}

fn cross() -> Mask {
    (layer(D) & pieces(PieceKind::Edge)) | pieces(PieceKind::Center)
}

fn pair([one, other]: [Face; 2]) -> Mask {
    layer(one) & layer(other) & two_layers()
}

fn block([one, other]: [Face; 2]) -> Mask {
    two_layers() - layer(one.opposite()) - layer(other.opposite())
}

fn xxcross() -> Goal {
    let slots = (0..4).flat_map(|one| (0..one).map(move |other| (SLOTS[one], SLOTS[other])));
    Goal::any(slots.map(|(one, other)| Goal::of(&(cross() | pair(one) | pair(other)))))
}

/// No edge needs a quarter turn of F or B.
fn edges_oriented() -> Goal {
    let marks = face(U) | face(D) | ((face(F) | face(B)) - layer(U) - layer(D));
    Goal::gathering(&(marks & pieces(PieceKind::Edge))) & Goal::of(&pieces(PieceKind::Center))
}

/// Half turns can solve it. Opposite colours on each face are not enough: of the 576 ways in which
/// the corners can then lie, half turns make 96.
fn half_turn_reduction() -> Goal {
    let mut ways = vec![Stickers::from_fn(Size::Two, |sticker| sticker)];
    let mut next = 0;
    while let Some(&known) = ways.get(next) {
        for way in Face::ALL.map(|face| known.after(&[Turn::new(face, 2)])) {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        next += 1;
    }
    let corners = ways.iter().map(|way| {
        Goal::from_fn(|at: Sticker| if at.place().is_corner() { 1 << way[at].index() } else { ANY })
    });
    let axes = [U, R, F].map(|near| Goal::gathering(&(face(near) | face(near.opposite()))));
    axes.into_iter().fold(Goal::any(corners) & Goal::of(&pieces(PieceKind::Center)), |a, b| a & b)
}
