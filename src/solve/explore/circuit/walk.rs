//! Walking the circuit move by move.

use super::{Circuit, Part};
use crate::pocket::State;
use puzzle::cube::Turn;

/// The moves from some index to the end.
pub struct Walk<'a> {
    circuit: &'a Circuit,
    /// The definitions being played, each with the position of its next part.
    open: Vec<(Part, usize)>,
}

impl Circuit {
    pub fn walk_from(&self, index: usize) -> Walk<'_> {
        let path = self.path_to(index);
        let mut open: Vec<_> = path.iter().map(|level| (level.whole, level.position + 1)).collect();
        // The outer parts have begun, but the move itself is still to come.
        if let Some((_, position)) = open.last_mut() {
            *position -= 1;
        }
        Walk { circuit: self, open }
    }

    /// The moves from `index` on, round and round.
    pub fn moves_from(&self, index: usize) -> impl Iterator<Item = Turn> {
        self.walk_from(index).chain(std::iter::repeat_with(|| self.walk_from(0)).flatten())
    }
}

impl Iterator for Walk<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        loop {
            let (whole, position) = self.open.last_mut()?;
            let Some(part) = self.circuit.part(*whole, *position) else {
                self.open.pop();
                continue;
            };
            *position += 1;
            match self.circuit.as_turn(part) {
                Some(turn) => return Some(turn),
                None => self.open.push((part, 0)),
            }
        }
    }
}

/// A walk from the solved cube that ticks off each state it leaves. It can stop and go on.
pub struct Census<'a> {
    walk: Walk<'a>,
    seen: Vec<u64>,
    pub state: State,
    pub moves: usize,
}

impl<'a> Census<'a> {
    pub fn new(circuit: &'a Circuit) -> Self {
        let seen = vec![0; State::COUNT.div_ceil(64)];
        Self { walk: circuit.walk_from(0), seen, state: State::SOLVED, moves: 0 }
    }

    /// Makes up to `count` moves, and says whether it has stopped: at `goal`, or at the end.
    pub fn advance(&mut self, count: usize, goal: Option<State>) -> bool {
        for _ in 0..count {
            if Some(self.state) == goal {
                return true;
            }
            let Some(turn) = self.walk.next() else { return true };
            self.seen[self.state.index() / 64] |= 1 << (self.state.index() % 64);
            self.state = self.state.after(turn);
            self.moves += 1;
        }
        false
    }

    pub fn distinct(&self) -> usize {
        self.seen.iter().map(|word| word.count_ones() as usize).sum()
    }
}
