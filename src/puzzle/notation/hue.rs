//! The colours that have names.

use crate::cube::Color;
use crate::geometry::Coloring;
use crate::{Text, texts};

/// A colour that has a name.
#[derive(Debug, PartialEq, Eq)]
pub struct Hue {
    pub name: &'static str,
    /// In English. Each is different.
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

    /// Marks its stickers and paints it from the keyboard.
    pub fn initial(&self) -> Text {
        texts::hue_initial(self.letter)
    }

    pub fn are_distinct(hues: &[&Self; 6]) -> bool {
        (1..6).all(|at| !hues[..at].contains(&hues[at]))
    }

    /// A hue's name or `?` for each sticker, which is how a cube goes to the scanner and back.
    pub fn words(paint: &Coloring, palette: [&Self; 6]) -> String {
        let word = |color: Option<Color>| Some(palette.get(color?.index())?.name);
        let mut words = String::new();
        paint.values().for_each(|color| words.extend([word(color).unwrap_or("?"), " "]));
        words.pop();
        words
    }

    /// Hues keep their places in `palette`. Any others take the places of those that the cube lacks.
    pub fn read_words(
        words: &str,
        mut palette: [&'static Self; 6],
    ) -> Option<(Coloring, [&'static Self; 6])> {
        let (words, mut colors) = (words.split_ascii_whitespace(), Vec::new());
        for word in words.clone() {
            if word == "?" {
                colors.push(None);
                continue;
            }
            let is_unused = |hue: &&Self| words.clone().all(|word| word != hue.name);
            let own = palette.iter().position(|hue| hue.name == word);
            let at = own.or_else(|| palette.iter().position(is_unused))?;
            palette[at] = HUES.iter().find(|hue| hue.name == word)?;
            colors.push(Some(Color(at as u8)));
        }
        Some((Coloring::from_values(colors)?, palette))
    }

    pub fn nearest(rgb: u32) -> &'static Self {
        let gap = |(a, b): (u8, u8)| u32::from(a.abs_diff(b)).pow(2);
        let distance = |hue: &&Self| -> u32 {
            hue.rgb.to_be_bytes().into_iter().zip(rgb.to_be_bytes()).map(gap).sum()
        };
        HUES.iter().min_by_key(distance).unwrap_or(&HUES[0])
    }
}
