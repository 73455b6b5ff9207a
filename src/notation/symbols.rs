//! Cuts pasted text into one symbol for each sticker.

use super::characters::{is_decoration, is_emoji, is_skin_tone, lower, plain};
use super::legend::Hue;
use super::table::cuts;
use crate::cube::{Cubelet, Face, Size, Sticker, Stickers};

pub const UNKNOWN: &str = "?";

/// Letters and digits that touch, or one emoji, or `?`, with the line that it stands on.
#[derive(Clone)]
pub struct Symbol {
    pub text: String,
    pub line: usize,
    /// Followed by a colon.
    pub ends_label: bool,
}

impl Symbol {
    /// Each letter on its own. An emoji stays whole.
    pub fn letters(words: &[Self]) -> Vec<Self> {
        let mut symbols = Vec::new();
        for word in words {
            if word.text.starts_with(is_emoji) {
                symbols.push(word.clone());
            } else {
                let letter =
                    |letter: char| Self { text: letter.into(), line: word.line, ends_label: false };
                symbols.extend(word.text.chars().map(letter));
            }
        }
        symbols
    }
}

/// The symbols of a text, and whether its own labels put the faces in the standard order.
pub struct Symbols {
    pub list: Vec<Symbol>,
    pub labelled: bool,
}

pub fn is_whole_cube(count: usize) -> bool {
    count == 54 || count == 24
}

pub fn folded(symbol: &str) -> String {
    symbol.chars().map(lower).collect()
}

/// The different texts, in order of appearance. Gives up past `most`, to stay linear.
pub fn distinct(texts: impl Iterator<Item = String>, most: usize) -> Vec<String> {
    let mut seen = Vec::new();
    for text in texts {
        if text != UNKNOWN && !seen.contains(&text) && seen.len() <= most {
            seen.push(text);
        }
    }
    seen
}

/// How often each symbol comes, commonest first. Notes at most 108 different ones, to stay linear.
pub fn tally(symbols: &[Symbol]) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for key in symbols.iter().map(|symbol| folded(&symbol.text)).filter(|key| key != UNKNOWN) {
        match counts.iter().position(|(seen, _)| *seen == key) {
            Some(at) => {
                // Changing places with the first of its equals keeps the list sorted.
                let first = counts.iter().take_while(|(_, count)| *count > counts[at].1).count();
                counts[at].1 += 1;
                counts.swap(at, first);
            }
            None if counts.len() < 108 => counts.push((key, 1)),
            None => {}
        }
    }
    counts
}

/// How many letters, digits and emoji a text has, if that is far more than any cube and its title.
pub fn excess(text: &str) -> Option<usize> {
    let count = text
        .chars()
        .filter(|&typed| typed.is_alphanumeric() || is_emoji(typed) || typed == '?')
        .count();
    (count > 10_000).then_some(count)
}

impl Symbols {
    /// The text as it stands, unless cutting a table out of it gives something more like a cube.
    pub fn of(text: &str) -> Self {
        let mut best = Self::of_words(&words(text));
        for cut in cuts(text) {
            if cut.surplus() <= cut.list.len() / 18 && cut.misfit() < best.misfit() {
                best = cut;
            }
        }
        best
    }

    /// How many stickers go beyond a cube's share of six symbols.
    pub fn surplus(&self) -> usize {
        let share = if self.list.len() > 24 { 9 } else { 4 };
        let over = |(rank, (_, count)): (usize, &(String, usize))| {
            count.saturating_sub(if rank < 6 { share } else { 0 })
        };
        tally(&self.list).iter().enumerate().map(over).sum()
    }

    /// A whole cube comes first, and then a near miss, whose count tells the user more than any other.
    fn misfit(&self) -> (usize, bool) {
        match self.list.len() {
            24 | 54 => (self.surplus(), !self.labelled),
            45..=60 => (100, false),
            _ => (101, false),
        }
    }

    /// From words whose only labels are the names of faces.
    pub fn of_cells(cells: &[Symbol]) -> Self {
        let stickers: Vec<Symbol> = cells.iter().filter(|cell| !cell.ends_label).cloned().collect();
        match by_face_labels(cells).or_else(|| by_cubelets(&stickers)) {
            Some(list) => Self { list, labelled: true },
            None => Self { list: split(&stickers), labelled: false },
        }
    }

    /// Labels and titles are dropped when that leaves a whole cube.
    fn of_words(words: &[Symbol]) -> Self {
        if let Some(list) = by_face_labels(words) {
            return Self { list, labelled: true };
        }
        let unlabelled = split(&without_labels(words));
        let list = if is_whole_cube(unlabelled.len()) {
            unlabelled
        } else {
            let whole = |list: &Vec<Symbol>| is_whole_cube(list.len());
            Some(split(words))
                .filter(whole)
                .or_else(|| after_first_label(words).filter(whole))
                .or_else(|| without_title(words).filter(whole))
                .unwrap_or(unlabelled)
        };
        Self { list, labelled: false }
    }
}

pub fn words(text: &str) -> Vec<Symbol> {
    let mut words: Vec<Symbol> = Vec::new();
    let (mut line, mut previous) = (0, ' ');
    for typed in text.chars().filter(|&typed| !is_decoration(typed)) {
        let character = plain(typed);
        let joins_emoji = is_emoji(previous) && (typed == '\u{200d}' || is_skin_tone(typed));
        let continues = joins_emoji
            || (previous == '\u{200d}' && is_emoji(typed))
            || (previous.is_alphanumeric() && character.is_alphanumeric());
        match words.last_mut() {
            Some(word) if continues => word.text.push(if joins_emoji { typed } else { character }),
            Some(word) if character == ':' && word.line == line => word.ends_label = true,
            _ if character.is_alphanumeric() || is_emoji(character) || character == '?' => {
                words.push(Symbol { text: character.into(), line, ends_label: false });
            }
            _ => line += usize::from(character == '\n'),
        }
        previous = if joins_emoji { typed } else { character };
    }
    words
}

/// A word is one sticker if most words are colours, or if a cube's worth of them repeat. Otherwise each letter is.
fn split(words: &[Symbol]) -> Vec<Symbol> {
    let named = words.iter().filter(|word| Hue::named(&word.text).is_some()).count();
    let repeat = is_whole_cube(words.len())
        && distinct(words.iter().map(|word| folded(&word.text)), 6).len() == 6;
    let letters: usize = words.iter().map(|word| word.text.chars().count()).sum();
    if 2 * named > words.len() || (repeat && !is_whole_cube(letters)) {
        return words.to_vec();
    }
    Symbol::letters(words)
}

/// A line's first label reaches back to the start of the line. A later one is a single word.
fn without_labels(words: &[Symbol]) -> Vec<Symbol> {
    let mut kept = Vec::new();
    for line in words.chunk_by(|a, b| a.line == b.line) {
        let start = line.iter().position(|word| word.ends_label).unwrap_or(0);
        kept.extend(line[start..].iter().filter(|word| !word.ends_label).cloned());
    }
    kept
}

/// For a labelled cube that also has colons between its faces.
fn after_first_label(words: &[Symbol]) -> Option<Vec<Symbol>> {
    Some(split(&words[words.iter().position(|word| word.ends_label)? + 1..]))
}

/// Drops a first line that has symbols of its own, such as a title or a spreadsheet's header.
fn without_title(words: &[Symbol]) -> Option<Vec<Symbol>> {
    let first_line = words.first()?.line;
    let (title, rest) = words.split_at(words.iter().position(|word| word.line > first_line)?);
    let rest = split(&without_labels(rest));
    let used = distinct(rest.iter().map(|symbol| folded(&symbol.text)), 7);
    let foreign =
        split(title).iter().filter(|symbol| !used.contains(&folded(&symbol.text))).count();
    (foreign > 1).then_some(rest)
}

pub fn face_named(word: &str) -> Option<Face> {
    const NAMES: [&[&str]; 6] = [
        &["u", "up", "top"],
        &["r", "right"],
        &["f", "front"],
        &["d", "down", "bottom"],
        &["l", "left"],
        &["b", "back"],
    ];
    let is_called = |name: &&str| name.eq_ignore_ascii_case(word);
    Face::ALL.into_iter().find(|face| NAMES[face.index()].iter().any(is_called))
}

/// Reads `U: … F: …` or `{"front": […], …}`, whatever order the six faces come in.
fn by_face_labels(words: &[Symbol]) -> Option<Vec<Symbol>> {
    let mut faces = [const { Vec::new() }; 6];
    let mut current = None;
    for word in words {
        if word.ends_label {
            current = face_named(&word.text);
        } else if let Some(face) = current {
            faces[face.index()].push(word.clone());
        }
    }
    let per_face = faces.each_ref().map(|face| split(face).len());
    let list = split(&faces.concat());
    (is_whole_cube(list.len()) && per_face.iter().all(|&count| 6 * count == list.len()))
        .then_some(list)
}

/// Reads Michael Reid's notation, in which each word is the piece at one place, face by face.
fn by_cubelets(words: &[Symbol]) -> Option<Vec<Symbol>> {
    const PLACES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";
    if words.len() != 20 {
        return None;
    }
    let mut stickers = Stickers::from_fn(Size::Three, Sticker::face);
    for (name, word) in PLACES.split(' ').zip(words) {
        let place = Cubelet::named(name).filter(|_| word.text.len() == name.len())?;
        for (side, color) in name.chars().zip(word.text.chars()) {
            let color = Face::from_letter(color.to_ascii_uppercase())?;
            stickers[Sticker::on(place, Face::from_letter(side)?)] = color;
        }
    }
    let symbol = |face: Face| Symbol { text: face.letter().into(), line: 0, ends_label: false };
    Some(stickers.values().map(symbol).collect())
}
