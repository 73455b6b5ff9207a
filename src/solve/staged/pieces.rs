//! The cube as a search sees it: five groups of four pieces.

use puzzle::cube::{Cube, Cubelet, Rotation};
use std::array::from_fn;
use std::hash::{Hash, Hasher};

/// The groups, in the order that they are solved.
#[derive(Clone, Copy, Debug)]
pub enum Group {
    TopEdges,
    TopCorners,
    MiddleEdges,
    BottomEdges,
    BottomCorners,
}

const PIECES: usize = 20;

fn cubelet(piece: usize) -> Cubelet {
    let firsts = [
        Cubelet::edge(0),
        Cubelet::corner(0),
        Cubelet::edge(8),
        Cubelet::edge(4),
        Cubelet::corner(4),
    ];
    let index = firsts[piece / 4].index() + piece % 4;
    Cubelet::all().nth(index).expect("each group is four cubelets in a row")
}

/// A value for each piece in each of its rotations.
pub type Table<T> = [[T; 24]; PIECES];

pub fn table<T>(value: impl Fn(Cubelet, Rotation) -> T) -> Table<T> {
    let rotations: Vec<Rotation> = Rotation::all().collect();
    from_fn(|piece| {
        let cubelet = cubelet(piece);
        from_fn(|rotation| value(cubelet, rotations[rotation]))
    })
}

/// The index of each piece's rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces([u8; PIECES]);

/// Without the length that an array would hash first.
impl Hash for Pieces {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.0);
    }
}

impl Pieces {
    pub fn of(cube: &Cube) -> Self {
        Self(from_fn(|piece| cube.rotation(cubelet(piece)).index() as u8))
    }

    /// Moves the groups up to `last`. The rest stand still, so cubes that differ only there are one.
    pub fn after(mut self, effect: &Table<u8>, last: Group) -> Self {
        for (rotation, effect) in self.0.iter_mut().zip(effect).take(4 * (last as usize + 1)) {
            *rotation = effect[usize::from(*rotation)];
        }
        self
    }

    /// What a table says of each piece of a group, as it now stands.
    pub fn look_up<T: Copy>(&self, group: Group, table: &Table<T>) -> impl Iterator<Item = T> {
        let pieces = 4 * group as usize..4 * (group as usize + 1);
        pieces.map(|piece| table[piece][usize::from(self.0[piece])])
    }
}
