//! The fewest stickers to recolour for a real cube. The skeleton names the colours, and then each orbit
//! is put right by itself.

use crate::cube::{Color, Paint, Scheme};
use crate::geometry::{Coloring, Orbit};

/// Stickers, and their true colours.
pub type Changes = Vec<(usize, Color)>;

/// Beyond these, too many real cubes are as near.
const MOST_IN_A_PART: usize = 2;
const MOST_IN_ALL: usize = 4;
const MOST_WAYS: usize = 64;

/// The stickers of a cube, sorted into the parts that no move mixes.
pub struct Parts {
    skeleton: Vec<usize>,
    orbits: Vec<(Orbit, Vec<usize>)>,
}

type Colors = [Option<Color>];

impl Parts {
    pub fn of(paint: &Coloring) -> Self {
        let puzzle = paint.puzzle();
        Self {
            skeleton: puzzle.skeleton(|sticker| sticker).values().collect(),
            orbits: puzzle.orbits().map(|orbit| (orbit, orbit.all_stickers(puzzle))).collect(),
        }
    }

    /// Whether these colours are a real cube. It asks for no more of them than it must.
    pub fn are_real(&self, color: &dyn Fn(usize) -> Option<Color>) -> bool {
        scheme_of(&shown(&self.skeleton, color)).is_some_and(|scheme| {
            self.orbits.iter().all(|(orbit, all)| is_whole(*orbit, &shown(all, color), scheme))
        })
    }

    /// Whether the colours are evenly shared wherever moving whole faces about cannot change that.
    pub fn are_balanced(&self, paint: &Coloring) -> bool {
        let is_balanced = |all: &[usize]| shortage(&shown(all, &|sticker| paint[sticker])) == 0;
        is_balanced(&self.skeleton) && self.orbits.iter().all(|(_, all)| is_balanced(all))
    }

    /// All the ways that change as few stickers as can be, or none if there are too many.
    pub fn recolorings(&self, paint: &Coloring) -> Vec<Changes> {
        let is_balanced = self.are_balanced(paint);
        // A small cube has too few stickers to tell two misreadings from chance.
        let most = if paint.puzzle().is_big() || is_balanced { MOST_IN_A_PART } else { 1 };
        let mut found = Vec::new();
        for changes in fewest(paint, &self.skeleton, most, &|shown| scheme_of(shown).is_some()) {
            let skeleton = shown(&self.skeleton, &|sticker| recolored(paint, &changes, sticker));
            let ways = scheme_of(&skeleton).and_then(|it| self.in_orbits(paint, it, changes));
            found.extend(ways.unwrap_or_default());
        }
        let least = found.iter().map(Vec::len).min();
        found.retain(|changes| Some(changes.len()) == least);
        if paint.puzzle().is_big() && found.len() > MOST_WAYS { Vec::new() } else { found }
    }

    /// Follows the skeleton's changes with each choice of the orbits'.
    fn in_orbits(&self, paint: &Coloring, scheme: Scheme, first: Changes) -> Option<Vec<Changes>> {
        let mut ways = vec![first];
        for (orbit, stickers) in &self.orbits {
            let most = MOST_IN_A_PART.min(MOST_IN_ALL - ways.first()?.len());
            let own = fewest(paint, stickers, most, &|shown| is_whole(*orbit, shown, scheme));
            let joined = ways.iter().flat_map(|way| own.iter().map(|own| [&way[..], own].concat()));
            ways = joined.take(MOST_WAYS + 1).collect();
        }
        Some(ways)
    }
}

pub fn recolored(paint: &Coloring, changes: &[(usize, Color)], sticker: usize) -> Option<Color> {
    changes.iter().find(|change| change.0 == sticker).map_or(paint[sticker], |it| Some(it.1))
}

fn shown(stickers: &[usize], color: &dyn Fn(usize) -> Option<Color>) -> Vec<Option<Color>> {
    stickers.iter().map(|&sticker| color(sticker)).collect()
}

/// That of a skeleton, if it is real.
fn scheme_of(skeleton: &Colors) -> Option<Scheme> {
    Paint::from_values(skeleton).filter(|paint| paint.cube().is_some())?.scheme()
}

fn is_whole(orbit: Orbit, shown: &Colors, scheme: Scheme) -> bool {
    if let Orbit::Centers { .. } = orbit {
        return shortage(shown) == 0;
    }
    let wings = shown.chunks(2).filter_map(|wing| scheme.wing([wing[0], wing[1]]));
    wings.fold(0u64, |seen, wing| seen | 1 << wing).count_ones() == 24
}

/// How many more of each colour it takes for each to have a sixth. Too many is less than none.
fn wanted(shown: &Colors) -> [isize; 6] {
    let count = |color| shown.iter().filter(|&&other| other == Some(color)).count();
    Color::PALETTE.map(|color| (shown.len() / 6) as isize - count(color) as isize)
}

fn shortage(shown: &Colors) -> usize {
    total(wanted(shown))
}

fn total(wanted: [isize; 6]) -> usize {
    wanted.iter().map(|&count| count.max(0) as usize).sum()
}

/// The shortest lists of changes, up to `most`, that make a part whole.
fn fewest(
    paint: &Coloring,
    stickers: &[usize],
    most: usize,
    is_whole: &dyn Fn(&Colors) -> bool,
) -> Vec<Changes> {
    let shown = shown(stickers, &|sticker| paint[sticker]);
    let wanted = wanted(&shown);
    let mut search = Search { stickers, is_whole, shown, changes: Vec::new(), found: Vec::new() };
    for changes in 0..=most {
        if search.found.is_empty() {
            search.from(0, changes, wanted);
        }
    }
    search.found
}

struct Search<'a> {
    stickers: &'a [usize],
    is_whole: &'a dyn Fn(&Colors) -> bool,
    shown: Vec<Option<Color>>,
    changes: Changes,
    found: Vec<Changes>,
}

impl Search<'_> {
    /// A change makes up for one missing sticker at most, which rules out nearly all of them.
    fn from(&mut self, start: usize, left: usize, wanted: [isize; 6]) {
        if total(wanted) > left {
            return;
        } else if left == 0 {
            return self.found.extend((self.is_whole)(&self.shown).then(|| self.changes.clone()));
        }
        for at in start..self.shown.len() {
            let before = self.shown[at];
            for color in Color::PALETTE.into_iter().filter(|&color| Some(color) != before) {
                let mut wanted = wanted;
                wanted[color.index()] -= 1;
                if let Some(freed) = before.and_then(|before| wanted.get_mut(before.index())) {
                    *freed += 1;
                }
                self.shown[at] = Some(color);
                self.changes.push((self.stickers[at], color));
                self.from(at + 1, left - 1, wanted);
                self.changes.pop();
            }
            self.shown[at] = before;
        }
    }
}
