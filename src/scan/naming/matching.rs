//! The cheapest way to put 24 pieces in 24 places, by shortest augmenting paths.

use std::array::from_fn;

pub const PIECES: usize = 24;

#[derive(Clone)]
pub struct Matching {
    /// Of each piece, at each place.
    costs: [[f32; PIECES]; PIECES],
    /// With these added to the pieces' costs, every place has the piece that it likes best.
    prices: [f32; PIECES],
    /// Of each piece.
    places: [Option<usize>; PIECES],
}

impl Matching {
    pub fn cheapest(cost: &dyn Fn(usize, usize) -> f32) -> Self {
        let costs = from_fn(|place| from_fn(|piece| cost(place, piece)));
        let mut matching = Self { costs, prices: [0.0; PIECES], places: [None; PIECES] };
        (0..PIECES).for_each(|place| matching.fill(place));
        matching
    }

    /// The cheapest in which `place` has none of some pieces.
    pub fn barring(&self, place: usize, is_barred: &dyn Fn(usize) -> bool) -> Self {
        let mut other = self.clone();
        for piece in 0..PIECES {
            other.places[piece].take_if(|own| *own == place);
            if is_barred(piece) {
                other.costs[place][piece] = f32::INFINITY;
            }
        }
        other.fill(place);
        other
    }

    /// Each place, with its piece.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..PIECES).filter_map(|piece| Some((self.places[piece]?, piece)))
    }

    pub fn cost(&self) -> f32 {
        self.pairs().map(|(place, piece)| self.costs[place][piece]).sum()
    }

    /// Dijkstra's search for the cheapest chain of places that each take the next one's piece.
    fn fill(&mut self, place: usize) {
        let priced = |place: usize, piece: usize| self.costs[place][piece] + self.prices[piece];
        let mut distances: [f32; PIECES] = from_fn(|piece| priced(place, piece));
        let (mut before, mut is_reached) = ([None; PIECES], [false; PIECES]);
        let mut last = 0;
        for _ in 0..PIECES {
            let nearer = |a: usize, b: usize| if distances[b] < distances[a] { b } else { a };
            last = (0..PIECES).filter(|&piece| !is_reached[piece]).reduce(nearer).unwrap_or(last);
            is_reached[last] = true;
            let Some(owner) = self.places[last] else { break };
            for piece in (0..PIECES).filter(|&piece| !is_reached[piece]) {
                let distance = distances[last] + priced(owner, piece) - priced(owner, last);
                if distance < distances[piece] {
                    (distances[piece], before[piece]) = (distance, Some(last));
                }
            }
        }
        for piece in (0..PIECES).filter(|&piece| is_reached[piece]) {
            self.prices[piece] += distances[last] - distances[piece];
        }
        while let Some(given_up) = before[last] {
            (self.places[last], last) = (self.places[given_up], given_up);
        }
        self.places[last] = Some(place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::naming::assignment::{Choice, cheapest};

    /// Half the places want their own piece, which leaves few enough for the search over subsets.
    #[test]
    fn it_agrees_with_the_search_over_subsets() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let costs: [[f32; 12]; 12] = from_fn(|_| from_fn(|_| f32::from(rng.u8(..40))));
            let best = Matching::cheapest(&|place, piece| match (place, piece) {
                (..12, ..12) => costs[place][piece],
                _ if place == piece => 0.0,
                _ => 1000.0,
            });
            let choices = |row: &[f32; 12]| {
                (0..).zip(row).map(|(piece, &cost)| Choice { piece, way: 0, cost }).collect()
            };
            let ranked = cheapest(&Vec::from_iter(costs.iter().map(choices)), 2);
            let others =
                best.pairs().map(|(place, own)| best.barring(place, &|it| it == own).cost());
            assert_eq!(
                (best.cost(), others.fold(f32::INFINITY, f32::min)),
                (ranked[0].0, ranked[1].0)
            );
        }
    }
}
