//! A real cube: a rotation for each cubelet.

use super::{Cubelet, Face, Facelets, Move, Rotation, Size, Sticker};
use crate::{Text, texts};

/// The rotation of each of the 26 cubelets.
#[derive(Clone, Copy, Debug)]
pub struct Cube([Rotation; 26]);

/// Why some stickers are not a real cube. `diagnosis` explains these in colour words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Flaw {
    Centers,
    Piece(Cubelet),
    Duplicate(Cubelet),
    Twist,
    Flip,
    Parity,
}

impl Flaw {
    pub fn text(self) -> Text {
        match self {
            Self::Centers => texts::flaw_centers(),
            Self::Piece(place) => texts::flaw_piece(place.name()),
            Self::Duplicate(piece) => texts::flaw_duplicate(piece.name()),
            Self::Twist => texts::flaw_twist(),
            Self::Flip => texts::flaw_flip(),
            Self::Parity => texts::flaw_parity(),
        }
    }
}

impl Cube {
    pub const SOLVED: Self = Self([Rotation::IDENTITY; 26]);

    pub fn from_fn(mut rotation: impl FnMut(Cubelet) -> Rotation) -> Self {
        let mut cube = Self::SOLVED;
        Cubelet::all().for_each(|cubelet| cube.0[cubelet.index()] = rotation(cubelet));
        cube
    }

    pub fn rotation(&self, cubelet: Cubelet) -> Rotation {
        self.0[cubelet.index()]
    }

    /// Where `cubelet` sits now.
    pub fn place(&self, cubelet: Cubelet) -> Cubelet {
        cubelet.place(self.rotation(cubelet))
    }

    pub fn orientation(&self, cubelet: Cubelet) -> u8 {
        cubelet.orientation(self.rotation(cubelet))
    }

    pub fn is_solved(&self) -> bool {
        Cubelet::all().all(|cubelet| cubelet.is_solved(self.rotation(cubelet)))
    }

    pub fn apply(&mut self, next: impl Into<Move>) {
        let next = next.into();
        let turn = next.rotation();
        for cubelet in Cubelet::all() {
            if next.takes(self.place(cubelet).home()) {
                self.0[cubelet.index()] = self.rotation(cubelet).then(turn);
            }
        }
    }

    pub fn after<M: Copy + Into<Move>>(mut self, moves: &[M]) -> Self {
        moves.iter().for_each(|&next| self.apply(next));
        self
    }

    /// The cube made by the moves that made `self`, then those that made `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self::from_fn(|cubelet| self.rotation(cubelet).then(next.rotation(self.place(cubelet))))
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = Self::SOLVED;
        for cubelet in Cubelet::all() {
            inverse.0[self.place(cubelet).index()] = self.rotation(cubelet).inverse();
        }
        inverse
    }

    /// The cube whose solutions take `self` to `goal`.
    pub fn relative_to(&self, goal: &Self) -> Self {
        goal.inverse().then(self)
    }

    /// Each sticker shows the face that it looked towards in the solved cube.
    pub fn facelets(&self, size: Size) -> Facelets {
        let mut facelets = Facelets::solved(size);
        for cubelet in Cubelet::all() {
            for &color in cubelet.faces() {
                let face = self.rotation(cubelet).carry(color);
                facelets[Sticker::on(self.place(cubelet), face)] = color;
            }
        }
        facelets
    }

    /// The way back from stickers. A 2x2x2 gets solved edges, and has no parity to break.
    pub fn from_facelets(facelets: &Facelets) -> Result<Self, Flaw> {
        let size = facelets.size();
        if size == Size::Three && Face::ALL.iter().any(|&f| facelets[Sticker::center(f)] != f) {
            return Err(Flaw::Centers);
        }
        let cube = Self::assemble(size, &|sticker| Some(facelets[sticker]))?;
        cube.broken_laws(size).next().map_or(Ok(cube), Err)
    }

    /// The cube whose stickers have these colours, if every piece is there once. It may break laws.
    pub(super) fn assemble(
        size: Size,
        color: &dyn Fn(Sticker) -> Option<Face>,
    ) -> Result<Self, Flaw> {
        let mut found = [None; 26];
        for place in size.cubelets() {
            let (piece, orientation) = Cubelet::seen_at(place, color).ok_or(Flaw::Piece(place))?;
            if found[piece.index()].is_some() {
                return Err(Flaw::Duplicate(piece));
            }
            found[piece.index()] = piece.rotation_to(place, orientation);
        }
        Ok(Self(found.map(Option::unwrap_or_default)))
    }

    /// Which of the three laws, that no move can break, this arrangement of the pieces breaks.
    pub fn broken_laws(&self, size: Size) -> impl Iterator<Item = Flaw> + use<> {
        let twist: u8 = Cubelet::corners().map(|corner| self.orientation(corner)).sum();
        let flip: u8 = Cubelet::edges().map(|edge| self.orientation(edge)).sum();
        // Corners come before edges, so one count of inversions covers both permutations.
        let pieces = Cubelet::corners().chain(Cubelet::edges());
        let crossings =
            |a| pieces.clone().filter(|&b| a < b && self.place(a) > self.place(b)).count();
        let inversions: usize = pieces.clone().map(crossings).sum();
        let laws = [
            (twist.is_multiple_of(3), Flaw::Twist),
            (flip.is_multiple_of(2), Flaw::Flip),
            (inversions.is_multiple_of(2) || size == Size::Two, Flaw::Parity),
        ];
        laws.into_iter().filter(|(holds, _)| !holds).map(|(_, flaw)| flaw)
    }

    /// Every real cube of this size is equally likely. A 2x2x2 keeps its DBL corner solved.
    pub fn random(size: Size, rng: &mut fastrand::Rng) -> Self {
        let moving = |c: &Cubelet| size == Size::Three || (c.is_corner() && *c != Cubelet::DBL);
        loop {
            let mut cube = Self::SOLVED;
            let corners: Vec<_> = Cubelet::corners().filter(moving).collect();
            for pieces in [corners, Cubelet::edges().filter(moving).collect()] {
                let mut places = pieces.clone();
                // Draws are `u8`, because a `usize` draw differs between wasm and native builds.
                for last in (1..places.len()).rev() {
                    places.swap(last, usize::from(rng.u8(..=last as u8)));
                }
                for (piece, place) in pieces.into_iter().zip(places) {
                    let orientation = rng.u8(..piece.faces().len() as u8);
                    cube.0[piece.index()] =
                        piece.rotation_to(place, orientation).unwrap_or_default();
                }
            }
            // One assembly in twelve is real. Drawing again keeps them equally likely.
            if cube.broken_laws(size).next().is_none() {
                return cube;
            }
        }
    }
}

/// Two cubes are equal when they look alike, however their centres have spun.
impl PartialEq for Cube {
    fn eq(&self, other: &Self) -> bool {
        self.relative_to(other).is_solved()
    }
}
