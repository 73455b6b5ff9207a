//! Reads WCA and SiGN notation, and the ways that people misspell it.

use super::alg::{Node, Shape};
use super::characters::plain;
use super::{Alg, Span, Unreadable, check_size};
use crate::cube::{Face, Layers, Move};

const MOST_MOVES: usize = 1_000_000;
const DEEPEST: usize = 100;

/// Reads moves, groups, commutators, conjugates and comments.
pub fn read_moves(text: &str) -> Result<Alg, Unreadable> {
    check_size(text)?;
    let mut reader = Reader::new(text);
    reader.skip_label();
    let tree = reader.sequence(0, false)?;
    if reader.at < reader.units.len() {
        return Err(reader.fault(reader.at, "closes no bracket"));
    }
    if tree.length > MOST_MOVES {
        return Err(Unreadable::TooLarge("That is too many moves: the limit is 1,000,000."));
    }
    let mut alg = Alg::default();
    alg.expand(&tree, false);
    Ok(alg)
}

/// Stands for any character that has no meaning in moves.
const FOREIGN: u8 = 0x7f;
const END: u8 = 0;

struct Reader<'a> {
    text: &'a str,
    /// One ASCII byte for each UTF-16 unit, so an index here is an index into the JavaScript string.
    units: Vec<u8>,
    at: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        let mut units = Vec::with_capacity(text.len());
        for typed in text.chars() {
            let ascii =
                u8::try_from(plain(typed)).ok().filter(|&byte| byte.is_ascii() && byte != END);
            units.extend(std::iter::repeat_n(ascii.unwrap_or(FOREIGN), typed.len_utf16()));
        }
        Self { text, units, at: 0 }
    }

    fn rest(&self) -> &[u8] {
        &self.units[self.at..]
    }

    fn peek(&self) -> u8 {
        self.rest().first().copied().unwrap_or(END)
    }

    fn take(&mut self, any_of: &[u8]) -> bool {
        let found = any_of.contains(&self.peek());
        self.at += usize::from(found);
        found
    }

    fn take_while(&mut self, wanted: impl Fn(&u8) -> bool) -> &[u8] {
        let start = self.at;
        self.at += self.rest().iter().take_while(|byte| wanted(byte)).count();
        &self.units[start..self.at]
    }

    /// Keeps what `attempt` consumed only if it succeeds.
    fn attempt(&mut self, attempt: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.at;
        let succeeded = attempt(self);
        if !succeeded {
            self.at = start;
        }
        succeeded
    }

    fn fault(&self, position: usize, complaint: &str) -> Unreadable {
        let typed = char::decode_utf16(self.text.encode_utf16().skip(position)).flatten().next();
        Unreadable::Notation {
            reason: format!("“{}” {complaint}", typed.unwrap_or(' ')), position
        }
    }

    /// `Scramble:`, `F perm:` or `F2L:`. It must have a word that is no move, so no typo is swallowed.
    fn skip_label(&mut self) {
        let is_foreign = |letter: &u8| {
            letter.is_ascii_alphabetic() && layers_of(*letter).is_none() && !b"wiv".contains(letter)
        };
        let is_title =
            |word: &[u8]| word.len() > 2 && (word == b"F2L" || word.iter().any(is_foreign));
        self.attempt(|reader| {
            reader.take_while(u8::is_ascii_whitespace);
            let label =
                reader.take_while(|byte| byte.is_ascii_alphanumeric() || b" -#".contains(byte));
            label.split(|&byte| byte == b' ').any(is_title) && reader.take(b":")
        });
    }

    /// `1.` or `2)` at the start of a line, as in a list of scrambles.
    fn skip_line_number(&mut self) -> bool {
        let before = self.units[..self.at].iter().rev().find(|&&byte| byte != b' ');
        matches!(before, None | Some(b'\n'))
            && self.attempt(|reader| reader.number().is_some() && reader.take(b".):"))
    }

    /// A solver's move count: `(18f*)`, `(20f, 24q)`, `(9 HTM)` or `(21 moves)`.
    fn skip_move_count(&mut self) -> bool {
        const METRICS: [&[u8]; 10] =
            [b"moves", b"move", b"htm", b"qtm", b"stm", b"etm", b"f", b"q", b"h", b"s"];
        self.attempt(|reader| {
            reader.at += 1;
            loop {
                if reader.number().is_none() {
                    return false;
                }
                reader.take(b" ");
                let metric = reader.take_while(u8::is_ascii_alphabetic);
                // `(2F)` is a slice in SiGN, so one-letter metrics are lower case.
                let is_word = |known: &[u8]| known.len() > 1 && metric.eq_ignore_ascii_case(known);
                if !METRICS.iter().any(|&known| metric == known || is_word(known)) {
                    return false;
                }
                reader.take(b"*");
                if !reader.take(b",") {
                    return reader.take(b")");
                }
                reader.take(b" ");
            }
        })
    }

    /// Reads up to a closing bracket, or, directly inside square ones, up to `,` or `:`.
    fn sequence(&mut self, depth: usize, in_square: bool) -> Result<Node, Unreadable> {
        if depth > DEEPEST {
            return Err(Unreadable::TooLarge("The brackets are too deep: the limit is 100."));
        }
        let mut nodes = Vec::new();
        loop {
            match (self.peek(), self.rest().get(1).copied()) {
                (END | b')' | b']' | b'}', _) => break,
                (b',' | b':', _) if in_square => break,
                (b' ' | b'\n' | b',' | b'.' | b';', _) => self.at += 1,
                // After a move, `"` may be someone's half turn, unless it ends a quotation.
                (b'"', _) if self.is_quotation_mark() => self.at += 1,
                (b'/', Some(b'/')) | (b'#', _) => drop(self.take_while(|&byte| byte != b'\n')),
                (b'/', Some(b'*')) => match self.rest()[2..]
                    .windows(2)
                    .position(|pair| pair == b"*/")
                {
                    Some(length) => self.at += length + 4,
                    None => return Err(self.fault(self.at, "opens a comment that is never closed")),
                },
                (b'0'..=b'9', _) if self.skip_line_number() => {}
                (b'(', _) if self.skip_move_count() => {}
                (b'(' | b'[' | b'{', _) => nodes.push(self.group(depth)?),
                _ => nodes.extend(self.single_move()?),
            }
        }
        Ok(Shape::Sequence(nodes).into())
    }

    fn is_quotation_mark(&self) -> bool {
        let quoted = self.units.trim_ascii();
        let opening = self.units.len() - self.units.trim_ascii_start().len();
        let at_an_end = self.at == opening || self.at + 1 == opening + quoted.len();
        at_an_end && matches!(quoted, [b'"', .., b'"'])
    }

    fn group(&mut self, depth: usize) -> Result<Node, Unreadable> {
        let (opening, bracket) = (self.at, self.peek());
        if let [b'[', b'r' | b'u' | b'f' | b'l' | b'd' | b'b', b']', ..] = self.rest() {
            return Err(self.fault(
                opening,
                "around one small letter is the old way to write a rotation; use x, y or z",
            ));
        }
        self.at += 1;
        let body = match bracket {
            b'[' => self.commutator(depth + 1)?,
            _ => self.sequence(depth + 1, false)?,
        };
        let closing = if bracket == b'(' { b')' } else { bracket + 2 };
        if self.peek() == END {
            return Err(self.fault(opening, "is never closed"));
        } else if !self.take(&[closing]) {
            return Err(
                self.fault(self.at, &format!("comes where “{}” was expected", char::from(closing)))
            );
        }
        // `x3` repeats only when attached, since after a space it is a rotation.
        self.attempt(|reader| {
            if !reader.take(b"xX") {
                reader.take(b" ");
                if !reader.take(b"*") {
                    return false;
                }
                reader.take(b" ");
            }
            reader.peek().is_ascii_digit()
        });
        let primed = self.take(b"'");
        let times = self.number().unwrap_or(1);
        let inverted = primed || self.take(b"'");
        Ok(Shape::Repeat { body: Box::new(body), times, inverted }.into())
    }

    /// `A`, `A, B` or `A: B`, where a conjugate's B may be any of the three.
    fn commutator(&mut self, depth: usize) -> Result<Node, Unreadable> {
        let mut setups = Vec::new();
        let mut body = self.sequence(depth, true)?;
        while self.take(b":") {
            setups.push(std::mem::replace(&mut body, self.sequence(depth, true)?));
        }
        if self.take(b",") {
            body = Shape::Commutator(Box::new([body, self.sequence(depth, true)?])).into();
        }
        // [A: B: C] is [A B: C], which keeps the tree as shallow as the brackets.
        Ok(Shape::Conjugate(Box::new([Shape::Sequence(setups).into(), body])).into())
    }

    fn number(&mut self) -> Option<usize> {
        let digits = self.take_while(u8::is_ascii_digit);
        let value = |sum: usize, digit: &u8| {
            sum.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
        };
        (!digits.is_empty()).then(|| digits.iter().fold(0, value))
    }

    /// A move that comes full circle, like `R4`, is no move.
    fn single_move(&mut self) -> Result<Option<Node>, Unreadable> {
        let start = self.at;
        let first = self.number();
        let last = if first.is_some() && self.take(b"-") { self.number() } else { None };
        let Some((face, mut layers)) = layers_of(self.peek()) else {
            return Err(self.fault(
                start,
                match self.units[start] {
                    b'0'..=b'9' => "must follow its move without a space",
                    b'\'' => "must follow a move",
                    b':' => "belongs inside square brackets, as in [F: R U]",
                    _ => "is not a move",
                },
            ));
        };
        self.at += 1;
        let mut turned = Move::new(face, layers, 1);
        if matches!(layers, Layers::Outer | Layers::Wide) {
            if self.take(b"wW") {
                layers = Layers::Wide;
            } else if self.take(b"v") {
                layers = Layers::Whole;
            }
            turned = Move::new(face, layers, 1);
        }
        if let Some(first) = first {
            turned = numbered(face, layers, first, last)
                .ok_or_else(|| self.fault(start, "names no layer of this cube"))?;
        }

        let primed = self.take(b"'i");
        // 100 is a multiple of 4, so the last two digits decide any count.
        let count = match self.take_while(u8::is_ascii_digit) {
            [] => 1,
            [units] => units - b'0',
            [.., tens, units] => (tens - b'0') * 10 + (units - b'0'),
        };
        let sign = if primed || self.take(b"'i") { -1 } else { 1 };
        turned.quarters *= sign * [0, 1, 2, -1][usize::from(count % 4)];
        let span = Span { start: start as u32, end: self.at as u32 };
        Ok((turned.quarters != 0).then(|| Shape::Move(turned, span).into()))
    }
}

fn layers_of(letter: u8) -> Option<(Face, Layers)> {
    Some(match letter.to_ascii_uppercase() {
        b'M' => (Face::L, Layers::Slice),
        b'E' => (Face::D, Layers::Slice),
        b'S' => (Face::F, Layers::Slice),
        b'X' => (Face::R, Layers::Whole),
        b'Y' => (Face::U, Layers::Whole),
        b'Z' => (Face::F, Layers::Whole),
        capital if capital == letter => (Face::from_letter(char::from(capital))?, Layers::Outer),
        capital => (Face::from_letter(char::from(capital))?, Layers::Wide),
    })
}

/// SiGN's layer numbers: `2R` is the second layer, `3Rw` the first three, `2-3Rw` the second and third.
fn numbered(face: Face, layers: Layers, first: usize, last: Option<usize>) -> Option<Move> {
    let range = match (layers, last) {
        (Layers::Outer, None) => (first, first),
        (Layers::Wide, None) => (1, first),
        (Layers::Outer | Layers::Wide, Some(last)) => (first, last),
        (Layers::Slice | Layers::Whole, _) => return None,
    };
    Some(match range {
        (1, 1) => Move::new(face, Layers::Outer, 1),
        (1, 2) => Move::new(face, Layers::Wide, 1),
        (1, 3) => Move::new(face, Layers::Whole, 1),
        (2, 2) => Move::new(face, Layers::Slice, 1),
        (2, 3) => Move::new(face.opposite(), Layers::Wide, -1),
        (3, 3) => Move::new(face.opposite(), Layers::Outer, -1),
        _ => return None,
    })
}
