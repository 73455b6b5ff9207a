//! A wall, and boxes of any colour in front of it.

use super::{Light, Look};
use crate::geometry::{Tile, Vector, vector};
use fastrand::Rng;

pub struct Room {
    wall: Light,
    things: Vec<(Tile, Light)>,
}

impl Room {
    pub fn new(look: &Look, rng: &mut Rng) -> Self {
        let (width, height) = (look.width as f32, look.height as f32);
        let thing = |_| {
            let center = vector(rng.f32() * width, rng.f32() * height);
            let across = vector(rng.f32() - 0.5, rng.f32() - 0.5) * (0.6 * height);
            (Tile { center, across, down: across.turned() * (0.1 + rng.f32()) }, paint(rng))
        };
        let things = (0..look.clutter).map(thing).collect();
        Self { wall: paint(rng), things }
    }

    pub fn at(&self, position: Vector) -> Light {
        let covers = |(tile, _): &&(Tile, Light)| {
            let offset = position - tile.center;
            [tile.across, tile.down]
                .iter()
                .all(|side| offset.dot(*side).abs() < side.dot(*side) / 2.0)
        };
        self.things.iter().find(covers).map_or(self.wall, |&(_, light)| light)
    }
}

fn paint(rng: &mut Rng) -> Light {
    let gray = 20.0 + 130.0 * rng.f32();
    [(); 3].map(|()| gray + 90.0 * rng.f32())
}
