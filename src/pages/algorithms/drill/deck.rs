//! The order in which cases are asked: each once in a shuffled round, and a missed one soon again.

use super::choices::Choice;
use cases::{Case, Set};

/// A missed case returns after this many others.
const RETURNS_AFTER: usize = 3;

#[derive(Default)]
pub struct Deck {
    /// The next is last.
    cases: Vec<&'static Case>,
    drawn: Option<&'static str>,
}

impl Deck {
    pub fn draw(
        &mut self,
        set: Set,
        choice: &Choice,
        rng: &mut fastrand::Rng,
    ) -> Option<&'static Case> {
        if self.cases.is_empty() {
            self.shuffle(set, choice, rng);
        }
        self.cases.pop().inspect(|case| self.drawn = Some(case.name))
    }

    /// Missed cases are on top. The one that was just asked is not, or it would give itself away.
    fn shuffle(&mut self, set: Set, choice: &Choice, rng: &mut fastrand::Rng) {
        let mut cases: Vec<_> = set.cases().iter().filter(|case| choice.has(case)).collect();
        rng.shuffle(&mut cases);
        let (missed, others): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|case| choice.missed.contains(&case.name));
        self.cases = [others, missed].concat();
        if let [.., next, top] = &mut self.cases[..]
            && Some(top.name) == self.drawn
        {
            std::mem::swap(next, top);
        }
    }

    /// At the end of a round there is nothing to put between, and the next round has it on top.
    pub fn put_back(&mut self, missed: &'static Case) {
        if !self.cases.is_empty() {
            self.cases.insert(self.cases.len().saturating_sub(RETURNS_AFTER), missed);
        }
    }
}
