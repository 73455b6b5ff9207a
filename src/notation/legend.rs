//! Which colour each symbol stands for, and what to call it.

use super::symbols::{UNKNOWN, distinct, folded};
use crate::cube::{Color, Face};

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
        HUES.iter().find(|hue| hue.name.eq_ignore_ascii_case(symbol) || hue.emoji.contains(symbol))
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
        let case_matters = distinct(symbols.iter().map(|&symbol| symbol.into()), 6).len() == 6;
        let key = |&symbol: &&str| if case_matters { symbol.to_string() } else { folded(symbol) };
        let keys: Vec<String> = symbols.iter().map(key).collect();
        let mut strays = distinct(keys.iter().cloned(), 54);
        let mut main = Vec::new();
        while main.len() < 6 && !strays.is_empty() {
            let others = |&at: &usize| keys.iter().filter(|&key| *key != strays[at]).count();
            main.push(strays.remove((0..strays.len()).min_by_key(others).unwrap_or(0)));
        }

        let hue_of = hues_by_letter(&main);
        let mut palette: [Option<String>; 6] = Default::default();
        let usual_place = |key: &String| HUES[..6].iter().position(|hue| Some(hue) == hue_of(key));
        let anchored_place = |key: &String| anchors.iter().position(|&at| keys[at] == *key);
        for wish in [&usual_place as &dyn Fn(&String) -> Option<usize>, &anchored_place] {
            main.retain(|key| match wish(key) {
                Some(at) if palette[at].is_none() => palette[at].replace(key.clone()).is_some(),
                _ => true,
            });
        }
        let mut unplaced = main.into_iter();
        let palette = palette.map(|key| key.or_else(|| unplaced.next()));
        let all: Vec<Option<String>> =
            palette.into_iter().chain(strays.into_iter().map(Some)).collect();

        let entry = |(at, key): (usize, &Option<String>)| match keys
            .iter()
            .position(|k| Some(k) == key.as_ref())
        {
            Some(first) if at < 6 => {
                Entry { symbol: symbols[first].into(), hue: hue_of(&keys[first]) }
            }
            Some(first) => Entry { symbol: symbols[first].into(), hue: None },
            None => Entry { symbol: UNKNOWN.into(), hue: Some(&HUES[at]) },
        };
        let color = |key: &String| {
            all.iter().position(|k| k.as_ref() == Some(key)).map(|at| Color(at as u8))
        };
        (Self(all.iter().enumerate().map(entry).collect()), keys.iter().map(color).collect())
    }

    /// The colour's word, or else its symbol in quotes.
    pub fn name(&self, color: Color) -> String {
        let Entry { symbol, hue } = &self.0[color.index()];
        hue.map_or_else(
            || format!("“{}”", symbol.chars().take(20).collect::<String>()),
            |hue| hue.name.into(),
        )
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
fn hues_by_letter(keys: &[String]) -> impl Fn(&String) -> Option<&'static Hue> + use<> {
    let faces = Face::ALL.map(Face::letter);
    let initials: [char; 6] = std::array::from_fn(|at| HUES[at].letter);
    let place = |alphabet: [char; 6], key: &String| {
        alphabet.iter().position(|letter| {
            key.len() == 1 && key.starts_with([*letter, letter.to_ascii_lowercase()])
        })
    };
    let fits = |&alphabet: &[char; 6]| {
        let known = keys.iter().filter(|key| place(alphabet, key).is_some()).count();
        known == keys.len() || known == 5
    };
    let alphabet = [faces, initials].into_iter().find(fits);
    // Some cubes have black in place of white.
    let black = move |key: &String| {
        (alphabet == Some(initials) && key.eq_ignore_ascii_case("k"))
            .then(|| Hue::named("black"))?
    };
    move |key| {
        Hue::named(key).or_else(|| Some(&HUES[place(alphabet?, key)?])).or_else(|| black(key))
    }
}
