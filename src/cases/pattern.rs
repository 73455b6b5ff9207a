//! What each set looks at.

use crate::Set;
use puzzle::cube::{Cubelet, Face, Facelets, Size, Sticker, Stickers};

/// A cube with no colour on the stickers that do not matter.
pub type Pattern = Stickers<Option<Face>>;

impl Set {
    /// Whether this sticker of the solved cube must be in its place once the set is done.
    pub fn matters(self, sticker: Sticker) -> bool {
        let [right, up, front] = sticker.place().home();
        match self {
            Self::F2l => {
                let is_cross = up < 0 && right * front == 0;
                sticker.place().is_center() || is_cross || (up <= 0 && [right, front] == [1, 1])
            }
            Self::Oll => up <= 0 || sticker.face() == Face::U,
            Self::Pll => true,
            Self::Cmll => right != 0 && (up <= 0 || front != 0),
        }
    }

    pub fn goal(self) -> Pattern {
        Pattern::from_fn(Size::Three, |sticker| self.matters(sticker).then(|| sticker.face()))
    }

    /// The stickers that matter, wherever they are, with each colour named for the face that it
    /// belongs on as the cube is held. A 2x2x2 has none.
    pub fn pattern(self, cube: &Facelets) -> Option<Pattern> {
        if cube.size() != Size::Three {
            return None;
        }
        let mut homes = [Face::U; 6];
        for &face in &Face::ALL[1..] {
            homes[cube[self.namer(face)].index()] = face;
        }
        let cube = cube.map(|color| homes[color.index()]);
        let mut pattern = cube.map(|_| None);
        for place in Cubelet::all() {
            let mut colors = [Face::U; 3];
            colors.iter_mut().zip(Sticker::all_on(place)).for_each(|(color, at)| *color = cube[at]);
            let (piece, _) = Cubelet::showing(&colors[..place.faces().len()])?;
            for at in Sticker::all_on(place) {
                pattern[at] = self.matters(Sticker::on(piece, cube[at])).then_some(cube[at]);
            }
        }
        Some(pattern)
    }

    /// The sticker that names a face's colour. Roux leaves the M slice turned, so there it is on
    /// the left block.
    fn namer(self, face: Face) -> Sticker {
        let [right, up, front] = face.normal();
        let on_block = (self == Self::Cmll && right == 0).then(|| Cubelet::at([-1, up, front]));
        Sticker::on(on_block.flatten().unwrap_or(Cubelet::center(face)), face)
    }
}
