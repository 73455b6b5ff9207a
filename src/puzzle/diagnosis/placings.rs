//! Every way to place the corners, or the middle edges, that agrees with the stickers so far.

use crate::cube::{Color, Cubelet, Paint, Scheme, Sticker, Stickers};

/// A set of running totals. Bit `2 * orientation + parity` stands for that sum of orientations and that parity.
pub type Totals = u8;
const NOTHING_PLACED: Totals = 0b01;
pub const EITHER_PARITY: Totals = 0b11;

/// The corners or the edges. Places are filled in order, so a set of used pieces is a whole state.
pub struct Placings {
    places: Vec<Cubelet>,
    scheme: Scheme,
    /// For each place, the pieces and orientations that agree with its known stickers.
    fitting: Vec<Vec<(usize, usize)>>,
    /// For each set of used pieces, the totals that can be reached.
    reached: Vec<Totals>,
}

impl Placings {
    pub fn new(places: Vec<Cubelet>, paint: &Paint, scheme: Scheme) -> Self {
        let mut placings =
            Self { reached: vec![0; 1 << places.len()], fitting: Vec::new(), places, scheme };
        for place in 0..placings.places.len() {
            let ways = (0..placings.places.len())
                .flat_map(|piece| (0..placings.sides()).map(move |turn| (piece, turn)));
            let fits = |&way: &_| {
                placings
                    .colors(place, way)
                    .all(|(sticker, color)| paint[sticker].is_none_or(|known| known == color))
            };
            let fitting = ways.filter(fits).collect();
            placings.fitting.push(fitting);
        }
        if placings.fitting.iter().any(Vec::is_empty) {
            return placings;
        }
        placings.reached[0] = NOTHING_PLACED;
        for used in 0..placings.reached.len() - 1 {
            for at in 0..placings.choices(used).len() {
                let (piece, turn) = placings.choices(used)[at];
                if used & 1 << piece == 0 {
                    placings.reached[used | 1 << piece] |=
                        placings.add(placings.reached[used], turn, used >> piece);
                }
            }
        }
        placings
    }

    fn sides(&self) -> usize {
        self.places[0].faces().len()
    }

    fn choices(&self, used: usize) -> &[(usize, usize)] {
        if self.reached[used] == 0 { &[] } else { &self.fitting[used.count_ones() as usize] }
    }

    fn colors(
        &self,
        place: usize,
        (piece, turn): (usize, usize),
    ) -> impl Iterator<Item = (Sticker, Color)> {
        let stickers = Sticker::all_on(self.places[place]).cycle().skip(turn);
        stickers.zip(self.places[piece].faces().iter().map(|&face| self.scheme.color(face)))
    }

    /// Adds an orientation, and one swap for each of the `crossed` pieces.
    fn add(&self, totals: Totals, turn: usize, crossed: usize) -> Totals {
        let width = 2 * self.sides();
        let shifted = u16::from(totals) << (2 * turn);
        let totals = ((shifted | shifted >> width) & ((1 << width) - 1)) as u8;
        if crossed.count_ones().is_multiple_of(2) {
            totals
        } else {
            (totals & 0x15) << 1 | (totals & 0x2a) >> 1
        }
    }

    /// The parities with which every piece can be placed, and none is left twisted or flipped.
    pub fn finishes(&self) -> Totals {
        self.reached[self.reached.len() - 1] & EITHER_PARITY
    }

    /// Walks back from the `wanted` totals, marking the colours of each choice that lies on a whole path.
    pub fn mark(&self, wanted: Totals, possible: &mut Stickers<u8>) {
        let everything = self.reached.len() - 1;
        let mut needed = vec![0; everything + 1];
        let mut chosen = vec![0u32; self.places.len()];
        needed[everything] = wanted;
        for used in (0..everything).rev() {
            for (at, &(piece, turn)) in self.choices(used).iter().enumerate() {
                if used & 1 << piece == 0 {
                    let back = (self.sides() - turn) % self.sides();
                    let useful = self.add(needed[used | 1 << piece], back, used >> piece)
                        & self.reached[used];
                    needed[used] |= useful;
                    chosen[used.count_ones() as usize] |= u32::from(useful != 0) << at;
                }
            }
        }
        for (place, ways) in self.fitting.iter().enumerate() {
            for (_, &way) in ways.iter().enumerate().filter(|(at, _)| chosen[place] >> at & 1 == 1)
            {
                self.colors(place, way)
                    .for_each(|(sticker, color)| possible[sticker] |= 1 << color.0);
            }
        }
    }
}
