//! Names a big cube's wings and centres, an orbit at a time. Each piece is there once, in any place.

use super::Costs;
use super::layout::Layout;
use super::matching::{Matching, PIECES};
use puzzle::cube::{Color, Scheme};
use puzzle::geometry::Orbit;

pub struct NamedOrbit {
    /// Place by place.
    readings: Vec<usize>,
    /// Piece by piece.
    colors: Vec<Color>,
    best: Matching,
}

impl NamedOrbit {
    pub fn new(orbit: Orbit, layout: &Layout, scheme: Scheme, costs: &Costs) -> Self {
        let (mut readings, mut colors) = (Vec::new(), Vec::new());
        for sticker in orbit.all_stickers(layout.puzzle) {
            readings.extend(layout.source(sticker));
            colors.push(scheme.color(layout.puzzle.face(sticker)));
        }
        let sides = colors.len() / PIECES;
        let best = Matching::cheapest(&|place, piece| {
            let shown = readings[sides * place..].iter().zip(&colors[sides * piece..][..sides]);
            shown.map(|(&reading, color)| costs[reading][color.index()]).sum()
        });
        Self { readings, colors, best }
    }

    pub fn cost(&self) -> f32 {
        self.best.cost()
    }

    pub fn label(&self, labels: &mut [Color]) {
        self.label_by(&self.best, labels);
    }

    /// For each sticker, the cheapest labels in which it has another colour, and how much more they cost.
    /// So no sticker is called certain while another cube nearly as likely differs there.
    pub fn variations(&self, labels: &[Color]) -> impl Iterator<Item = (f32, Vec<Color>)> {
        let sides = self.colors.len() / PIECES;
        self.readings.iter().enumerate().map(move |(at, &reading)| {
            let is_same = |piece| self.colors[sides * piece + at % sides] == labels[reading];
            let (other, mut labels) = (self.best.barring(at / sides, &is_same), labels.to_vec());
            self.label_by(&other, &mut labels);
            (other.cost() - self.cost(), labels)
        })
    }

    fn label_by(&self, matching: &Matching, labels: &mut [Color]) {
        let sides = self.colors.len() / PIECES;
        for (place, piece) in matching.pairs() {
            for side in 0..sides {
                labels[self.readings[sides * place + side]] = self.colors[sides * piece + side];
            }
        }
    }
}
