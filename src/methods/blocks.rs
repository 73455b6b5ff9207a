//! What the methods build, on a cube that is held with its first layer at the bottom.

use puzzle::Puzzle;
use puzzle::cube::Face::{self, B, D, F, L, R, U};
use puzzle::cube::{Facelets, Size, Stickers, Turn};
use puzzle::mask::{Mask, PieceKind};
use solve::step::Goal;

/// Those at the front come first.
pub const SLOTS: [[Face; 2]; 4] = [[F, R], [F, L], [B, L], [B, R]];

fn layer(face: Face) -> Mask {
    Mask::layers(Puzzle::THREE, face, 0..1)
}

fn pieces(kind: PieceKind) -> Mask {
    Mask::pieces(Puzzle::THREE, kind)
}

pub fn whole() -> Mask {
    Mask::all(Puzzle::THREE)
}

pub fn cross() -> Mask {
    (layer(D) & pieces(PieceKind::Edge)) | pieces(PieceKind::Center)
}

pub fn line() -> Mask {
    (cross() - layer(L) - layer(R)) | pieces(PieceKind::Center)
}

pub fn pair([one, other]: [Face; 2]) -> Mask {
    (layer(one) & layer(other)) - layer(U)
}

/// The 1x2x3 at the bottom of a side.
pub fn block(side: Face) -> Mask {
    layer(side) - layer(U)
}

/// A block without the pair at its back, and without that at its front.
pub fn squares(side: Face) -> [Mask; 2] {
    [B, F].map(|end| block(side) - layer(end))
}

/// M and U can solve the rest without flipping an edge.
pub fn six_oriented() -> Goal {
    let poles = Mask::face(Puzzle::THREE, U) | Mask::face(Puzzle::THREE, D);
    Goal::gathering(&(poles - pieces(PieceKind::Corner)))
}

/// Both sides are solved, but for a turn of U.
pub fn sides() -> Goal {
    let sides = layer(L) | layer(R);
    let solved = Facelets::solved(Size::Three);
    let colors = Stickers::from_fn(Size::Three, |at| sides.has(at.index()).then_some(solved[at]));
    let turned = (1..4).map(|quarters| colors.after(&[Turn::new(U, quarters)]));
    Goal::any(turned.chain([colors]).map(|colors| Goal::showing(&colors)))
}
