//! Undo and redo, of whole values.

use serde::Serialize;
use ts_rs::TS;

const LONGEST: usize = 500;

/// The values before and after the present one. In each list the nearest is last.
#[derive(Clone, Debug)]
pub struct History<T> {
    pub past: Vec<T>,
    pub future: Vec<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Undo,
    Redo,
}

/// Which ways lead anywhere.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Ways {
    pub undo: bool,
    pub redo: bool,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> History<T> {
    /// Keeps the value that a change has just replaced.
    pub fn record(&mut self, replaced: T) {
        if self.past.len() >= LONGEST {
            self.past.remove(0);
        }
        self.past.push(replaced);
        self.future.clear();
    }

    /// Exchanges the present value for its neighbour, if it has one that way.
    pub fn travel(&mut self, way: Way, present: T) -> Option<T> {
        let (from, to) = match way {
            Way::Undo => (&mut self.past, &mut self.future),
            Way::Redo => (&mut self.future, &mut self.past),
        };
        let neighbor = from.pop()?;
        to.push(present);
        Some(neighbor)
    }

    pub fn ways(&self) -> Ways {
        Ways { undo: !self.past.is_empty(), redo: !self.future.is_empty() }
    }
}
