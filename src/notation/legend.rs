//! Which colour each symbol stands for, and what to call it.

use super::symbols::{UNKNOWN, distinct, folded};
use crate::cube::{Color, Face};

/// A colour that has a name.
#[derive(Debug, PartialEq, Eq)]
pub struct Hue {
    pub name: &'static str,
    pub css: &'static str,
    emoji: &'static str,
}

/// The usual six, for U R F D L B, and then those that other cubes have.
pub static HUES: [Hue; 12] = [
    Hue { name: "white", css: "#f7f7f4", emoji: "⬜⚪🤍◻◽□" },
    Hue { name: "red", css: "#d9232e", emoji: "🟥🔴❤" },
    Hue { name: "green", css: "#14a84f", emoji: "🟩🟢💚" },
    Hue { name: "yellow", css: "#ffd91a", emoji: "🟨🟡💛" },
    Hue { name: "orange", css: "#ff8614", emoji: "🟧🟠🧡🔶" },
    Hue { name: "blue", css: "#1766e0", emoji: "🟦🔵💙🔷" },
    Hue { name: "black", css: "#383a40", emoji: "⬛⚫🖤◼◾■" },
    Hue { name: "purple", css: "#8e44d8", emoji: "🟪🟣💜" },
    Hue { name: "pink", css: "#ff7eb9", emoji: "🩷" },
    Hue { name: "brown", css: "#8a5a33", emoji: "🟫🟤🤎" },
    Hue { name: "grey", css: "#a9adb5", emoji: "🩶" },
    Hue { name: "cyan", css: "#2fd0e6", emoji: "🩵" },
];

impl Hue {
    /// From a colour word or an emoji.
    pub fn named(symbol: &str) -> Option<&'static Self> {
        let symbol = if symbol.eq_ignore_ascii_case("gray") { "grey" } else { symbol };
        HUES.iter().find(|hue| hue.name.eq_ignore_ascii_case(symbol) || hue.emoji.contains(symbol))
    }

    pub fn initial(&self) -> char {
        char::from(self.name.as_bytes()[0].to_ascii_uppercase())
    }
}

#[derive(Clone, Debug)]
struct Entry {
    symbol: String,
    hue: Option<&'static Hue>,
}

/// The symbol behind each [`Color`].
#[derive(Clone, Debug)]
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
    let initials: [char; 6] = std::array::from_fn(|at| HUES[at].initial());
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
    move |key| Hue::named(key).or_else(|| Some(&HUES[place(alphabet?, key)?]))
}
