//! A place on the cube, and every way in which a piece can fill it.

use puzzle::Puzzle;
use puzzle::cube::{Cubelet, Face, Rotation, Sticker};
use puzzle::geometry::Orbit;

/// For each of a place's stickers, the cost of each face's colour.
pub type Sides = [[f32; 6]; 3];

pub struct Place {
    /// Each sticker's face, and where in a picture it is for each hold that shows that face.
    pub stickers: Vec<(Face, [u8; 24])>,
    /// Each piece that fits, by its number in its orbit, with the faces whose colours it then shows.
    pub ways: Vec<(u8, [Face; 3])>,
}

impl Place {
    /// Of the skeleton.
    pub fn new(puzzle: Puzzle, place: Cubelet) -> Self {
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
        let stickers = Sticker::all_on(place).map(|own| pictured(puzzle, puzzle.enlarged(own)));
        Self { stickers: stickers.collect(), ways }
    }

    /// The wings, corners, middle edges and middles: all that tell how the faces fit together.
    pub fn all(puzzle: Puzzle) -> Vec<Self> {
        let [first, second] = Orbit::WING_FACES;
        let way =
            |home: Rotation| (home.index() as u8, [first, second, first].map(|it| home.carry(it)));
        let mut all = Vec::new();
        for depth in puzzle.wing_depths() {
            for place in Rotation::all() {
                let stickers = puzzle.wing(depth, place).map(|sticker| pictured(puzzle, sticker));
                all.push(Self {
                    stickers: stickers.into(),
                    ways: Rotation::all().map(way).collect(),
                });
            }
        }
        puzzle.skeleton_size().cubelets().for_each(|place| all.push(Self::new(puzzle, place)));
        all
    }

    /// The cost of the piece that fits best, whether or not it is also elsewhere.
    pub fn least(&self, sides: &Sides) -> f32 {
        let costs = self.ways.iter().map(|(_, shown)| cost_of(shown, sides));
        costs.fold(f32::INFINITY, |least, cost| if cost < least { cost } else { least })
    }
}

fn pictured(puzzle: Puzzle, sticker: usize) -> (Face, [u8; 24]) {
    let (face, mut cells) = (puzzle.face(sticker), [0; 24]);
    for hold in Rotation::all().filter(|hold| hold.carry(Face::F) == face) {
        cells[hold.index()] = cell(puzzle, sticker, hold) as u8;
    }
    (face, cells)
}

/// Where in its picture a sticker is, counting row by row, when the cube is held so.
pub fn cell(puzzle: Puzzle, sticker: usize, hold: Rotation) -> usize {
    puzzle.carried(sticker, hold.inverse()) % puzzle.per_face()
}

pub fn cost_of(shown: &[Face; 3], sides: &Sides) -> f32 {
    sides[0][shown[0].index()] + sides[1][shown[1].index()] + sides[2][shown[2].index()]
}
