//! Counting through sequences of turns, one at a time.

use crate::search::TurnSet;
use puzzle::cube::Turn;

/// The turns that may follow those so far. There is always at least one.
pub type Rule = fn(&[Turn]) -> TurnSet;

/// Every sequence that cannot be cancelled.
pub fn uncancelled(so_far: &[Turn]) -> TurnSet {
    so_far.last().map_or(TurnSet::ALL, |&last| TurnSet::after(last))
}

/// Shows, in order, every sequence of one length that a rule allows.
pub struct Sequences {
    rule: Rule,
    turns: Vec<Turn>,
    untried: Vec<TurnSet>,
}

impl Sequences {
    pub fn new(length: usize, rule: Rule) -> Self {
        let mut sequences = Self { rule, turns: Vec::new(), untried: Vec::new() };
        sequences.extend_to(length);
        sequences
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Moves on to the next sequence. After the last it returns `false`.
    pub fn advance(&mut self) -> bool {
        let length = self.turns.len();
        while let Some(untried) = self.untried.last_mut() {
            self.turns.pop();
            if let Some(turn) = untried.next() {
                self.turns.push(turn);
                self.extend_to(length);
                return true;
            }
            self.untried.pop();
        }
        false
    }

    fn extend_to(&mut self, length: usize) {
        for _ in self.turns.len()..length {
            let mut choices = (self.rule)(&self.turns);
            self.turns.extend(choices.next());
            self.untried.push(choices);
        }
    }
}
