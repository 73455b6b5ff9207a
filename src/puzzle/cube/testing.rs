//! Seeded generators and published data, for the tests of every module.

use super::{Cube, Face, Facelets, Layers, Move, Size, Turn};
use crate::geometry::{Family, WrittenMove};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1974),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn any_turns(longest: usize) -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec((0..Turn::COUNT).prop_map(Turn::from_index), 0..=longest)
}

pub fn any_moves(longest: usize) -> impl Strategy<Value = Vec<Move>> {
    let layers =
        prop::sample::select(vec![Layers::Outer, Layers::Wide, Layers::Slice, Layers::Whole]);
    let any_move = (0..6usize, layers, prop::sample::select(vec![1, 2, -1]))
        .prop_map(|(face, layers, quarters)| Move::new(Face::ALL[face], layers, quarters));
    prop::collection::vec(any_move, 0..=longest)
}

/// Moves of every family, whose layer numbers go up to `deepest`.
pub fn any_written(deepest: usize, longest: usize) -> impl Strategy<Value = Vec<WrittenMove>> {
    use Family::{Inner, LowerCase, Middle, Rotation, Wide};
    let family = prop::sample::select(vec![Family::Face, Wide, LowerCase, Middle, Inner, Rotation]);
    let numbers = (1..=deepest, prop::option::of(1..=deepest));
    let any_move = (0..6usize, family, prop::sample::select(vec![1, 2, -1]), numbers).prop_map(
        |(face, family, quarters, (first, last))| {
            let plain = WrittenMove::new(Face::ALL[face], family, quarters);
            let written = plain.numbered(first, last).unwrap_or(plain);
            // A half turn is spelled without its direction.
            WrittenMove { quarters, ..written }
        },
    );
    prop::collection::vec(any_move, 0..=longest)
}

pub fn any_cube(size: Size) -> impl Strategy<Value = Cube> {
    any::<u64>().prop_map(move |seed| Cube::random(size, &mut fastrand::Rng::with_seed(seed)))
}

pub fn turns(text: &str) -> Vec<Turn> {
    Turn::sequence(text).unwrap()
}

/// Judges an answer on the stickers, which share no table with any solver.
pub fn solves(facelets: Facelets, turns: &[Turn]) -> bool {
    facelets.after(turns) == Facelets::solved(facelets.size())
}

/// Herbert Kociemba's published cubes: name, stickers and one optimal solution.
pub fn published() -> impl Iterator<Item = (&'static str, Facelets, Vec<Turn>)> {
    include_str!("../../../tests/data/optimal.tsv").lines().skip(1).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        (cells[0], Facelets::from_letters(cells[1]).unwrap(), turns(cells[3]))
    })
}

/// The rows of a JSON Lines file.
pub fn rows(text: &str) -> impl Iterator<Item = serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}
