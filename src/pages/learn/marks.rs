//! What a picture of a cube points out, and where it is seen from.

use super::cubes::{FIRST, LAST, scheme};
use puzzle::cube::{Color, Cubelet, Face, Facelets, Scheme, Size};
use teach::{Picture, Stage};

/// Degrees to the right of the front, and above it.
pub type Camera = [i8; 2];

const FROM_RIGHT: Camera = [32, 26];
const FROM_LEFT: Camera = [-32, 26];
const FROM_BELOW: Camera = [32, -26];

#[derive(Clone, Debug)]
pub struct Marks {
    /// The pieces that keep their colours, and are named by them. `None` is all.
    pub lit: Option<Vec<Cubelet>>,
    /// Places.
    pub outlined: Vec<Cubelet>,
    pub camera: Camera,
}

impl Default for Marks {
    fn default() -> Self {
        Self { lit: None, outlined: Vec::new(), camera: FROM_RIGHT }
    }
}

pub fn piece_with(colors: impl Iterator<Item = Face>) -> Option<Cubelet> {
    Cubelet::named(&colors.map(Face::letter).collect::<String>())
}

fn renamed(pieces: &[Cubelet], rename: impl Fn(Face) -> Option<Face>) -> Vec<Cubelet> {
    let faces = |piece: &Cubelet| piece.faces().iter().filter_map(|&face| rename(face));
    pieces.iter().filter_map(|piece| piece_with(faces(piece))).collect()
}

impl Marks {
    /// `start` is the cube that the picture's lesson began with.
    pub fn of(Picture { lit, outlined, is_left }: Picture, start: &Facelets) -> Self {
        let scheme = scheme(start);
        let lit = renamed(&lit, |face| Scheme::USUAL.face(scheme.color(face)));
        Self { lit: Some(lit), outlined, camera: if is_left { FROM_LEFT } else { FROM_RIGHT } }
    }

    pub fn lighting(size: Size, is_lit: impl Fn(Cubelet) -> bool) -> Self {
        Self { lit: Some(size.cubelets().filter(|&at| is_lit(at)).collect()), ..Self::default() }
    }

    /// All that is finished at the end of a stage.
    pub fn goal(stage: Stage, size: Size) -> Self {
        let is_finished = |piece: Cubelet| match stage {
            Stage::Hold | Stage::Cross => piece.is_on(FIRST) && piece.is_edge(),
            Stage::FirstLayer => piece.is_on(FIRST),
            Stage::SecondLayer => !piece.is_on(LAST),
            Stage::LastCross | Stage::LastEdges => !piece.is_on(LAST) || piece.is_edge(),
            Stage::LastCornersPlaced | Stage::LastCornersTwisted => true,
        };
        let camera = if stage <= Stage::FirstLayer { FROM_BELOW } else { FROM_RIGHT };
        Self { camera, ..Self::lighting(size, |piece| piece.is_center() || is_finished(piece)) }
    }

    /// The lit pieces as the element names them: by their homes in the cube that it starts from.
    pub fn lit_in(&self, start: &Facelets) -> Vec<Cubelet> {
        let scheme = scheme(start);
        renamed(self.lit.as_deref().unwrap_or_default(), |color| scheme.face(Color::of(color)))
    }
}
