//! Cuts pasted text into one symbol for each sticker.

use super::characters::{is_decoration, is_emoji, is_skin_tone, lower, plain};
use super::legend::Hue;
use crate::cube::Face;

pub const UNKNOWN: &str = "?";

/// Letters and digits that touch, or one emoji, or `?`, with the line that it stands on.
#[derive(Clone)]
pub struct Symbol {
    pub text: String,
    pub line: usize,
    /// Followed by a colon.
    ends_label: bool,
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

/// How many letters, digits and emoji a text has, if that is far more than any cube and its title.
pub fn excess(text: &str) -> Option<usize> {
    let count = text
        .chars()
        .filter(|&typed| typed.is_alphanumeric() || is_emoji(typed) || typed == '?')
        .count();
    (count > 10_000).then_some(count)
}

impl Symbols {
    /// Labels and titles are dropped when that leaves a whole cube.
    pub fn of(text: &str) -> Self {
        let words = words(text);
        if let Some(list) = by_face_labels(&words) {
            return Self { list, labelled: true };
        }
        let unlabelled = split(&without_labels(&words));
        let list = if is_whole_cube(unlabelled.len()) {
            unlabelled
        } else {
            let whole = |list: &Vec<Symbol>| is_whole_cube(list.len());
            Some(split(&words))
                .filter(whole)
                .or_else(|| after_first_label(&words).filter(whole))
                .or_else(|| without_title(&words).filter(whole))
                .unwrap_or(unlabelled)
        };
        Self { list, labelled: false }
    }
}

fn words(text: &str) -> Vec<Symbol> {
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
    let mut symbols = Vec::new();
    for word in words {
        if word.text.starts_with(is_emoji) {
            symbols.push(word.clone());
        } else {
            let letter =
                |letter: char| Symbol { text: letter.into(), line: word.line, ends_label: false };
            symbols.extend(word.text.chars().map(letter));
        }
    }
    symbols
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

/// Reads `U: … F: …` or `{"front": […], …}`, whatever order the six faces come in.
fn by_face_labels(words: &[Symbol]) -> Option<Vec<Symbol>> {
    const NAMES: [&[&str]; 6] = [
        &["u", "up", "top"],
        &["r", "right"],
        &["f", "front"],
        &["d", "down", "bottom"],
        &["l", "left"],
        &["b", "back"],
    ];
    let mut faces = [const { Vec::new() }; 6];
    let mut current = None;
    for word in words {
        if word.ends_label {
            current = Face::ALL
                .into_iter()
                .find(|face| NAMES[face.index()].contains(&&*folded(&word.text)));
        } else if let Some(face) = current {
            faces[face.index()].push(word.clone());
        }
    }
    let per_face = faces.each_ref().map(|face| split(face).len());
    let list = split(&faces.concat());
    (is_whole_cube(list.len()) && per_face.iter().all(|&count| 6 * count == list.len()))
        .then_some(list)
}
