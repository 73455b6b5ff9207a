//! The ways to place an orbit's wings that agree with the stickers so far. Any permutation will do, so
//! they are the perfect matchings of places to wings.

use crate::cube::{Color, Rotation, Scheme};
use crate::geometry::{Coloring, Orbit, Surface};

/// A bit for each of the 24 wings.
type Set = u32;

/// An orbit as far as it is known.
#[derive(Clone)]
pub struct Wings {
    /// Two for each place.
    stickers: Vec<usize>,
    shown: Vec<Option<Color>>,
}

/// The wings that fit each place, and one place for each wing.
struct Matching {
    fitting: [Set; 24],
    places: [Option<usize>; 24],
}

/// Each wing's colours.
fn colors(scheme: Scheme) -> Vec<[Color; 2]> {
    let of = |home: Rotation| Orbit::WING_FACES.map(|face| scheme.color(home.carry(face)));
    Rotation::all().map(of).collect()
}

impl Wings {
    pub fn all(paint: &Coloring) -> Vec<Self> {
        let orbit = |depth| {
            let stickers = Orbit::Wings { depth }.all_stickers(paint.puzzle());
            Self { shown: stickers.iter().map(|&sticker| paint[sticker]).collect(), stickers }
        };
        paint.puzzle().wing_depths().map(orbit).collect()
    }

    pub fn fit(&self, scheme: Scheme) -> bool {
        self.matching(scheme).is_some()
    }

    /// Marks each sticker without which the others would fit one of the schemes.
    pub fn blame(&self, schemes: &[Scheme], is_blamed: &mut Surface<bool>) {
        for (at, &sticker) in self.stickers.iter().enumerate() {
            let mut without = self.clone();
            is_blamed[sticker] = without.shown[at].take().is_some()
                && schemes.iter().any(|&scheme| without.fit(scheme));
        }
    }

    /// Sets a bit for each colour that a sticker can have.
    pub fn mark(&self, scheme: Scheme, possible: &mut Surface<u8>) {
        let Some(Matching { fitting, places }) = self.matching(scheme) else { return };
        // A wing's place can take another wing if a chain of such exchanges comes back to the first.
        let places = places.map(Option::unwrap_or_default);
        let mut reached = places.map(|place| fitting[place]);
        for via in 0..24 {
            for wing in 0..24 {
                if reached[wing] >> via & 1 == 1 {
                    reached[wing] |= reached[via];
                }
            }
        }
        for (other, colors) in colors(scheme).into_iter().enumerate() {
            for (wing, &place) in places.iter().enumerate() {
                if fitting[place] >> other & reached[other] >> wing & 1 == 1 {
                    for (side, color) in colors.into_iter().enumerate() {
                        possible[self.stickers[2 * place + side]] |= 1 << color.0;
                    }
                }
            }
        }
    }

    fn matching(&self, scheme: Scheme) -> Option<Matching> {
        let mut matching = Matching { fitting: [0; 24], places: [None; 24] };
        for (wing, colors) in colors(scheme).into_iter().enumerate() {
            for (place, shown) in self.shown.chunks(2).enumerate() {
                let fits = (0..2).all(|side| shown[side].is_none_or(|it| it == colors[side]));
                matching.fitting[place] |= Set::from(fits) << wing;
            }
        }
        (0..24).all(|place| matching.fill(place, &mut 0)).then_some(matching)
    }
}

impl Matching {
    /// Kuhn's algorithm: gives `place` a wing, and finds another for the place that had it.
    fn fill(&mut self, place: usize, tried: &mut Set) -> bool {
        while let untried @ 1.. = self.fitting[place] & !*tried {
            let wing = untried.trailing_zeros() as usize;
            *tried |= 1 << wing;
            if self.places[wing].is_none_or(|other| self.fill(other, tried)) {
                self.places[wing] = Some(place);
                return true;
            }
        }
        false
    }
}
