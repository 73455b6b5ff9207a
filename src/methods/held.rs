//! A cube in a speedcuber's hands. Its colours and pieces are named by where they belong as it is
//! held now, so that every goal is written once, with the first layer at the bottom.

use puzzle::cube::{Cube, Cubelet, Face, Facelets, Layers, Move, Rotation, Size, Sticker};
use puzzle::mask::Mask;
use solve::step::Position;

#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub stickers: Facelets,
    /// From the way it was held at the start.
    hold: Rotation,
}

impl Held {
    pub fn new(cube: &Cube) -> Self {
        Self { stickers: cube.facelets(Size::Three), hold: Rotation::IDENTITY }
    }

    /// An algorithm ends with the cube held as it was, so its own rotations rename nothing.
    pub fn after(self, moves: &[Move]) -> Self {
        Self { stickers: self.stickers.after(moves), ..self }
    }

    pub fn rotated(self, rotations: &[Move]) -> Self {
        let by = rotations.iter().fold(Rotation::IDENTITY, |by, next| by.then(next.rotation()));
        let stickers = self.stickers.after(rotations).map(|color| by.carry(color));
        Self { stickers, hold: self.hold.then(by) }
    }

    /// In Roux the M slice is free. This takes it to be so many quarter turns from where the
    /// blocks belong, and names the colours by the blocks.
    pub fn with_slice_turned(self, quarters: i8) -> Self {
        let by = Rotation::about(Face::R, quarters);
        Self { stickers: self.stickers.map(|color| by.carry(color)), hold: self.hold.then(by) }
    }

    pub fn is_held_as(&self, other: &Self) -> bool {
        self.hold == other.hold
    }

    /// The same for cubes that have the same left to do.
    pub fn look(&self, may_spin: bool) -> Vec<Face> {
        let spins =
            (0..if may_spin { 4 } else { 1 }).map(|by| self.rotated(&[rotation(Face::U, by)]));
        spins.map(|spun| spun.stickers.values().collect()).min().unwrap_or_default()
    }

    pub fn position(&self) -> Position {
        Position::new(&self.stickers.map(Some))
    }

    fn is_home(&self, at: Sticker) -> bool {
        self.stickers[at] == at.face()
    }

    pub fn has(&self, mask: &Mask) -> bool {
        Size::Three.stickers().all(|at| !mask.has(at.index()) || self.is_home(at))
    }

    pub fn has_pair(&self, [one, other]: [Face; 2]) -> bool {
        let is_part = |it: &Cubelet| it.is_on(one) && it.is_on(other) && !it.is_on(Face::U);
        Cubelet::all().filter(is_part).flat_map(Sticker::all_on).all(|at| self.is_home(at))
    }

    /// Where a piece is, and where its first colour faces.
    pub fn find(&self, piece: Cubelet) -> Sticker {
        let is_there = |place: &Cubelet| {
            place.faces().len() == piece.faces().len()
                && Sticker::all_on(*place).all(|at| piece.is_on(self.stickers[at]))
        };
        let mut stickers = Cubelet::all().filter(is_there).flat_map(Sticker::all_on);
        stickers.find(|&at| self.stickers[at] == piece.faces()[0]).expect("the cube is a real one")
    }

    /// What a colour was called at the start.
    pub fn first_color(&self, color: Face) -> Face {
        self.hold.inverse().carry(color)
    }

    /// Likewise a piece.
    pub fn first_piece(&self, piece: Cubelet) -> Cubelet {
        piece.place(self.hold.inverse())
    }
}

pub fn is_rotation(next: &Move) -> bool {
    next.layers == Layers::Whole
}

pub fn rotation(face: Face, quarters: i8) -> Move {
    Move::new(face, Layers::Whole, quarters)
}
