//! Infers from an unfinished cube: whether any real cube fits it, and what all those that do agree on.

use super::words::place_name;
use super::{Kind, Problem};
use crate::cube::{Color, Cubelet, Face, Paint, Scheme, Size, Sticker, Stickers};
use crate::{Text, texts};

/// `paint` with its forced stickers filled in. Stickers that fit no real cube force nothing.
pub fn with_forced_stickers(paint: &Paint) -> Paint {
    if paint.is_finished() || (paint.size() == Size::Three && !is_held(paint)) {
        return *paint;
    }
    // A bit for each colour that a sticker can have.
    let mut possible = Stickers::from_fn(paint.size(), |_| 0u8);
    for scheme in schemes(paint) {
        let corners = Orbit::new(Cubelet::corners().collect(), paint, scheme);
        if paint.size() == Size::Two {
            corners.mark(EITHER_PARITY, &mut possible);
        } else if corners.finishes() != 0 {
            let edges = Orbit::new(Cubelet::edges().collect(), paint, scheme);
            corners.mark(edges.finishes(), &mut possible);
            edges.mark(corners.finishes(), &mut possible);
            for face in Face::ALL.into_iter().filter(|_| edges.finishes() & corners.finishes() != 0)
            {
                possible[Sticker::center(face)] |= 1 << scheme.color(face).0;
            }
        }
    }
    let only = |bits: u8| bits.is_power_of_two().then(|| Color(bits.trailing_zeros() as u8));
    Stickers::from_fn(paint.size(), |sticker| paint[sticker].or(only(possible[sticker])))
}

/// Why no real cube has these stickers, if none has. It blames each one without which some cube would.
pub fn contradiction(paint: &Paint) -> Option<Problem> {
    if fits_a_cube(paint) {
        return None;
    }
    let is_to_blame = |&sticker: &Sticker| {
        let mut without = *paint;
        without[sticker].take().is_some() && fits_a_cube(&without)
    };
    let suspects: Vec<Sticker> = paint.size().stickers().filter(is_to_blame).collect();
    let places = Cubelet::all().filter(|&place| suspects.iter().any(|s| s.place() == place));
    let places: Vec<Text> = places.map(place_name).collect();
    Some(Problem {
        kind: Kind::Piece,
        message: texts::contradiction(places.len(), Text::list(places)),
        stickers: suspects.iter().map(|&sticker| paint.size().number(sticker)).collect(),
    })
}

/// In any colour scheme.
pub fn fits_a_cube(paint: &Paint) -> bool {
    schemes(paint).into_iter().any(|scheme| {
        let parities = |places| Orbit::new(places, paint, scheme).finishes();
        let corners = parities(Cubelet::corners().collect());
        if corners == 0 || paint.size() == Size::Two {
            return corners != 0;
        }
        // Turning the centres about changes the parity, so only known centres tie the two together.
        let allowed = if is_held(paint) { corners } else { EITHER_PARITY };
        parities(Cubelet::edges().collect()) & allowed != 0
    })
}

/// Whether two centres are known. One alone fits every cube, held somehow.
fn is_held(paint: &Paint) -> bool {
    let known = Face::ALL.into_iter().filter_map(|face| paint[Sticker::center(face)]);
    paint.size() == Size::Three && known.count() >= 2
}

/// Those that the centres allow, or else the 30 that are not rotations of each other.
fn schemes(paint: &Paint) -> Vec<Scheme> {
    let is_upright = |scheme: &Scheme| {
        let sides = [Face::F, Face::L, Face::B];
        scheme.color(Face::U) == Color(0)
            && sides.iter().all(|&side| scheme.color(Face::R) < scheme.color(side))
    };
    let has_the_centers = |scheme: &Scheme| {
        let agrees = |face| paint[Sticker::center(face)].is_none_or(|c| c == scheme.color(face));
        Face::ALL.into_iter().all(agrees)
    };
    if is_held(paint) {
        Scheme::all().filter(has_the_centers).collect()
    } else {
        Scheme::all().filter(is_upright).collect()
    }
}

/// A set of running totals. Bit `2 * orientation + parity` stands for that sum of orientations and that parity.
type Totals = u8;
const NOTHING_PLACED: Totals = 0b01;
const EITHER_PARITY: Totals = 0b11;

/// The corners or the edges. Places are filled in order, so a set of used pieces is a whole state.
struct Orbit {
    places: Vec<Cubelet>,
    scheme: Scheme,
    /// For each place, the pieces and orientations that agree with its known stickers.
    fitting: Vec<Vec<(usize, usize)>>,
    /// For each set of used pieces, the totals that can be reached.
    reached: Vec<Totals>,
}

impl Orbit {
    fn new(places: Vec<Cubelet>, paint: &Paint, scheme: Scheme) -> Self {
        let mut orbit =
            Self { reached: vec![0; 1 << places.len()], fitting: Vec::new(), places, scheme };
        for place in 0..orbit.places.len() {
            let ways = (0..orbit.places.len())
                .flat_map(|piece| (0..orbit.sides()).map(move |turn| (piece, turn)));
            let fits = |&way: &_| {
                orbit
                    .colors(place, way)
                    .all(|(sticker, color)| paint[sticker].is_none_or(|known| known == color))
            };
            let fitting = ways.filter(fits).collect();
            orbit.fitting.push(fitting);
        }
        if orbit.fitting.iter().any(Vec::is_empty) {
            return orbit;
        }
        orbit.reached[0] = NOTHING_PLACED;
        for used in 0..orbit.reached.len() - 1 {
            for at in 0..orbit.choices(used).len() {
                let (piece, turn) = orbit.choices(used)[at];
                if used & 1 << piece == 0 {
                    orbit.reached[used | 1 << piece] |=
                        orbit.add(orbit.reached[used], turn, used >> piece);
                }
            }
        }
        orbit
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
    fn finishes(&self) -> Totals {
        self.reached[self.reached.len() - 1] & EITHER_PARITY
    }

    /// Walks back from the `wanted` totals, marking the colours of each choice that lies on a whole path.
    fn mark(&self, wanted: Totals, possible: &mut Stickers<u8>) {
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
