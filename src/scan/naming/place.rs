//! A place on the cube, and every way in which a piece can fill it.

use puzzle::cube::{Cubelet, Face, Sticker};

/// For each of a place's stickers, the cost of each face's colour.
pub type Sides = [[f32; 6]; 3];

pub struct Place {
    pub stickers: Vec<Sticker>,
    /// Each piece that fits, by its number in its orbit, with the faces whose colours it then shows.
    pub ways: Vec<(u8, [Face; 3])>,
}

impl Place {
    pub fn new(place: Cubelet) -> Self {
        let sides = place.faces().len();
        let fits = |piece: &Cubelet| match sides {
            1 => *piece == place,
            _ => piece.faces().len() == sides,
        };
        let mut ways = Vec::new();
        for (number, piece) in Cubelet::all().filter(fits).enumerate() {
            let shown = |twist| std::array::from_fn(|side| piece.faces()[(side + twist) % sides]);
            ways.extend((0..sides).map(|twist| (number as u8, shown(twist))));
        }
        Self { stickers: Sticker::all_on(place).collect(), ways }
    }

    /// The cost of the piece that fits best, whether or not it is also elsewhere.
    pub fn least(&self, sides: &Sides) -> f32 {
        let costs = self.ways.iter().map(|(_, shown)| cost_of(shown, sides));
        costs.fold(f32::INFINITY, |least, cost| if cost < least { cost } else { least })
    }
}

pub fn cost_of(shown: &[Face; 3], sides: &Sides) -> f32 {
    sides[0][shown[0].index()] + sides[1][shown[1].index()] + sides[2][shown[2].index()]
}
