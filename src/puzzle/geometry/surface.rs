//! A value on each sticker of a cube of any size.

use super::{Arrangement, Orbit, Puzzle, WrittenMove};
use crate::cube::{Cube, Face, Rotation, Stickers};
use std::fmt;
use std::ops::{Index, IndexMut};

/// It is indexed by a sticker's number in the standard order, and need not be a real cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surface<T> {
    puzzle: Puzzle,
    cells: Vec<T>,
}

impl<T: Copy> Surface<T> {
    pub fn from_fn(puzzle: Puzzle, value: impl FnMut(usize) -> T) -> Self {
        Self { puzzle, cells: puzzle.stickers().map(value).collect() }
    }

    /// From 6n² values in the standard order.
    pub fn from_values(cells: Vec<T>) -> Option<Self> {
        Some(Self { puzzle: Puzzle::with_stickers(cells.len())?, cells })
    }

    pub const fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn values(&self) -> impl Iterator<Item = T> + Clone {
        self.cells.iter().copied()
    }

    pub fn map<U: Copy>(&self, change: impl FnMut(T) -> U) -> Surface<U> {
        Surface { puzzle: self.puzzle, cells: self.values().map(change).collect() }
    }

    pub fn after<M: Copy + Into<WrittenMove>>(&self, moves: &[M]) -> Self {
        let arrangement = Arrangement::new(self.puzzle).after(moves);
        Self::from_fn(self.puzzle, |place| self[arrangement.at(place)])
    }

    /// The whole cube, turned in the hands.
    pub fn rotated(&self, rotation: Rotation) -> Self {
        let back = rotation.inverse();
        Self::from_fn(self.puzzle, |place| self[self.puzzle.carried(place, back)])
    }

    /// The same cube, held each of the 24 ways. This way comes first.
    pub fn holds(&self) -> impl Iterator<Item = Self> {
        Rotation::all().map(|rotation| self.rotated(rotation))
    }

    /// The 2x2x2 of an even cube's corners, or the 3x3x3 of an odd cube's corners and middles.
    pub fn skeleton(&self) -> Stickers<T> {
        self.puzzle.skeleton(|sticker| self[sticker])
    }

    /// The same cube, with another skeleton.
    pub fn with_skeleton(mut self, skeleton: &Stickers<T>) -> Self {
        for own in skeleton.size().stickers() {
            self.cells[self.puzzle.enlarged(own)] = skeleton[own];
        }
        self
    }

    /// The same stickers in the fixed-size type, if they fit it.
    pub fn small(&self) -> Option<Stickers<T>> {
        Stickers::from_values(&self.cells)
    }
}

impl<T: Copy> From<Stickers<T>> for Surface<T> {
    fn from(small: Stickers<T>) -> Self {
        Self { puzzle: small.size().into(), cells: small.values().collect() }
    }
}

impl<T> Index<usize> for Surface<T> {
    type Output = T;

    fn index(&self, sticker: usize) -> &T {
        &self.cells[sticker]
    }
}

impl<T> IndexMut<usize> for Surface<T> {
    fn index_mut(&mut self, sticker: usize) -> &mut T {
        &mut self.cells[sticker]
    }
}

/// Stickers whose colours are named by the faces they belong on.
impl Surface<Face> {
    pub fn solved(puzzle: Puzzle) -> Self {
        Self::from_fn(puzzle, |sticker| puzzle.face(sticker))
    }

    /// Reads exactly 6n² of the letters URFDLB. What people paste goes through `notation`.
    pub fn from_letters(text: &str) -> Option<Self> {
        Self::from_values(text.chars().map(Face::from_letter).collect::<Option<_>>()?)
    }

    /// Whether each face has one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        let mut faces = self.cells.chunks(self.puzzle.per_face());
        faces.all(|face| face.iter().all(|&color| color == face[0]))
    }

    /// Whether turns can solve it. An odd cube's middles must be at home.
    pub fn is_real(&self) -> bool {
        Cube::from_facelets(&self.skeleton()).is_ok() && self.has_whole_orbits()
    }

    /// Whether every wing and centre is there once.
    pub fn has_whole_orbits(&self) -> bool {
        self.puzzle.orbits().all(|orbit| self.has_every_piece(orbit))
    }

    /// The home of the wing at `place`, if its colours are those of a wing.
    fn wing_at(&self, depth: usize, place: Rotation) -> Option<Rotation> {
        let shown = self.puzzle.wing(depth, place).map(|sticker| self[sticker]);
        Rotation::all().find(|home| Orbit::WING_FACES.map(|face| home.carry(face)) == shown)
    }

    fn has_every_piece(&self, orbit: Orbit) -> bool {
        let mut counts = [0; 24];
        for place in Rotation::all() {
            counts[match orbit {
                Orbit::Wings { depth } => match self.wing_at(depth, place) {
                    Some(home) => home.index(),
                    None => return false,
                },
                Orbit::Centers { row, column } => {
                    self[self.puzzle.center(row, column, place)].index()
                }
            }] += 1;
        }
        let each = if matches!(orbit, Orbit::Wings { .. }) { 1 } else { 4 };
        counts.iter().all(|&count| count <= each)
    }

    /// Every real cube is equally likely. An even one keeps its DBL corner solved.
    pub fn random(puzzle: Puzzle, rng: &mut fastrand::Rng) -> Self {
        let solved = Self::solved(puzzle);
        let size = puzzle.skeleton_size();
        let mut cube = solved.with_skeleton(&Cube::random(size, rng).facelets(size));
        for orbit in puzzle.orbits() {
            let mut homes: Vec<_> = Rotation::all().collect();
            // Draws are `u8`, because a `usize` draw differs between wasm and native builds.
            (1..24).rev().for_each(|last| homes.swap(last, rng.u8(..=last as u8).into()));
            for (place, home) in Rotation::all().zip(homes) {
                for (at, own) in orbit.stickers(puzzle, place).zip(orbit.stickers(puzzle, home)) {
                    cube[at] = puzzle.face(own);
                }
            }
        }
        cube
    }
}

impl fmt::Display for Surface<Face> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.values().try_for_each(|face| write!(f, "{}", face.letter()))
    }
}
