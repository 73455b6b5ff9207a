//! Reads WCA and SiGN notation, and the ways that people misspell it.

use super::alg::{Node, Shape};
use super::link::Link;
use super::margins::{Bare, Complaint};
use super::{Alg, Remark, Span, Unreadable, check_size};
use crate::cube::{Face, Move};
use crate::geometry::{Family, WrittenMove};
use crate::{Puzzle, texts};

const DEEPEST: usize = 100;
const END: u8 = 0;

/// Reads the moves of a 3x3x3.
pub fn read_moves(text: &str) -> Result<Alg, Unreadable> {
    let Alg { moves, spans, remarks } = read_moves_on(text, Some(Puzzle::THREE))?;
    Ok(Alg { moves: moves.into_iter().filter_map(Move::of_written).collect(), spans, remarks })
}

/// Reads moves, groups, commutators, conjugates and comments, or a link that holds them.
/// With no puzzle, the layers of any cube will do.
pub fn read_moves_on(text: &str, puzzle: Option<Puzzle>) -> Result<Alg<WrittenMove>, Unreadable> {
    check_size(text)?;
    Link::of(text).map_or_else(|| read_written(text, puzzle), |link| link.moves(puzzle))
}

pub(super) fn read_written(
    text: &str,
    puzzle: Option<Puzzle>,
) -> Result<Alg<WrittenMove>, Unreadable> {
    let Bare { units, entries } =
        Bare::of(text).map_err(|(position, complaint)| fault(text, position, complaint))?;
    let remarks = Vec::from_iter((entries > 1).then_some(Remark::Joined));
    let mut reader = Reader { text, puzzle, units, at: 0, on_inverse: Vec::new(), remarks };
    let tree = reader.sequence(0, false)?;
    if reader.at < reader.units.len() {
        return Err(reader.fault(reader.at, texts::closes_nothing));
    }
    let on_inverse = Node::from(Shape::Sequence(reader.on_inverse));
    Alg::check_length(tree.length.saturating_add(on_inverse.length), puzzle)?;
    let mut alg = Alg { remarks: reader.remarks, ..Alg::default() };
    alg.expand(&tree, false);
    alg.expand(&on_inverse, true);
    Ok(alg)
}

fn fault(text: &str, position: usize, complaint: Complaint) -> Unreadable {
    let typed = char::decode_utf16(text.encode_utf16().skip(position)).flatten().next();
    Unreadable::Notation { reason: complaint(typed.unwrap_or(' ')), position }
}

struct Reader<'a> {
    text: &'a str,
    puzzle: Option<Puzzle>,
    units: Vec<u8>,
    at: usize,
    /// NISS's `^(…)` groups, which are undone after all the other moves.
    on_inverse: Vec<Node>,
    remarks: Vec<Remark>,
}

impl Reader<'_> {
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

    fn skip_spaces(&mut self) {
        self.take_while(|byte| b" \t".contains(byte));
    }

    fn fault(&self, position: usize, complaint: Complaint) -> Unreadable {
        fault(self.text, position, complaint)
    }

    fn remark(&mut self, remark: Remark) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// A move count: `(18f*)`, `(20f, 24q)`, `[9 HTM]`, `21 moves` or `(21)`.
    /// A lone `(3)` could be a repeat, so it must count the line's moves `so_far`. Except after a
    /// group, it may also count those of the lines `above`.
    fn skip_move_count(&mut self, so_far: usize, above: usize) -> bool {
        let is_after_group = matches!(self.units[..self.at].trim_ascii_end(), [.., b')' | b']']);
        let total = so_far.saturating_add(if is_after_group { 0 } else { above });
        self.attempt(|reader| {
            let is_round = reader.take(b"(");
            let is_square = !is_round && reader.take(b"[");
            let mut is_pair = false;
            loop {
                let Some(count) = reader.number() else { return false };
                reader.take(b" ");
                is_pair |= b",/".contains(&reader.peek());
                let is_wide_turn =
                    reader.puzzle.is_some_and(|puzzle| puzzle.is_big() && count < puzzle.width());
                let is_count = match reader.take_while(u8::is_ascii_alphabetic) {
                    [] => (is_round || is_square) && (is_pair || count == so_far || count == total),
                    // `(2F)` and `2f` are moves in SiGN, and on a big cube so is `(3f)`.
                    b"f" if is_wide_turn => false,
                    b"f" | b"q" | b"h" | b"s" => is_round,
                    word => matches!(
                        &*word.to_ascii_lowercase(),
                        b"move" | b"moves" | b"turns" | [_, .., b't', b'm']
                    ),
                };
                reader.take(b"*");
                if !is_count || !(is_round || is_square) {
                    return is_count;
                } else if !reader.take(b",/") {
                    return reader.take(if is_round { b")" } else { b"]" });
                }
                reader.take(b" ");
            }
        })
    }

    /// Reads up to a closing bracket, or, directly inside square ones, up to `,` or `:`.
    fn sequence(&mut self, depth: usize, in_square: bool) -> Result<Node, Unreadable> {
        if depth > DEEPEST {
            return Err(Unreadable::TooLarge(texts::too_deep()));
        }
        let mut nodes: Vec<Node> = Vec::new();
        // The first node of this line, and how many moves this line and those above it have.
        let (mut line, mut so_far, mut above) = (0, 0usize, 0usize);
        loop {
            let mut node = None;
            match (self.peek(), self.rest().get(1).copied()) {
                (END | b')' | b']' | b'}', _) => break,
                (b',' | b':', _) if in_square => break,
                (b'\n', _) => {
                    above = above.saturating_add(so_far);
                    (self.at, line, so_far) = (self.at + 1, nodes.len(), 0);
                }
                (b' ' | b'\t' | b',' | b'.' | b';' | b'|', _) => self.at += 1,
                (b':', _) if nodes.len() > line => {
                    (node, so_far) = (Some(self.bare_conjugate(nodes.split_off(line), depth)?), 0)
                }
                (b'^', Some(b'(')) if depth == 0 => {
                    self.at += 1;
                    let group = self.group(depth + 1)?;
                    so_far = so_far.saturating_add(group.length);
                    self.on_inverse.push(group);
                }
                (b'(' | b'[' | b'0'..=b'9', _) if self.skip_move_count(so_far, above) => {}
                (b'(' | b'[' | b'{', _) => node = Some(self.group(depth)?),
                _ => node = self.single_move()?,
            }
            so_far = so_far.saturating_add(node.as_ref().map_or(0, |node| node.length));
            nodes.extend(node);
        }
        Ok(Shape::Sequence(nodes).into())
    }

    /// `D: [R, U]` or `U: (M U)4`, to the end of a line. Before any other moves, `F:` may be a name.
    fn bare_conjugate(&mut self, setup: Vec<Node>, depth: usize) -> Result<Node, Unreadable> {
        let colon = self.at;
        self.at += 1;
        self.skip_spaces();
        if b"[(".contains(&self.peek()) {
            let body = self.group(depth)?;
            let is_one_thing = self.units[self.at - 1] != b')';
            self.take_while(|byte| b" \t,.;".contains(byte));
            let conjugate =
                Node::from(Shape::Conjugate(Box::new([Shape::Sequence(setup).into(), body])));
            self.skip_move_count(conjugate.length, 0);
            self.skip_spaces();
            if is_one_thing && matches!(self.peek(), END | b'\n' | b')') {
                self.remark(Remark::BareSetUp);
                return Ok(conjugate);
            }
        }
        Err(self.fault(colon, texts::stray_colon))
    }

    fn group(&mut self, depth: usize) -> Result<Node, Unreadable> {
        let (opening, bracket) = (self.at, self.peek());
        if let [b'[', b'r' | b'u' | b'f' | b'l' | b'd' | b'b', b']', ..] = self.rest() {
            return Err(self.fault(opening, texts::old_rotation));
        }
        self.at += 1;
        let body = match bracket {
            b'[' => self.commutator(depth + 1)?,
            _ => self.sequence(depth + 1, false)?,
        };
        let closing = if bracket == b'(' { b')' } else { bracket + 2 };
        if self.peek() == END {
            return Err(self.fault(opening, texts::never_closed));
        } else if !self.take(&[closing]) {
            let complaint: Complaint = match closing {
                b')' => |typed| texts::other_bracket(typed, ')'),
                b']' => |typed| texts::other_bracket(typed, ']'),
                _ => |typed| texts::other_bracket(typed, '}'),
            };
            return Err(self.fault(self.at, complaint));
        }
        let closed = self.at;
        let is_before_rotation = matches!(self.rest(), [b' ', b'x' | b'X', b'2'..=b'9', ..]);
        self.attempt(Self::skip_times_sign);
        let primed = self.take(b"'");
        let times = self.number().unwrap_or(1);
        let inverted = primed || self.take(b"'");
        if body.length > 0 && is_before_rotation {
            self.remark(Remark::RotationAfterGroup);
        } else if body.length > 0 && bracket == b'(' && depth == 0 && self.at == closed {
            self.remark(Remark::PlainGroup);
        }
        Ok(Shape::Repeat { body: Box::new(body), times, inverted }.into())
    }

    /// The sign in `(R U)x3`, `(R U) * 3` or `(R U) x 3`. In `(R U) x3` and `(R U) x 2R` it is a rotation.
    fn skip_times_sign(&mut self) -> bool {
        let is_apart = self.take(b" \t");
        let is_letter = self.take(b"xX");
        if !is_letter && !self.take(b"*^") {
            return false;
        }
        let is_spaced = self.take(b" \t");
        let digits = self.rest().iter().take_while(|byte| byte.is_ascii_digit()).count();
        let stands_alone = !self
            .rest()
            .get(digits)
            .is_some_and(|next| next.is_ascii_alphabetic() || *next == b'-');
        digits > 0 && (!is_letter || if is_spaced { stands_alone } else { !is_apart })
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
        let Some((face, mut family)) = family_of(self.peek()) else {
            return Err(self.fault(
                start,
                match self.units[start] {
                    b'0'..=b'9' => texts::count_apart,
                    b'\'' => texts::prime_apart,
                    b':' => texts::stray_colon,
                    _ => texts::no_move,
                },
            ));
        };
        self.at += 1;
        if family == Family::Face && b"ms".contains(&self.peek()) {
            return Err(self.fault(self.at, texts::suffix_or_slice));
        }
        if family.takes_numbers() {
            if self.take(b"wW") {
                family = Family::Wide;
            } else if self.take(b"v") {
                family = Family::Rotation;
            }
        }
        let plain = WrittenMove::new(face, family, 1);
        let mut turned = first
            .map_or(Some(plain), |first| plain.numbered(first, last))
            .and_then(|written| self.puzzle.map_or(Some(written), |puzzle| puzzle.resolve(written)))
            .ok_or_else(|| self.fault(start, texts::no_layer))?;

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

pub(super) fn family_of(letter: u8) -> Option<(Face, Family)> {
    let (slice, turn) = match letter.is_ascii_uppercase() {
        true => (Family::Middle, Family::Face),
        false => (Family::Inner, Family::LowerCase),
    };
    Some(match letter.to_ascii_uppercase() {
        b'M' => (Face::L, slice),
        b'E' => (Face::D, slice),
        b'S' => (Face::F, slice),
        b'X' => (Face::R, Family::Rotation),
        b'Y' => (Face::U, Family::Rotation),
        b'Z' => (Face::F, Family::Rotation),
        capital => (Face::from_letter(char::from(capital))?, turn),
    })
}
