//! Which colour each symbol stands for, and what to call it.

use super::hue::{HUES, Hue};
use super::symbols::{UNKNOWN, alike};
use crate::Text;
use crate::cube::Color;

/// Any further symbols get no colour, which keeps a big cube of all different ones quick.
const MOST_SYMBOLS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    symbol: String,
    hue: Option<&'static Hue>,
}

/// The symbol behind each [`Color`].
#[derive(Clone, Debug, PartialEq)]
pub struct Legend(Vec<Entry>);

impl Legend {
    pub fn of_hues(hues: [&'static Hue; 6]) -> Self {
        Self(hues.map(|hue| Entry { symbol: hue.name.into(), hue: Some(hue) }).to_vec())
    }

    /// Gives the six commonest symbols the palette. Named colours keep their own place in it,
    /// and the others take the colour of the face whose `anchors` entry they are.
    pub(super) fn assign(symbols: &[&str], anchors: [usize; 6]) -> (Self, Vec<Option<Color>>) {
        // A symbol is known by the place where it first comes.
        let sorted_out = |same: fn(&str, &str) -> bool| {
            let (mut firsts, mut keys) = (Vec::<usize>::new(), Vec::new());
            for (at, &symbol) in symbols.iter().enumerate() {
                let first = firsts.iter().copied().find(|&first| same(symbols[first], symbol));
                if first.is_none() && symbol != UNKNOWN && firsts.len() < MOST_SYMBOLS {
                    firsts.push(at);
                }
                keys.push(first.unwrap_or(at));
            }
            (firsts, keys)
        };
        // Case matters only if that gives six symbols.
        let exact = sorted_out(|a, b| a == b);
        let (mut strays, keys) = if exact.0.len() == 6 { exact } else { sorted_out(alike) };
        let (mut main, mut others) = (Vec::new(), vec![keys.len(); keys.len()]);
        keys.iter().for_each(|&key| others[key] -= 1);
        while main.len() < 6 && !strays.is_empty() {
            let commonest = (0..strays.len()).min_by_key(|&at| others[strays[at]]);
            main.push(strays.remove(commonest.unwrap_or(0)));
        }

        let hue_of = hues_by_letter(symbols, &main);
        let mut palette = [None; 6];
        let is_usual = |key: usize, at: usize| hue_of(symbols[key]) == Some(&HUES[at]);
        let is_anchored = |key: usize, at: usize| keys[anchors[at]] == key;
        for wish in [&is_usual as &dyn Fn(usize, usize) -> bool, &is_anchored] {
            main.retain(|&key| match (0..6).find(|&at| wish(key, at)) {
                Some(at) if palette[at].is_none() => palette[at].replace(key).is_some(),
                _ => true,
            });
        }

        let (mut entries, mut colors) = (Vec::new(), vec![None; symbols.len()]);
        let mut unplaced = main.iter().chain(&strays).copied();
        for at in 0..6 + strays.len() {
            let key = palette.get(at).copied().flatten().or_else(|| unplaced.next());
            let (symbol, hue) = match key {
                Some(key) => (symbols[key], hue_of(symbols[key]).filter(|_| at < 6)),
                None => (UNKNOWN, HUES.get(at)),
            };
            entries.push(Entry { symbol: symbol.into(), hue });
            for (color, _) in colors.iter_mut().zip(&keys).filter(|(_, k)| Some(**k) == key) {
                *color = Some(Color(at as u8));
            }
        }
        (Self(entries), colors)
    }

    /// The colour's word, or else its symbol in quotes.
    pub fn name(&self, color: Color) -> Text {
        let Entry { symbol, hue } = &self.0[color.index()];
        hue.map_or_else(|| Text::quoted(symbol), Hue::text)
    }

    /// How to show the palette. A symbol that names no colour is shown in the usual one.
    pub fn hues(&self) -> [&'static Hue; 6] {
        std::array::from_fn(|at| self.0[at].hue.unwrap_or(&HUES[at]))
    }

    /// The same strays, with another palette.
    pub fn with_hues(&self, hues: [&'static Hue; 6]) -> Self {
        let mut legend = Self::of_hues(hues);
        legend.0.extend_from_slice(&self.0[6..]);
        legend
    }

    /// Whether the symbols are face letters, which mean the same whatever the colours are.
    pub fn names_faces(&self) -> bool {
        self.0[0].symbol.eq_ignore_ascii_case("U")
    }

    /// The palette's symbols, if all six were given and each names its colour.
    pub fn telling_symbols(&self) -> Option<[&str; 6]> {
        let are_telling =
            self.0[..6].iter().all(|entry| entry.hue.is_some() && entry.symbol != UNKNOWN);
        are_telling.then(|| std::array::from_fn(|at| self.0[at].symbol.as_str()))
    }

    pub fn symbol(&self, color: Color) -> &str {
        &self.0[color.index()].symbol
    }

    /// The colour that a symbol stands for, in any case if it has none in its own.
    pub fn color(&self, symbol: &str) -> Option<Color> {
        let find = |same: fn(&str, &str) -> bool| {
            self.colors().find(|&color| same(self.symbol(color), symbol))
        };
        find(|a, b| a == b).or_else(|| find(alike))
    }

    pub fn colors(&self) -> impl Iterator<Item = Color> + Clone + use<> {
        (0..self.0.len() as u8).map(Color)
    }
}

impl Default for Legend {
    fn default() -> Self {
        Self::of_hues(std::array::from_fn(|at| &HUES[at]))
    }
}

/// R and B are in both alphabets, so the letters are read as a set: faces, colours, or neither.
fn hues_by_letter(
    symbols: &[&str],
    main: &[usize],
) -> impl Fn(&str) -> Option<&'static Hue> + use<> {
    // In the order of `HUES`. Some cubes have black in place of white.
    const ALPHABETS: [&[u8]; 2] = [b"URFDLB", b"WRGYOBK"];
    let place = |alphabet: &[u8], symbol: &str| {
        alphabet.iter().position(|&letter| symbol.as_bytes().eq_ignore_ascii_case(&[letter]))
    };
    let fits = |alphabet: &&[u8]| {
        let known = main.iter().filter(|&&at| place(&alphabet[..6], symbols[at]).is_some()).count();
        known == main.len() || known == 5
    };
    let alphabet = ALPHABETS.into_iter().find(fits).unwrap_or_default();
    move |symbol| Hue::named(symbol).or_else(|| HUES.get(place(alphabet, symbol)?))
}
