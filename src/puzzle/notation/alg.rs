//! An algorithm: its brackets as a tree, and the moves that they expand to.

use super::{Remark, Unreadable};
use crate::cube::Move;
use crate::geometry::WrittenMove;
use crate::{Puzzle, texts};

const MOST_MOVES: usize = 1_000_000;

/// Where a move is written, in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// Moves in the order they are played, each with the place where it is written.
#[derive(Clone, Debug)]
pub struct Alg<M = Move> {
    pub moves: Vec<M>,
    pub spans: Vec<Span>,
    /// Which reading was taken, wherever the text had two. Each comes once.
    pub remarks: Vec<Remark>,
}

impl<M> Default for Alg<M> {
    fn default() -> Self {
        Self { moves: Vec::new(), spans: Vec::new(), remarks: Vec::new() }
    }
}

pub(super) enum Shape {
    Move(WrittenMove, Span),
    Sequence(Vec<Node>),
    Repeat { body: Box<Node>, times: usize, inverted: bool },
    Conjugate(Box<[Node; 2]>),
    Commutator(Box<[Node; 2]>),
}

/// A node knows its length before it is expanded, so too long an algorithm is refused at once.
pub(super) struct Node {
    shape: Shape,
    pub length: usize,
}

impl From<Shape> for Node {
    fn from(shape: Shape) -> Self {
        let length = match &shape {
            Shape::Move(..) => 1,
            Shape::Sequence(nodes) => {
                nodes.iter().map(|node| node.length).fold(0, usize::saturating_add)
            }
            Shape::Repeat { body, times, .. } => body.length.saturating_mul(*times),
            Shape::Conjugate(ab) => ab[0].length.saturating_mul(2).saturating_add(ab[1].length),
            Shape::Commutator(ab) => ab[0].length.saturating_add(ab[1].length).saturating_mul(2),
        };
        Self { shape, length }
    }
}

impl Alg<WrittenMove> {
    pub(super) fn check_length(length: usize, puzzle: Option<Puzzle>) -> Result<(), Unreadable> {
        let refusal = match puzzle {
            Some(puzzle) if puzzle.is_big() && length > puzzle.most_moves() => {
                texts::too_many_moves_for(puzzle.width(), puzzle.most_moves())
            }
            _ if length > MOST_MOVES => texts::too_many_moves(),
            _ => return Ok(()),
        };
        Err(Unreadable::TooLarge(refusal))
    }

    /// Each node is visited once and repeats are copies, so the work is linear in text and moves.
    pub(super) fn expand(&mut self, node: &Node, inverted: bool) {
        if node.length == 0 {
            return;
        }
        let start = self.moves.len();
        match &node.shape {
            Shape::Move(next, span) => {
                self.moves.push(if inverted { next.inverse() } else { *next });
                self.spans.push(*span);
            }
            Shape::Sequence(nodes) if inverted => {
                nodes.iter().rev().for_each(|n| self.expand(n, true))
            }
            Shape::Sequence(nodes) => nodes.iter().for_each(|n| self.expand(n, false)),
            Shape::Repeat { body, times, inverted: primed } => {
                self.expand(body, inverted != *primed);
                for _ in 1..*times {
                    self.moves.extend_from_within(start..start + body.length);
                    self.spans.extend_from_within(start..start + body.length);
                }
            }
            Shape::Conjugate(ab) => {
                self.expand(&ab[0], false);
                self.expand(&ab[1], inverted);
                self.undo(start, ab[0].length);
            }
            // The inverse of [A, B] is [B, A].
            Shape::Commutator(ab) => {
                let [a, b] = if inverted { [&ab[1], &ab[0]] } else { [&ab[0], &ab[1]] };
                self.expand(a, false);
                self.expand(b, false);
                self.undo(start, a.length);
                self.undo(start + a.length, b.length);
            }
        }
    }

    fn undo(&mut self, start: usize, length: usize) {
        for index in (start..start + length).rev() {
            self.moves.push(self.moves[index].inverse());
            self.spans.push(self.spans[index]);
        }
    }
}
