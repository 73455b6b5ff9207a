//! The cube as a search sees it: five groups of four pieces, and how far each is from home.

use super::actions::QUARTER_TURNS;
use puzzle::cube::{Cube, Cubelet, Face, Rotation};
use std::array::from_fn;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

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

    pub fn tally(&self, group: Group, tallies: &Table<Tally>) -> Tally {
        let pieces = 4 * group as usize..4 * (group as usize + 1);
        pieces
            .map(|piece| tallies[piece][usize::from(self.0[piece])])
            .fold(Tally::default(), Tally::plus)
    }
}

/// What some pieces add up to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// How many are solved.
    pub solved: u8,
    /// How many show the bottom colour downwards.
    pub facing_down: u8,
    /// How many are in their place, however twisted.
    pub placed: u8,
    /// Σ √d, where d is the fewest quarter turns that would solve a piece alone.
    pub to_solve: f32,
    /// The same, for the turns that would bring it to its place.
    pub to_place: f32,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            solved: self.solved + other.solved,
            facing_down: self.facing_down + other.facing_down,
            placed: self.placed + other.placed,
            to_solve: self.to_solve + other.to_solve,
            to_place: self.to_place + other.to_place,
        }
    }
}

/// The tally of each piece alone.
pub static TALLIES: LazyLock<Table<Tally>> = LazyLock::new(|| {
    let to_solve = distances(Cubelet::is_solved);
    let to_place = distances(|cubelet, rotation| cubelet.place(rotation) == cubelet);
    let facing_down = table(|_, rotation| rotation.carry(Face::D) == Face::D);
    from_fn(|piece| {
        from_fn(|rotation| Tally {
            solved: u8::from(to_solve[piece][rotation] == 0),
            facing_down: u8::from(facing_down[piece][rotation]),
            placed: u8::from(to_place[piece][rotation] == 0),
            to_solve: f32::from(to_solve[piece][rotation]).sqrt(),
            to_place: f32::from(to_place[piece][rotation]).sqrt(),
        })
    })
});

/// The fewest quarter turns that leave each piece `done`: relaxed along every turn until nothing changes.
fn distances(done: fn(Cubelet, Rotation) -> bool) -> Table<u8> {
    let mut distances =
        table(|cubelet, rotation| if done(cubelet, rotation) { 0 } else { u8::MAX });
    for (piece, distance) in distances.iter_mut().enumerate() {
        loop {
            let before = *distance;
            for turn in QUARTER_TURNS.iter() {
                for (distance, &next) in distance.iter_mut().zip(&turn.effect[piece]) {
                    *distance = before[usize::from(next)].saturating_add(1).min(*distance);
                }
            }
            if *distance == before {
                break;
            }
        }
    }
    distances
}
