//! How far a group of pieces is from home.

use super::actions::QUARTER_TURNS;
use super::pieces::{Group, Pieces, Table, table};
use puzzle::cube::{Cubelet, Face, Rotation};
use std::array::from_fn;
use std::sync::LazyLock;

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
    pub fn of(pieces: &Pieces, group: Group, tallies: &Table<Self>) -> Self {
        pieces.look_up(group, tallies).fold(Self::default(), Self::plus)
    }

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
