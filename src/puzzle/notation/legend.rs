//! Which colour each symbol stands for, and what to call it.

use super::symbols::{UNKNOWN, alike};
use crate::cube::Color;
use crate::{Text, texts};

/// A colour that has a name.
#[derive(Debug, PartialEq, Eq)]
pub struct Hue {
    pub name: &'static str,
    /// Marks its stickers and paints it from the keyboard. Each is different.
    pub letter: char,
    pub rgb: u32,
    emoji: &'static str,
}

/// The usual six, for U R F D L B, and then those that other cubes have.
pub static HUES: [Hue; 12] = [
    Hue { name: "white", letter: 'W', rgb: 0xf7f7f4, emoji: "⬜⚪🤍◻◽□" },
    Hue { name: "red", letter: 'R', rgb: 0xd9232e, emoji: "🟥🔴❤" },
    Hue { name: "green", letter: 'G', rgb: 0x14a84f, emoji: "🟩🟢💚" },
    Hue { name: "yellow", letter: 'Y', rgb: 0xffd91a, emoji: "🟨🟡💛" },
    Hue { name: "orange", letter: 'O', rgb: 0xff8614, emoji: "🟧🟠🧡🔶" },
    Hue { name: "blue", letter: 'B', rgb: 0x1766e0, emoji: "🟦🔵💙🔷" },
    Hue { name: "black", letter: 'K', rgb: 0x383a40, emoji: "⬛⚫🖤◼◾■" },
    Hue { name: "purple", letter: 'P', rgb: 0x8e44d8, emoji: "🟪🟣💜" },
    Hue { name: "pink", letter: 'I', rgb: 0xff7eb9, emoji: "🩷" },
    Hue { name: "brown", letter: 'N', rgb: 0x8a5a33, emoji: "🟫🟤🤎" },
    Hue { name: "grey", letter: 'E', rgb: 0xa9adb5, emoji: "🩶" },
    Hue { name: "cyan", letter: 'C', rgb: 0x2fd0e6, emoji: "🩵" },
];

impl Hue {
    /// From a colour word or an emoji.
    pub fn named(symbol: &str) -> Option<&'static Self> {
        let symbol = if symbol.eq_ignore_ascii_case("gray") { "grey" } else { symbol };
        let is_drawn = |hue: &Self| hue.emoji.chars().any(|emoji| symbol.chars().eq([emoji]));
        HUES.iter().find(|hue| hue.name.eq_ignore_ascii_case(symbol) || is_drawn(hue))
    }

    pub fn text(&self) -> Text {
        texts::hue(self.name)
    }

    pub fn are_distinct(hues: &[&Self; 6]) -> bool {
        (1..6).all(|at| !hues[..at].contains(&hues[at]))
    }

    pub fn nearest(rgb: u32) -> &'static Self {
        let gap = |(a, b): (u8, u8)| u32::from(a.abs_diff(b)).pow(2);
        let distance = |hue: &&Self| -> u32 {
            hue.rgb.to_be_bytes().into_iter().zip(rgb.to_be_bytes()).map(gap).sum()
        };
        HUES.iter().min_by_key(distance).unwrap_or(&HUES[0])
    }
}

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
        let first = |case_matters: bool, at: usize| {
            let differs = |other: &&&str| {
                **other != symbols[at] && (case_matters || !alike(other, symbols[at]))
            };
            symbols.iter().take_while(differs).count()
        };
        let firsts = |case_matters| -> Vec<usize> {
            let is_first = |&at: &usize| symbols[at] != UNKNOWN && first(case_matters, at) == at;
            (0..symbols.len()).filter(is_first).collect()
        };
        let case_matters = firsts(true).len() == 6;
        let keys: Vec<usize> = (0..symbols.len()).map(|at| first(case_matters, at)).collect();
        let (mut strays, mut main) = (firsts(case_matters), Vec::new());
        while main.len() < 6 && !strays.is_empty() {
            let others = |&at: &usize| keys.iter().filter(|&&key| key != strays[at]).count();
            main.push(strays.remove((0..strays.len()).min_by_key(others).unwrap_or(0)));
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
