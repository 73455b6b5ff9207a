//! Cuts pasted text into one symbol for each sticker.

use super::characters::{is_decoration, is_emoji, is_letter, is_skin_tone, lower, plain};
use super::faces::{by_cubelets, by_face_labels};
use super::hue::Hue;
use super::table::{cuts, without_code};
use crate::Puzzle;

pub const UNKNOWN: &str = "?";
const JOINER: char = '\u{200d}';

/// Letters and digits that touch, or one emoji, or `?`, with the line that it stands on.
#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    pub text: &'a str,
    pub line: usize,
    /// Followed by a colon.
    pub ends_label: bool,
}

/// A text in [`plain`] characters, as it stands and without a program's names and comments.
pub struct Source(String, String);

/// The symbols of a text, and whether its own labels put the faces in the standard order.
pub struct Symbols<'a> {
    pub list: Vec<Symbol<'a>>,
    pub labelled: bool,
}

/// How unlike a cube some symbols are, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Misfit {
    /// So many symbols are never evenly shared by chance.
    Big(usize),
    Small(usize),
    /// Nearly a 3x3x3, whose count tells the user more than any other.
    NearMiss,
    /// A small cube and its title may have a big one's count.
    BigCount,
    None,
}

pub fn is_whole_cube(count: usize) -> bool {
    Puzzle::with_stickers(count).is_some()
}

/// Of the cube that this many stickers were probably meant for.
pub fn nearest_width(count: usize) -> usize {
    let is_near = |width: &usize| count <= 6 * width * (width + 1) + 3;
    if count <= 24 { 2 } else { (3..Puzzle::WIDEST).find(is_near).unwrap_or(Puzzle::WIDEST) }
}

/// Equal but for case.
pub fn alike(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.chars().zip(b.chars()).all(|(a, b)| lower(a) == lower(b))
}

/// How often each symbol comes, commonest first.
pub struct Tally<'a>(pub Vec<(&'a str, usize)>);

impl<'a> Tally<'a> {
    /// Notes no more than 108 different symbols, to stay linear.
    pub fn of(symbols: &[Symbol<'a>]) -> Self {
        let mut tally = Self(Vec::new());
        for symbol in symbols.iter().filter(|symbol| symbol.text != UNKNOWN) {
            let (at, counts) = (tally.rank(symbol.text), &mut tally.0);
            if let Some((_, count)) = counts.get_mut(at) {
                *count += 1;
                let count = *count;
                // Changing places with the first that it has passed keeps the list sorted.
                let first = counts.iter().take(at).take_while(|other| other.1 >= count).count();
                counts.swap(at, first);
            } else if at < 108 {
                counts.push((symbol.text, 1));
            }
        }
        tally
    }

    /// 0 for the commonest symbol. One that never comes is past the last.
    pub fn rank(&self, text: &str) -> usize {
        self.0.iter().take_while(|(seen, _)| !alike(seen, text)).count()
    }

    pub fn is_among(&self, commonest: usize, text: &str) -> bool {
        self.rank(text) < commonest.min(self.0.len())
    }
}

/// How many letters, digits and emoji a text has, if that is far more than the widest cube in colour words.
pub fn excess(text: &str) -> Option<usize> {
    let count = text.chars().filter(|&typed| starts_symbol(plain(typed))).count();
    (count > 100_000).then_some(count)
}

fn starts_symbol(character: char) -> bool {
    is_letter(character) || is_emoji(character) || character == '?'
}

impl Source {
    pub fn of(text: &str) -> Self {
        let (mut kept, mut previous) = (String::new(), ' ');
        for typed in text.chars().filter(|&typed| !is_decoration(typed)) {
            previous = if typed == JOINER && is_emoji(previous) { typed } else { plain(typed) };
            kept.push(previous);
        }
        let bare = without_code(&kept);
        Self(kept, bare)
    }

    /// The text as it stands, unless cutting a table out of it gives something more like a cube.
    pub fn symbols(&self) -> Symbols<'_> {
        let mut best = Symbols::of_words(&words(&self.0));
        if matches!(best.misfit(), Misfit::Big(_)) {
            return best;
        }
        cuts(&words(&self.1), &mut |cut| {
            if cut.is_balanced() && cut.misfit() < best.misfit() {
                best = cut;
            }
        });
        best
    }
}

impl<'a> Symbols<'a> {
    /// How many stickers go beyond a cube's share of six symbols.
    pub fn surplus(&self) -> usize {
        let share = nearest_width(self.list.len()).pow(2);
        let over = |(rank, (_, count)): (usize, &(&str, usize))| {
            count.saturating_sub(if rank < 6 { share } else { 0 })
        };
        Tally::of(&self.list).0.iter().enumerate().map(over).sum()
    }

    /// Whether hardly any do.
    pub fn is_balanced(&self) -> bool {
        self.surplus() <= self.list.len() / 18
    }

    fn misfit(&self) -> Misfit {
        let flaws = || 2 * self.surplus() + usize::from(!self.labelled);
        match self.list.len() {
            24 | 54 => Misfit::Small(flaws()),
            45..=60 => Misfit::NearMiss,
            count if !is_whole_cube(count) => Misfit::None,
            _ if self.is_balanced() => Misfit::Big(flaws()),
            _ => Misfit::BigCount,
        }
    }

    /// From words whose only labels are the names of faces.
    pub fn of_cells(cells: &[Symbol<'a>]) -> Self {
        let stickers = kept(cells, &|cell| !cell.ends_label);
        match by_face_labels(cells).or_else(|| by_cubelets(&stickers)) {
            Some(list) => Self { list, labelled: true },
            None => Self { list: split(&stickers), labelled: false },
        }
    }

    /// Labels and titles are dropped when that leaves a whole cube.
    fn of_words(words: &[Symbol<'a>]) -> Self {
        if let Some(list) = by_face_labels(words) {
            return Self { list, labelled: true };
        }
        // The third is for a labelled cube that also has colons between its faces.
        let after_label = words.iter().position(|word| word.ends_label).map_or(0, |at| at + 1);
        let unlabelled = without_labels(words);
        let ways = [&unlabelled, words, &words[after_label..], &without_title(words)];
        let mut lists = Vec::from(ways.map(split));
        // A big cube's stickers may all be numbered, or spell words by chance.
        for list in [letters(&unlabelled), unlabelled] {
            lists.extend((list.len() > 54).then_some(list));
        }
        let readings = lists.into_iter().map(|list| Self { list, labelled: false });
        let rank = |reading: &Self| match reading.misfit() {
            Misfit::NearMiss => Misfit::None,
            Misfit::Small(_) => Misfit::Small(0),
            misfit => misfit,
        };
        readings.min_by_key(rank).unwrap_or(Self { list: Vec::new(), labelled: false })
    }
}

pub fn kept<'a>(words: &[Symbol<'a>], is_kept: &dyn Fn(&Symbol) -> bool) -> Vec<Symbol<'a>> {
    let mut kept = words.to_vec();
    kept.retain(is_kept);
    kept
}

pub fn lines<'a, 'b>(words: &'b [Symbol<'a>]) -> impl Iterator<Item = &'b [Symbol<'a>]> {
    words.chunk_by(|a, b| a.line == b.line)
}

fn words(text: &str) -> Vec<Symbol<'_>> {
    let mut words: Vec<Symbol> = Vec::new();
    let (mut line, mut start, mut previous) = (0, 0, ' ');
    for (at, character) in text.char_indices() {
        let continues = character == JOINER
            || (is_emoji(previous) && is_skin_tone(character))
            || (previous == JOINER && is_emoji(character))
            || (is_letter(previous) && is_letter(character));
        if !continues {
            start = at;
        }
        let text = &text[start..at + character.len_utf8()];
        match words.last_mut() {
            Some(word) if continues => word.text = text,
            Some(word) if character == ':' && word.line == line => word.ends_label = true,
            _ if starts_symbol(character) => words.push(Symbol { text, line, ends_label: false }),
            _ => line += usize::from(character == '\n'),
        }
        previous = character;
    }
    words
}

/// Each letter on its own. An emoji stays whole.
pub fn letters<'a>(words: &[Symbol<'a>]) -> Vec<Symbol<'a>> {
    let mut letters = Vec::new();
    for word in words {
        let mut rest = word.text;
        while let Some(first) = rest.chars().next() {
            let text;
            (text, rest) =
                rest.split_at(if is_emoji(first) { rest.len() } else { first.len_utf8() });
            letters.push(Symbol { text, line: word.line, ends_label: false });
        }
    }
    letters
}

/// A word is one sticker if most words are colours, or if a cube's worth of them repeat. Otherwise each letter is.
pub fn split<'a>(words: &[Symbol<'a>]) -> Vec<Symbol<'a>> {
    let named = words.iter().filter(|word| Hue::named(word.text).is_some()).count();
    let repeat = is_whole_cube(words.len()) && Tally::of(words).0.len() == 6;
    let letters = letters(words);
    let are_rows = || is_whole_cube(letters.len()) && Tally::of(&letters).0.len() <= 6;
    if 2 * named > words.len() || (repeat && !are_rows()) {
        return words.to_vec();
    }
    letters
}

/// A line's first label reaches back to the start of the line. A later one is a single word.
fn without_labels<'a>(words: &[Symbol<'a>]) -> Vec<Symbol<'a>> {
    let mut rest = Vec::new();
    for line in lines(words) {
        let start = line.iter().position(|word| word.ends_label).unwrap_or(0);
        rest.extend_from_slice(&line[start..]);
    }
    kept(&rest, &|word| !word.ends_label)
}

/// What follows a first line that has symbols of its own, such as a title or a spreadsheet's header.
fn without_title<'a>(words: &[Symbol<'a>]) -> Vec<Symbol<'a>> {
    let title = lines(words).next().unwrap_or_default();
    let rest = without_labels(&words[title.len()..]);
    let used = Tally::of(&split(&rest));
    let foreign = kept(&split(title), &|symbol| !used.is_among(8, symbol.text));
    if foreign.len() > 1 { rest } else { Vec::new() }
}
