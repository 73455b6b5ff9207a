//! From readings to a cube, and the other cubes that fit about as well.
//!
//! Every cost is a negative logarithm of a probability, so costs add, and a difference of 5 is
//! odds of 150 to 1.

mod assignment;
mod guesses;
pub mod hues;
pub mod layout;
mod light;
mod matching;
mod matrix;
mod orbits;
mod pieces;
mod place;
mod search;
mod told;
mod verdict;

pub use layout::Order;
pub use told::{Join, Told};
pub use verdict::{Candidate, Verdict};

use matrix::Triple;
use puzzle::Puzzle;
use puzzle::cube::Color;
use puzzle::notation::Hue;
use sight::Rgb;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;

/// For each reading, the cost of each colour.
pub type Costs = Vec<[f32; 6]>;

pub type Palette = [&'static Hue; 6];

/// The colours read from up to six pictures, each row by row.
#[derive(Clone, Debug)]
pub struct Readings {
    pub puzzle: Puzzle,
    pub colors: Vec<Rgb>,
}

impl Readings {
    fn by_picture(&self) -> impl Iterator<Item = (usize, Triple)> {
        let per_face = self.puzzle.per_face();
        self.colors.iter().enumerate().map(move |(at, &rgb)| (at / per_face, triple(rgb)))
    }
}

pub fn triple(rgb: Rgb) -> Triple {
    rgb.map(|channel| f32::from(channel) / 255.0)
}

pub fn cheapest_color(costs: &[f32; 6]) -> Color {
    let cheaper = |a: Color, b: Color| if costs[b.index()] < costs[a.index()] { b } else { a };
    Color::PALETTE.into_iter().fold(Color(0), cheaper)
}

/// Cheapest first. Of equals, the earlier comes first.
fn keep_cheapest<T: Clone>(all: Vec<(f32, T)>, count: usize) -> Vec<(f32, T)> {
    // A heap orders only as many as are kept, and is a fraction of a sort's code.
    let rank = |(at, (cost, _)): (usize, &(f32, T))| Reverse(((cost * 1024.0) as i32, at));
    let mut heap = BinaryHeap::from_iter(all.iter().enumerate().map(rank));
    from_fn(|| heap.pop()).take(count).map(|Reverse((_, at))| all[at].clone()).collect()
}
