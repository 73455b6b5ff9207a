//! A moment of a solve, seen the standard way: the first layer at the bottom, a first block on the left.

use crate::pieces::{ALL, BOTTOM, CROSS, EDGES, LINE, MIDDLE, Pieces, TOP, TWO_LAYERS};
use puzzle::cube::{Cube, Cubelet, Face, Layers, Move, Rotation};

/// The bottom edges on the left and at the front.
pub const DL: Cubelet = Cubelet::edge(6);
const DF: Cubelet = Cubelet::edge(5);

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub cube: Cube,
    /// Carries the view's faces to those of the cube in the solver's hands.
    pub hold: Rotation,
    pub solved: Pieces,
}

/// The same cube with other names for its colours: `naming` carries each old one to its new one.
pub fn renamed(cube: &Cube, naming: Rotation) -> Cube {
    let back = naming.inverse();
    Cube::from_fn(|piece| back.then(cube.rotation(piece.place(back))))
}

/// No turn of the whole cube about the vertical, and then each.
pub fn spins() -> impl Iterator<Item = Rotation> {
    (0..4).map(|quarters| Rotation::about(Face::U, quarters))
}

/// Where the centre of a colour is.
pub fn side_of(cube: &Cube, color: Face) -> Face {
    cube.rotation(Cubelet::center(color)).carry(color)
}

impl View {
    pub fn new(cube: &Cube, hold: Rotation) -> Self {
        let cube = Cube::from_fn(|piece| cube.rotation(piece).then(hold.inverse()));
        Self { cube, hold, solved: ALL.such_that(|at| cube.rotation(at) == Rotation::IDENTITY) }
    }

    /// The centres say where each piece belongs.
    pub fn by_centers(cube: &Cube) -> Self {
        let (top, front) = (cube.rotation(Cubelet::center(Face::U)), side_of(cube, Face::F));
        let hold = spins().map(|spin| spin.then(top)).find(|hold| hold.carry(Face::F) == front);
        Self::new(cube, hold.unwrap_or_default())
    }

    /// In Roux the M slice is free, so the first block does.
    pub fn by_block(cube: &Cube) -> Self {
        Self::new(cube, cube.rotation(DL))
    }

    pub fn has(&self, pieces: Pieces) -> bool {
        self.solved.has(pieces)
    }

    /// Whether a turn of U, or none, would solve these pieces of the top layer.
    pub fn has_but_for_top(&self, pieces: Pieces) -> bool {
        spins().any(|spin| pieces.iter().all(|piece| self.cube.rotation(piece) == spin))
    }

    /// Whether they show the top's colour on top.
    pub fn has_upright(&self, pieces: Pieces) -> bool {
        pieces.iter().all(|piece| self.cube.rotation(piece).carry(Face::U) == Face::U)
    }

    /// The pieces of the first two layers that are solved but for a turn of D, if the cross is.
    /// Pseudo-slotting works with the bottom turned.
    pub fn round_cross(&self) -> Option<Pieces> {
        let turn = self.cube.rotation(DF);
        let bottom = BOTTOM.such_that(|piece| self.cube.rotation(piece) == turn);
        let is_made = turn.carry(Face::D) == Face::D && bottom.has(CROSS);
        is_made.then(|| bottom | (self.solved & MIDDLE))
    }

    pub fn has_two_layers(&self) -> bool {
        self.round_cross() == Some(TWO_LAYERS)
    }

    pub fn has_oll(&self) -> bool {
        self.has_two_layers() && self.has_upright(TOP)
    }

    pub fn has_edges_oriented(&self) -> bool {
        EDGES.iter().all(|edge| self.cube.orientation(edge) == 0)
    }

    pub fn has_eoline(&self) -> bool {
        self.has(LINE) && self.has_edges_oriented()
    }

    /// The cube after the turn of D that matches the cross with the centres.
    pub fn aligned(&self) -> Cube {
        let turned = |quarters| self.cube.after(&[Move::new(Face::D, Layers::Outer, quarters)]);
        (0..4).map(turned).find(|cube| DF.is_solved(cube.rotation(DF))).unwrap_or(self.cube)
    }
}
