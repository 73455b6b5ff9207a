//! The first few turns of a solution. Each opening is a task that any worker can search.

use super::Faces;
use crate::search::{Packed, Symmetry};
use puzzle::cube::Turn;

/// With all six faces there are 43,254 openings this long.
const LONGEST: usize = 4;
/// Depths up to this are too quick to be worth dividing.
const UNDIVIDED: u8 = 10;
/// From this depth on, the openings stay the same.
pub const FULLY_DIVIDED: u8 = UNDIVIDED + LONGEST as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    turns: [Turn; LONGEST],
    length: u8,
    /// The faces that may follow.
    pub next: Faces,
}

impl Opening {
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.length.into()]
    }

    /// The form in which it travels to another worker.
    pub fn to_bytes(self) -> [u8; LONGEST + 2] {
        let [a, b, c, d] = self.turns.map(|turn| turn.index() as u8);
        [a, b, c, d, self.length, self.next.to_byte()]
    }

    pub fn from_bytes([turns @ .., length, next]: [u8; LONGEST + 2]) -> Option<Self> {
        let is_real = turns.iter().all(|&turn| usize::from(turn) < Turn::COUNT);
        (is_real && usize::from(length) <= LONGEST).then(|| Self {
            turns: turns.map(|turn| Turn::from_index(turn.into())),
            length,
            next: Faces::from_byte(next),
        })
    }

    fn then(mut self, turn: Turn, faces: Faces) -> Self {
        self.turns[usize::from(self.length)] = turn;
        Self { length: self.length + 1, next: faces.after(turn.face()), ..self }
    }

    /// Whether `symmetry` makes an opening that is listed before this one.
    fn repeats_earlier(&self, symmetry: &[Turn; Turn::COUNT]) -> bool {
        let mut image = self.turns.map(|turn| symmetry[turn.index()]);
        let image = &mut image[..self.length.into()];
        for i in 1..image.len() {
            if image[i].face() == image[i - 1].face().opposite() && image[i] < image[i - 1] {
                image.swap(i - 1, i);
            }
        }
        *image < *self.turns()
    }

    /// An opening that ends in `D` may stand for one that ends in `U`, which `D` could follow.
    fn standing_for_its_images(self, faces: Faces) -> Self {
        let Some(last) = self.turns().last() else { return self };
        let commuting = self.turns().iter().rev().map(|turn| turn.face());
        let commuting = commuting.take_while(|face| face.axis() == last.face().axis());
        Self { next: commuting.fold(faces, Faces::without), ..self }
    }
}

/// The openings into which a depth is divided.
pub fn openings_at(cube: Packed, faces: Faces, depth: u8) -> Vec<Opening> {
    openings(cube, faces, depth.min(FULLY_DIVIDED).saturating_sub(UNDIVIDED).into())
}

/// Every opening of `length` turns, less those that a symmetry of the cube and its faces repeats.
pub fn openings(cube: Packed, faces: Faces, length: usize) -> Vec<Opening> {
    let mut all = vec![Opening { turns: [Turn::from_index(0); LONGEST], length: 0, next: faces }];
    for _ in 0..length {
        let longer = |opening: Opening| opening.next.turns().map(move |t| opening.then(t, faces));
        all = all.into_iter().flat_map(longer).collect();
    }
    let keeps = |symmetry: &&Symmetry| {
        symmetry.conjugate(cube) == cube && faces.iter().all(|face| faces.has(symmetry.face(face)))
    };
    let symmetries: Vec<_> = Symmetry::all()[1..].iter().filter(keeps).collect();
    for symmetry in &symmetries {
        let images = std::array::from_fn(|i| symmetry.turn(Turn::from_index(i)));
        all.retain(|opening| !opening.repeats_earlier(&images));
    }
    if !symmetries.is_empty() {
        all.iter_mut().for_each(|opening| *opening = opening.standing_for_its_images(faces));
    }
    all
}
