//! A cube in someone's hands, which they may turn as a whole.
//!
//! A piece and a colour keep the names that they had at the start. A place and a face are named as
//! the cube is held now.

use puzzle::cube::{Cube, Cubelet, Face, Layers, Move, Rotation, Size};

#[derive(Clone, Copy, Debug)]
pub struct Held {
    cube: Cube,
    /// The rotation that a solved piece has.
    hold: Rotation,
    pub size: Size,
    /// The colour of the first layer.
    pub first: Face,
}

impl Held {
    /// The centres say where each piece belongs.
    pub fn by_centers(cube: Cube, first: Face) -> Self {
        Self { cube, hold: Rotation::IDENTITY, size: Size::Three, first }
    }

    /// On a 2x2x2, one corner does.
    pub fn by_corner(cube: Cube, first: Face, corner: Cubelet) -> Self {
        Self { cube, hold: cube.rotation(corner), size: Size::Two, first }
    }

    pub fn after(mut self, moves: &[Move]) -> Self {
        for &next in moves {
            self.cube.apply(next);
            if next.layers == Layers::Whole {
                self.hold = self.hold.then(next.rotation());
            }
        }
        self
    }

    pub fn last(&self) -> Face {
        self.first.opposite()
    }

    /// The face on which a colour belongs.
    pub fn side_of(&self, color: Face) -> Face {
        self.hold.carry(color)
    }

    /// The colour that belongs on a face.
    pub fn color_of(&self, face: Face) -> Face {
        self.hold.inverse().carry(face)
    }

    pub fn place(&self, piece: Cubelet) -> Cubelet {
        self.cube.place(piece)
    }

    pub fn home(&self, piece: Cubelet) -> Cubelet {
        piece.place(self.hold)
    }

    /// Where one of a piece's colours faces.
    pub fn facing(&self, piece: Cubelet, color: Face) -> Face {
        self.cube.rotation(piece).carry(color)
    }

    pub fn is_placed(&self, piece: Cubelet) -> bool {
        self.place(piece) == self.home(piece)
    }

    pub fn is_solved(&self, piece: Cubelet) -> bool {
        self.cube.rotation(piece) == self.hold
    }

    /// Whether a piece of the last layer shows its colour on top.
    pub fn is_upright(&self, piece: Cubelet) -> bool {
        self.facing(piece, self.last()) == Face::U
    }

    /// The corners and edges.
    pub fn pieces(&self) -> impl Iterator<Item = Cubelet> + Clone + use<> {
        self.size.cubelets().filter(|piece| !piece.is_center())
    }

    pub fn corners_of(&self, color: Face) -> impl Iterator<Item = Cubelet> + Clone + use<> {
        Cubelet::corners().filter(move |corner| corner.is_on(color))
    }

    pub fn edges_of(&self, color: Face) -> impl Iterator<Item = Cubelet> + Clone + use<> {
        self.pieces().filter(move |piece| piece.is_edge() && piece.is_on(color))
    }

    pub fn middle_edges(&self) -> impl Iterator<Item = Cubelet> + Clone + use<> {
        let (first, last) = (self.first, self.last());
        self.pieces().filter(move |piece| !piece.is_on(first) && !piece.is_on(last))
    }

    pub fn count_solved(&self, pieces: impl Iterator<Item = Cubelet>) -> usize {
        pieces.filter(|&piece| self.is_solved(piece)).count()
    }

    /// A piece's colours, but for those of the first and last layers.
    pub fn side_colors(&self, piece: Cubelet) -> Vec<Face> {
        piece.faces().iter().copied().filter(|color| color.axis() != self.first.axis()).collect()
    }
}

/// No turn of some layers, and then each turn of them.
pub fn ways(face: Face, layers: Layers) -> impl Iterator<Item = Vec<Move>> + Clone {
    let turns = [1, -1, 2].map(|quarters| vec![Move::new(face, layers, quarters)]);
    [Vec::new()].into_iter().chain(turns)
}

/// The ways to turn the whole cube that keep its top on top.
pub fn spins() -> impl Iterator<Item = Vec<Move>> + Clone {
    ways(Face::U, Layers::Whole)
}

pub fn top_turns() -> impl Iterator<Item = Vec<Move>> + Clone {
    ways(Face::U, Layers::Outer)
}

/// Whether a place is on the front and on that side.
pub fn is_front(side: Face, place: Cubelet) -> bool {
    place.is_on(Face::F) && place.is_on(side)
}
