//! An algorithm as its author wrote it, cut into moves and the text between them.

use puzzle::geometry::WrittenMove;
use puzzle::notation::{Alg, Span};
use serde::Serialize;
use ts_rs::TS;

/// A long algorithm is shown so many characters at a time: in a box that scrolls, and expanded.
const PAGES: [usize; 2] = [1500, 20_000];

#[derive(Debug, Default)]
pub struct Script {
    text: Vec<u16>,
    spans: Vec<Span>,
    /// For each place in the text where a move starts, when it is first played.
    first_played: Vec<Option<u32>>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Token {
    pub text: String,
    /// For a move, the index to seek to.
    pub seek: Option<u32>,
    pub current: bool,
}

impl Script {
    pub fn new(text: &str, alg: &Alg<WrittenMove>) -> Self {
        let text: Vec<u16> = text.trim_end().encode_utf16().collect();
        let mut first_played = vec![None; text.len()];
        for (index, span) in (0..).zip(&alg.spans) {
            first_played[span.start as usize].get_or_insert(index);
        }
        Self { text, spans: alg.spans.clone(), first_played }
    }

    pub fn tokens(&self, current: Option<usize>, is_expanded: bool) -> Vec<Token> {
        let page = PAGES[usize::from(is_expanded)];
        let marked =
            current.and_then(|index| self.spans.get(index)).map(|span| span.start as usize);
        let first = marked.unwrap_or(0) / page * page;
        let (mut at, last) = (first, (first + page).min(self.text.len()));
        let between = |text: String| Token { text, seek: None, current: false };
        let mut tokens = Vec::from_iter((first > 0).then(|| between("… ".into())));
        while at < last {
            let played = self.first_played[at];
            let next_move =
                || (at..last).find(|&start| self.first_played[start].is_some()).unwrap_or(last);
            let end =
                played.map_or_else(next_move, |index| self.spans[index as usize].end as usize);
            let text = String::from_utf16_lossy(&self.text[at..end]);
            tokens.push(Token {
                text,
                seek: played.map(|index| index + 1),
                current: marked == Some(at),
            });
            at = end;
        }
        tokens.extend((at < self.text.len()).then(|| between(" …".into())));
        tokens
    }
}
