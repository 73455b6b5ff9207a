//! Finds the stickers in a program's print or a table, among names, headers and row numbers.

use super::Hue;
use super::faces::face_named;
use super::symbols::{Symbol, Symbols, Tally, UNKNOWN, alike, kept, letters, lines};

/// A table with a row for each sticker of a 7x7x7 has about 1,200. Longer ones only lose their foreign words.
const MOST_IN_A_TABLE: usize = 1500;
const MOST_WORDS: usize = 12_000;
const MOST_HEADER_LINES: usize = 3;
const MOST_INDEX_COLUMNS: usize = 3;

/// Offers what is left by each way of cutting lines off the top and columns off the left, least cut first.
pub fn cuts<'a>(words: &[Symbol<'a>], offer: &mut dyn FnMut(Symbols<'a>)) {
    if words.len() > MOST_WORDS {
        return;
    }
    let is_foreign = foreign_among(words);
    if words.len() > MOST_IN_A_TABLE {
        return offer(Symbols::of_cells(&cells(&[], words, 0, &is_foreign)));
    }
    let all_differ = |words: &[Symbol]| Tally::of(words).0.len() == words.len();
    let (mut header, mut rows) = (&words[..0], words);
    for _ in 0..=MOST_HEADER_LINES {
        let mut index = Vec::new();
        lines(rows).for_each(|row| index.push(row[0]));
        let is_indexed = (!header.is_empty() || index.len() > 5) && all_differ(&index);
        for left in 0..=MOST_INDEX_COLUMNS {
            for is_dropped in [&is_foreign as &dyn Fn(&Symbol) -> bool, &|_| false] {
                let cut = Symbols::of_cells(&cells(header, rows, left, is_dropped));
                if left == 0 || is_indexed || cut.labelled {
                    offer(cut);
                }
            }
        }
        (header, rows) = rows.split_at(lines(rows).next().map_or(0, <[Symbol]>::len));
        let is_header = header.iter().any(&is_foreign) || (header.len() > 3 && all_differ(header));
        if !is_header {
            return;
        }
    }
}

/// Drops comments, the zeros of `2.0`, and the names in `np.int64(2)`. An assignment becomes a label.
pub fn without_code(text: &str) -> String {
    let (mut kept, mut name) = (String::new(), 0);
    let mut skipped: fn(char) -> bool = |_| false;
    for (at, mut typed) in text.char_indices() {
        if skipped(typed) {
            continue;
        }
        skipped = |_| false;
        match (typed, text.as_bytes().get(at + 1)) {
            ('#', Some(b' ')) | ('/', Some(b'/')) => skipped = |next| next != '\n',
            ('.', Some(b'0')) => skipped = |next| matches!(next, '0' | 'e' | 'E' | '+'),
            ('(', _) | ('.', Some(b'A'..=b'Z' | b'a'..=b'z')) => kept.truncate(kept.len() - name),
            // The digits of `device='cuda:0'` and `[6 rows x 9 columns]` would pass for stickers.
            ('=', _) if kept.ends_with("device") => skipped = |next| !matches!(next, ')' | '\n'),
            (']', _) if kept.ends_with(" columns") => {
                while !matches!(kept.pop(), None | Some('[')) {}
            }
            // In `dtype=int64` the stickers come first, and are no part of a label.
            ('=', _) if name < 2 => typed = ':',
            _ => {}
        }
        name = if typed.is_ascii_alphanumeric() || typed == '_' { name + 1 } else { 0 };
        kept.push(typed);
    }
    kept
}

/// Stickers are the six commonest words if those are a cube's worth, and else the six commonest letters.
fn foreign_among<'a>(words: &[Symbol<'a>]) -> impl Fn(&Symbol) -> bool + use<'a> {
    // A heading above each face comes more often than a 2x2x2's colours do.
    let words = kept(words, &|word| !alike(word.text, "face") && !alike(word.text, "side"));
    let mut tally = Tally::of(&words);
    let is_of_words = tally.0.iter().take(6).map(|(_, count)| count).sum::<usize>() >= 24;
    if !is_of_words {
        tally = Tally::of(&letters(&words));
    }
    move |word| {
        let is_rare = |symbol: &Symbol| symbol.text != UNKNOWN && !tally.is_among(6, symbol.text);
        if is_of_words {
            is_rare(word) && Hue::named(word.text).is_none()
        } else {
            letters(&[*word]).iter().any(is_rare)
        }
    }
}

/// The rows without their `left` columns and their foreign words.
/// A face that is named above or beside some cells becomes their label.
fn cells<'a>(
    header: &[Symbol<'a>],
    rows: &[Symbol<'a>],
    left: usize,
    is_foreign: &dyn Fn(&Symbol) -> bool,
) -> Vec<Symbol<'a>> {
    let is_face = |word: &Symbol| face_named(word.text).is_some();
    let columns = kept(header, &is_face);
    // One letter on a line is a heading only if each face has one. Otherwise it is a sticker.
    let is_letter = |row: &[Symbol]| matches!(row, [word] if word.text.len() == 1 && is_face(word));
    let are_lettered = lines(rows).filter(|row| is_letter(row)).count() == 6;
    let mut cells = Vec::new();
    let mut keep = |word: &Symbol<'a>, ends_label| cells.push(Symbol { ends_label, ..*word });
    for row in lines(rows) {
        let is_heading = left == 0
            && (are_lettered || !is_letter(row))
            && row
                .iter()
                .enumerate()
                .all(|(at, word)| is_foreign(word) || at == 0 && is_face(word));
        let head = match row.iter().position(|word| word.ends_label) {
            Some(last) => last + 1,
            None if is_heading => row.len(),
            None => left,
        };
        for (at, word) in row.iter().enumerate() {
            let is_long = word.text.chars().nth(1).is_some();
            if at < head || word.ends_label || (is_long && (is_face(word) || is_foreign(word))) {
                if is_face(word) {
                    keep(word, true);
                }
                continue;
            } else if row.len() == head + 6 && columns.len() == 6 {
                keep(&columns[at - head], true);
            }
            keep(word, false);
        }
    }
    cells
}
