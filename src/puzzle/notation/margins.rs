//! Blanks what stands round pasted moves: comments, labels, headings, times and quotes.
//! Nothing is shifted, so every position stays true.

use super::characters::{LETTER, ascii_units};
use super::moves::family_of;
use crate::{Text, texts};

/// Names that no rule tells from moves, or that may head a line below the first move.
const STEPS: &[u8] = b"F2L LSE L6E L4E L2E ELL LSLL ZBLL ZBLS FB SB DR LL Ub Rb \
    Cross OLL PLL CMLL COLL EO HTR 3x3 3x3x 3*3 2x2 2x2x 2*2";

/// What is wrong with a character.
pub type Complaint = fn(char) -> Text;
pub type Fault = (usize, Complaint);

/// A text's [`ascii_units`], with only its moves and their brackets left.
pub struct Bare {
    pub units: Vec<u8>,
    /// How many sequences had a number, a time, a label or quotes of their own.
    pub entries: usize,
}

impl Bare {
    pub fn of(text: &str) -> Result<Self, Fault> {
        let bare = Self::blanked(text, true)?;
        // Headings and times with no moves under them are left in, for the reader to refuse.
        if has_moves(&bare.units) { Ok(bare) } else { Self::blanked(text, false) }
    }

    fn blanked(text: &str, drops_prose: bool) -> Result<Self, Fault> {
        let mut units = ascii_units(text);
        let ends_quoted = units.trim_ascii().ends_with(b"\"");
        let (mut start, mut entries, mut is_first, mut is_above_moves) = (0, 0, true, drops_prose);
        let (mut steps, mut has_headings, mut has_labels) = (Vec::new(), false, false);
        let last = units.trim_ascii_end().len();
        while start < units.len() {
            let end = start + run(&units[start..], |byte| byte != b'\n');
            let is_labelled = blank_label(&mut units[start..end], is_first);
            is_first &= !is_labelled && units[start..end].trim_ascii().is_empty();
            blank_comments(&mut units, start, end, drops_prose)?;
            let line = &mut units[start..end];
            let is_timed = drops_prose && blank_figures(line);
            let is_numbered = blank_list_mark(line);
            let is_titled = is_above_moves && ((is_labelled && is_timed) || has_title(line));
            let indent = run(line, |byte| byte.is_ascii_whitespace());
            let words = line[indent..].trim_ascii_end();
            let (name, is_alone) = leading_step(words);
            // Short names are likelier to be moves, and so is whatever ends the text after a label.
            let is_step = match name {
                0 => false,
                2 => is_alone && !is_labelled && end < last,
                _ => !is_labelled || (is_alone && end < last),
            };
            has_labels |= is_labelled;
            if is_titled && words.iter().any(is_foreign) && is_prose(words) {
                blank(line);
                has_headings = true;
            } else if drops_prose && is_step {
                has_headings |= words[..name].iter().any(is_foreign)
                    || words[0].is_ascii_digit()
                    || (name > 2 && is_alone && is_above_moves);
                is_above_moves &= is_alone;
                steps.push((start + indent..end, name, is_alone));
            } else if has_moves(line) {
                is_above_moves = false;
                entries += usize::from(is_labelled || is_numbered || is_timed);
            }
            start = end + 1;
        }
        // With no heading or label anywhere, `F2L` is two moves.
        for (line, name, is_alone) in steps {
            if is_alone && (has_headings || (has_labels && name > 2)) {
                blank(&mut units[line]);
            } else if has_headings || has_labels {
                return Err((line.start, texts::step_or_move));
            }
        }
        Ok(unquoted(&units, ends_quoted).unwrap_or(Self { units, entries }))
    }
}

fn has_moves(units: &[u8]) -> bool {
    units.iter().any(|&byte| family_of(byte).is_some())
}

fn run(units: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    units.iter().take_while(|&&byte| wanted(byte)).count()
}

fn blank(units: &mut [u8]) {
    units.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
}

fn is_foreign(letter: &u8) -> bool {
    *letter == LETTER
        || (letter.is_ascii_alphabetic()
            && family_of(*letter).is_none()
            && !b"wiv".contains(letter))
}

/// How long the step's name is that starts these words, and if only a number or a count follows.
fn leading_step(words: &[u8]) -> (usize, bool) {
    for name in STEPS.split(|&byte| byte == b' ') {
        let Some((start, rest)) = words.split_at_checked(name.len()) else { continue };
        let is_long = name.len() > 2;
        let rest = &rest[run(rest, |byte| is_long && byte.is_ascii_digit())..];
        if (start == name || (is_long && start.eq_ignore_ascii_case(name)))
            && !rest.first().is_some_and(|&next| next.is_ascii_alphanumeric() || next == b'\'')
        {
            let rest = &rest[run(rest, |byte| byte.is_ascii_digit() || b" \t-".contains(&byte))..];
            return (name.len(), matches!(rest, [] | [b'(', b'0'..=b'9', .., b')']));
        }
    }
    (0, false)
}

/// Whether no word looks like a move, but for the first of `Z Perm`.
fn is_prose(words: &[u8]) -> bool {
    let is_named = matches!(words, [_, b' ' | b'-', b'P' | b'p', b'e', b'r', b'm', ..]);
    move_words(&words[usize::from(is_named)..]).next().is_none()
}

/// Whether some word is plainly no move, so that no typo is taken for a title.
fn has_title(words: &[u8]) -> bool {
    words.split(u8::is_ascii_whitespace).any(|word| match word {
        _ if leading_step(word).0 > 2 => true,
        [_, _, _, ..] | [LETTER, LETTER] => word.iter().any(is_foreign),
        _ => false,
    })
}

/// The words that look like moves, even with one typo: `R`, `Uw2` or `RUQ'`, but not `By`.
fn move_words(words: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_apart =
        |byte: &u8| !byte.is_ascii_alphanumeric() && !b"'".contains(byte) && *byte != LETTER;
    words.split(is_apart).filter(|word| {
        let [first, rest @ ..] = &word[run(word, |byte| byte == b'\'')..] else { return false };
        family_of(*first).is_some()
            && rest.iter().all(|byte| !byte.is_ascii_lowercase() || b"wi".contains(byte))
            && rest.iter().filter(|byte| is_foreign(byte)).count() < 2
            && leading_step(word).0 < 3
    })
}

/// Whether what stands before a colon has moves, and not just a letter as in `U perm`.
pub fn hides_moves(label: &[u8]) -> bool {
    let is_single = |word: &[u8]| matches!(word, [_] | [_, b'0'..=b'9' | b'w', ..]);
    let mut previous = None;
    for word in label.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
        let next = move_words(word).next();
        let is_after_moves = previous.is_some_and(|previous| {
            (is_single(previous) && next.is_some_and(is_single))
                || (matches!(word, b"Solution" | b"Cross") && !matches!(previous, b"X" | b"EO"))
        });
        if is_after_moves {
            return true;
        }
        previous = next;
    }
    move_words(label).any(|word| word.ends_with(b"'"))
        || move_words(label).filter(|word| is_single(word)).count() > 3
        || (label.trim_ascii().contains(&b'\n') && !is_prose(label))
}

/// `T:`, `DR (U/D):` or `s = "…"`. Before a commutator, so short a name is a set-up or its typo.
fn is_short_name(label: &[u8], rest: &[u8]) -> bool {
    let name = label[run(label, |byte| !byte.is_ascii_alphabetic())..].trim_ascii_end();
    let value = rest[1..].trim_ascii_start();
    if rest[0] == b'=' && matches!(value, [b'"' | b'\'', ..] | [b'[', b'"' | b'\'', ..]) {
        return (1..3).contains(&name.len());
    }
    !value.starts_with(b"[")
        && (leading_step(name).0 > 0 || (name.len() < 3 && name.iter().any(is_foreign)))
}

/// `Scramble #2:`, `F perm:`, `F2L:` or `moves =`.
fn blank_label(line: &mut [u8], is_first: bool) -> bool {
    let length = run(line, |byte| !b":=[{\",;".contains(&byte));
    let (label, rest) = line.split_at(length);
    let is_ended = match rest {
        [b':', b'/', b'/', b'!'..=b'~', ..] | [b':', b'0'..=b'9', b'0'..=b'9', ..] => false,
        _ => matches!(rest, [b':' | b'=', ..]),
    };
    // Before the title, `#` starts a comment, unless it is all that starts the text.
    let starts_text = is_first && label.trim_ascii_start().starts_with(b"#");
    let title = if starts_text { label } else { &label[..run(label, |byte| byte != b'#')] };
    let is_plain = label.iter().all(|byte| byte.is_ascii_alphanumeric() || b" \t-#".contains(byte));
    let is_label = is_ended
        && (has_title(title) || (!starts_text && is_short_name(title, rest)))
        && !has_comment(label)
        && (!starts_text || (is_plain && rest[0] == b':'))
        && !hides_moves(label);
    if is_label {
        blank(&mut line[..=length]);
    }
    is_label
}

pub fn has_comment(units: &[u8]) -> bool {
    units.windows(2).any(|pair| matches!(pair, b"//" | b"/*"))
}

/// Those that begin on this line. A block comment may end on a later one.
fn blank_comments(
    units: &mut [u8],
    start: usize,
    end: usize,
    drops_links: bool,
) -> Result<(), Fault> {
    for at in start..end {
        match units[at..] {
            [b':', b'/', b'/', b'!'..=b'~', ..] if has_scheme(&units[start..at]) => {
                let scheme = units[..at].iter().rev().take_while(|byte| byte.is_ascii_alphabetic());
                let link = at - scheme.count();
                if !drops_links || !is_idle_link(units[start..end].trim_ascii()) {
                    return Err((link, texts::link_not_alone));
                }
                blank(&mut units[start..end]);
            }
            // As a comment, `#N/A` would take the row's moves with it.
            [b'#', b'A'..=b'Z', ..] if is_row_before_moves(&units[start..at]) => {
                return Err((at, texts::spreadsheet_error));
            }
            [b'/', b'/', ..] | [b'#', ..] => blank(&mut units[at..end]),
            [b'/', b'*', ref rest @ ..] => match rest.windows(2).position(|pair| pair == b"*/") {
                Some(length) => blank(&mut units[at..at + length + 4]),
                None => return Err((at, texts::comment_never_closed)),
            },
            _ => {}
        }
    }
    Ok(())
}

/// A line that is one link, with no field for moves or a cube.
fn is_idle_link(line: &[u8]) -> bool {
    let fields = [&b"alg"[..], b"setup", b"scramble", b"moves", b"cube", b"stickers", b"#v"];
    let is_field = |part: &[u8]| fields.iter().any(|name| part.ends_with(name));
    line.starts_with(b"http")
        && !line.iter().any(u8::is_ascii_whitespace)
        && !(0..line.len()).any(|at| line[at] == b'=' && is_field(&line[..at]))
}

fn is_row_before_moves(before: &[u8]) -> bool {
    matches!(before, [b'0'..=b'9', .., b',' | b';' | b'\t']) && !has_moves(before)
}

fn has_scheme(before: &[u8]) -> bool {
    matches!(before, [.., b'a'..=b'z', b'a'..=b'z', b'a'..=b'z'])
}

/// Times, penalties and dates, wherever they stand.
fn blank_figures(line: &mut [u8]) -> bool {
    let (mut at, mut has_any) = (0, false);
    while at < line.len() {
        let starts_word = at == 0 || b" \t([;,|:\"".contains(&line[at - 1]);
        let (length, is_figure) = if starts_word { figure(&line[at..]) } else { (0, false) };
        if is_figure {
            blank(&mut line[at..at + length]);
            has_any = true;
        }
        at += length.max(1);
    }
    has_any
}

/// How far a run of digits goes, and if it is like `1:03.90+`, `DNF(9.8)[pop]` or `@2026-03-01`.
fn figure(rest: &[u8]) -> (usize, bool) {
    let is_unfinished = matches!(rest, [b'D', b'N', b'F' | b'S', ..]);
    let mut length = match rest {
        [_, _, _, b'(', ..] if is_unfinished => 4,
        _ if is_unfinished => 3,
        [b'0'..=b'9', ..] | [b'@' | b'+', b'0'..=b'9', ..] => 1,
        _ => return (0, false),
    };
    let opened = length == 4;
    length += run(&rest[length..], |byte| byte.is_ascii_digit() || b".,:/+-=TZ".contains(&byte));
    let digits = &rest[..length];
    let is_figure = !rest[0].is_ascii_digit()
        || digits.windows(2).any(|pair| b".,:/".contains(&pair[0]) && pair[1].is_ascii_digit())
        || digits.iter().filter(|&&byte| byte == b'-').count() == 2;
    if !is_figure {
        return (length, false);
    }
    let is_closed = !digits[length - 1].is_ascii_alphanumeric();
    length += usize::from(opened && rest.get(length) == Some(&b')'));
    let gap = usize::from(rest.get(length) == Some(&b' '));
    let word = run(&rest[length + gap..], |byte| byte.is_ascii_alphanumeric() || byte == b'\'');
    match &rest[length + gap..][..word] {
        b"s" | b"sec" | b"seconds" | b"AM" | b"PM" | b"TPS" | b"tps" if !is_closed => {
            length += gap + word
        }
        // `1.2R` is a line's number and a slice.
        [_, ..] if gap == 0 && !is_closed => return (length, false),
        _ => {}
    }
    if let [b'[', note @ ..] = &rest[length..] {
        let inside = run(note, |byte| !b"[]".contains(&byte));
        length += if note.get(inside) == Some(&b']') { inside + 2 } else { 0 };
    }
    (length, true)
}

/// A bullet, `1.` or `2)`, or the number of a table's row.
fn blank_list_mark(line: &mut [u8]) -> bool {
    let mut at = run(line, |byte| b" \t|".contains(&byte));
    let digits = run(&line[at..], |byte| byte.is_ascii_digit());
    at += digits;
    at += match *line[at..].trim_ascii_end() {
        [b'-' | b'*' | b'>', b' ', ..] if digits == 0 => 1,
        [b'.' | b')' | b':' | b';' | b',' | b'\t', ..] if digits > 0 => 1,
        [b' ', b' ' | b'|' | b'-', ..] if digits > 0 => 2,
        _ => return false,
    };
    blank(&mut line[..at]);
    true
}

/// The strings of a text that has nothing else but a program's brackets, commas, keys and numbers.
fn unquoted(units: &[u8], ends_quoted: bool) -> Option<Bare> {
    let mut bare = Bare { units: vec![b' '; units.len()], entries: 0 };
    let (mut at, mut has_strings) = (0, false);
    while let Some(&quote) = units.get(at) {
        let numpy = [&b"np."[..], b"array", b"dtype=", b"object"];
        let name = numpy.iter().find(|name| units[at..].starts_with(name));
        at += name.map_or(1, |name| name.len());
        if name.is_some() || b" \t\n[](){},;:".contains(&quote) {
            continue;
        } else if !b"\"'".contains(&quote) {
            return None;
        }
        let start = at;
        loop {
            match units[at..] {
                [b'\\', b'\'', ..] => (bare.units[at], at) = (b'\'', at + 2),
                [byte, ..] if byte != quote => (bare.units[at], at) = (byte, at + 1),
                // A comment may have taken the closing quote.
                [] if quote == b'\'' || !ends_quoted || units[start..].trim_ascii().is_empty() => {
                    return None;
                }
                _ => break,
            }
        }
        let string = &mut bare.units[start..at];
        at += 1;
        let is_dtype = matches!(string, [b'<', b'U', b'0'..=b'9']);
        if is_dtype || units.get(at) == Some(&b':') || string.iter().all(u8::is_ascii_digit) {
            blank(string);
        }
        bare.entries += usize::from(string.trim_ascii().contains(&b' '));
        has_strings = true;
    }
    has_strings.then_some(bare)
}
