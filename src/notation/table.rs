//! Finds the stickers in a program's print or a table, among names, headers and row numbers.

use super::Hue;
use super::symbols::{Symbol, Symbols, UNKNOWN, distinct, face_named, folded, tally, words};

/// A table with a row for each sticker has about 220.
const MOST_WORDS: usize = 500;
const MOST_HEADER_LINES: usize = 3;
const MOST_INDEX_COLUMNS: usize = 3;

/// What is left for each way of cutting lines off the top and columns off the left, least cut first.
pub fn cuts(text: &str) -> Vec<Symbols> {
    let words = words(&without_code(text));
    if words.len() > MOST_WORDS {
        return Vec::new();
    }
    let alphabet = Alphabet::of(&words);
    let lines: Vec<&[Symbol]> = words.chunk_by(|a, b| a.line == b.line).collect();
    let is_header = |line: &&&[Symbol]| {
        line.iter().any(|word| alphabet.lacks(word)) || (line.len() > 3 && all_differ(line.iter()))
    };
    let mut cuts = Vec::new();
    for top in 0..=lines.iter().take(MOST_HEADER_LINES).take_while(is_header).count() {
        let (header, rows) = lines.split_at(top);
        let is_indexed = (top > 0 || rows.len() > 5) && all_differ(rows.iter().map(|row| &row[0]));
        for left in 0..=MOST_INDEX_COLUMNS {
            for alphabet in [Some(&alphabet), None] {
                let cut = Symbols::of_cells(&cells(header.last().copied(), rows, left, alphabet));
                if left == 0 || is_indexed || cut.labelled {
                    cuts.push(cut);
                }
            }
        }
    }
    cuts
}

fn all_differ<'a>(words: impl ExactSizeIterator<Item = &'a Symbol>) -> bool {
    let count = words.len();
    distinct(words.map(|word| word.text.clone()), count).len() == count
}

/// Drops comments, the zeros of `2.0`, and the names in `np.int64(2)`. An assignment becomes a label.
fn without_code(text: &str) -> String {
    let is_in_name = |typed: char| typed.is_ascii_alphanumeric() || typed == '_';
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(typed) = rest.chars().next() {
        rest = &rest[typed.len_utf8()..];
        let name = || kept.bytes().rev().take_while(|&byte| is_in_name(byte.into())).count();
        let mut written = ' ';
        match (typed, rest.as_bytes()) {
            ('#', [b' ', ..]) | ('/', [b'/', ..]) => {
                rest = &rest[rest.bytes().take_while(|byte| !b"\r\n".contains(byte)).count()..]
            }
            ('.', [b'0', ..]) => {
                rest = &rest[rest.bytes().take_while(|byte| b"0e+".contains(byte)).count()..]
            }
            ('(', _) | ('.', [b'A'..=b'Z' | b'a'..=b'z', ..]) => kept.truncate(kept.len() - name()),
            // In `dtype=int64` the stickers come first, and are no part of a label.
            ('=', _) if name() < 2 => written = ':',
            _ => written = typed,
        }
        kept.push(written);
    }
    kept
}

/// The six commonest words if those are a cube's worth, and otherwise the six commonest letters.
struct Alphabet {
    symbols: Vec<String>,
    is_of_words: bool,
}

impl Alphabet {
    fn of(words: &[Symbol]) -> Self {
        // A heading above each face comes more often than a 2x2x2's colours do.
        let is_counted = |word: &&Symbol| !["face", "side"].contains(&&*folded(&word.text));
        let words: &[Symbol] = &words.iter().filter(is_counted).cloned().collect::<Vec<_>>();
        let mut commonest = tally(words);
        let is_of_words = commonest.iter().take(6).map(|(_, count)| count).sum::<usize>() >= 24;
        if !is_of_words {
            commonest = tally(&Symbol::letters(words));
        }
        Self { symbols: commonest.into_iter().take(6).map(|(key, _)| key).collect(), is_of_words }
    }

    fn lacks(&self, word: &Symbol) -> bool {
        let has = |symbol: &Symbol| {
            symbol.text == UNKNOWN || self.symbols.contains(&folded(&symbol.text))
        };
        if self.is_of_words {
            !has(word) && Hue::named(&word.text).is_none()
        } else {
            !Symbol::letters(std::slice::from_ref(word)).iter().all(has)
        }
    }
}

/// The rows without their `left` columns and, given an alphabet, without the words foreign to it.
/// A face that is named above or beside some cells becomes their label.
fn cells(
    header: Option<&[Symbol]>,
    rows: &[&[Symbol]],
    left: usize,
    alphabet: Option<&Alphabet>,
) -> Vec<Symbol> {
    let is_face = |word: &&Symbol| face_named(&word.text).is_some();
    let is_foreign = |word: &Symbol| alphabet.is_some_and(|alphabet| alphabet.lacks(word));
    let is_long = |word: &Symbol| word.text.chars().nth(1).is_some();
    let label = |word: &Symbol| Symbol { ends_label: true, ..word.clone() };
    let columns: Vec<&Symbol> = header.unwrap_or_default().iter().filter(is_face).collect();
    let mut kept = Vec::new();
    for row in rows {
        let is_heading = left == 0 && row[1..].iter().all(is_foreign);
        let cut = match row.iter().position(|word| word.ends_label) {
            Some(last) => last + 1,
            None if is_heading && (is_foreign(&row[0]) || is_face(&&row[0])) => row.len(),
            None => left.min(row.len()),
        };
        let (head, cells) = row.split_at(cut);
        kept.extend(head.iter().rev().find(is_face).map(label));
        for (at, cell) in cells.iter().enumerate() {
            if cells.len() == 6 && columns.len() == 6 {
                kept.push(label(columns[at]));
            }
            if is_face(&cell) && (cell.ends_label || is_long(cell)) {
                kept.push(label(cell));
            } else if !(cell.ends_label || is_long(cell) && is_foreign(cell)) {
                kept.push(cell.clone());
            }
        }
    }
    kept
}
