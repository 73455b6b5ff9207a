//! A scramble and a solve, read from two boxes, either of which may hold both.

use super::asides::without_asides;
use crate::analyse::reading::check_length;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Move, Size};
use puzzle::notation::{Alg, Unreadable, linked_texts, looks_like_stickers, read_moves};
use ui::player::Token;

/// Many times a beginner's solve. The page lists every move.
const MOST_MOVES: usize = 1000;
/// A first line of so many moves is a scramble, and no stage of a solve.
const LEAST_SCRAMBLE: usize = 12;
const SCRAMBLE_LABELS: [&str; 3] = ["scramble", "setup", "set-up"];

#[derive(Default)]
pub struct Reconstruction {
    pub scramble: Vec<Move>,
    pub solve: Alg,
    /// The solve's, which the spans of its moves refer to.
    text: String,
    pub note: Text,
}

/// A box's text from the byte `start` to `end`.
#[derive(Clone, Copy)]
struct Passage<'a> {
    whole: &'a str,
    start: usize,
    end: usize,
    /// Names the box in a complaint.
    blame: fn(Text) -> Text,
}

impl Reconstruction {
    pub fn read(scramble: &str, solve: &str) -> Result<Self, Text> {
        let first = Passage::of(scramble, texts::analyse_in_scramble)?;
        let second = Passage::of(solve, texts::analyse_in_solve)?;
        let parted = match solve.trim().is_empty() {
            true => first.parted(true),
            false => second.parted(scramble.trim().is_empty()),
        };
        let [scramble, solve] = parted.unwrap_or([first, second]);
        let note = parted.map(|_| texts::analyse_both_in_one(scramble.line_at(scramble.end)));
        let (scramble, text, solve) = (scramble.read()?, solve.text().into(), solve.read()?);
        Ok(Self { scramble: scramble.moves, solve, text, note: note.unwrap_or_default() })
    }

    /// The whole text of the solve, cut into moves and what lies between them.
    pub fn tokens(&self, current: Option<usize>) -> Vec<Token> {
        let units: Vec<u16> = self.text.trim_end().encode_utf16().collect();
        let token = |from: u32, to: u32, seek, current| {
            let text = String::from_utf16_lossy(&units[from as usize..to as usize]);
            Token { text, seek, current }
        };
        // A move in a repeat or a commutator is played more than once, and leads to the first time.
        let mut spans = Vec::from_iter(self.solve.spans.iter().zip(1..));
        spans.sort();
        spans.dedup_by_key(|&mut (span, _)| span);
        let marked = current.and_then(|index| self.solve.spans.get(index));
        let (mut tokens, mut at) = (Vec::new(), 0);
        for (span, seek) in spans {
            tokens.push(token(at, span.start, None, false));
            tokens.push(token(span.start, span.end, Some(seek), marked == Some(span)));
            at = span.end;
        }
        tokens.push(token(at, units.len() as u32, None, false));
        tokens
    }
}

impl<'a> Passage<'a> {
    fn of(whole: &'a str, blame: fn(Text) -> Text) -> Result<Self, Text> {
        check_length(whole).map_err(blame)?;
        linked_texts(whole).transpose().map_err(|reason| blame(texts::analyse_reason(reason)))?;
        Ok(Self { whole, start: 0, end: whole.len(), blame })
    }

    fn text(self) -> &'a str {
        &self.whole[self.start..self.end]
    }

    fn line_at(self, byte: usize) -> usize {
        self.whole[..byte].split('\n').count()
    }

    /// Parts it after its first line of moves, if that is a scramble and more follows.
    /// Where the other box has a scramble already, only a label says so.
    fn parted(self, lacks_scramble: bool) -> Option<[Self; 2]> {
        let (mut end, mut is_labelled) = (0, false);
        let length = self.whole.split_inclusive('\n').find_map(|line| {
            let label = line.split(':').next()?.trim_matches(|typed: char| !typed.is_alphabetic());
            is_labelled |= SCRAMBLE_LABELS.iter().any(|known| known.eq_ignore_ascii_case(label));
            end += line.len();
            let moves = read_moves(&without_asides(line)).ok()?.moves;
            Some(moves.len()).filter(|&length| length > 0)
        })?;
        let rest = self.whole[end..].trim_start();
        let is_scramble = is_labelled || (lacks_scramble && length >= LEAST_SCRAMBLE);
        let start = self.end - rest.len();
        (is_scramble && !rest.is_empty())
            .then(|| [Self { end: end - 1, ..self }, Self { start, ..self }])
    }

    fn read(self) -> Result<Alg, Text> {
        let text = without_asides(self.text());
        let complaint = match read_moves(&text) {
            _ if looks_like_stickers(self.text(), Size::Three) => texts::analyse_not_stickers(),
            Ok(alg) if alg.moves.is_empty() && text != self.text() => texts::analyse_only_asides(),
            Ok(alg) if alg.moves.len() <= MOST_MOVES => return Ok(alg),
            Ok(_) => texts::analyse_too_many_moves(MOST_MOVES),
            Err(Unreadable::Notation { reason, position }) => {
                let above = self.whole[..self.start].encode_utf16();
                let before = Vec::from_iter(above.chain(self.text().encode_utf16().take(position)));
                let lines = Vec::from_iter(before.split(|&unit| unit == u16::from(b'\n')));
                let column = lines.last().map_or(0, |line| line.len());
                texts::analyse_at_line(reason, lines.len(), column + 1)
            }
            Err(unreadable) => unreadable.text(),
        };
        Err((self.blame)(complaint))
    }
}
