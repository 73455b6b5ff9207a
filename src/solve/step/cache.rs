//! The tables of one thread, kept for later searches within a limit on their memory.

use super::Step;
use super::aim::{Aim, Key};
use super::reach::Reach;
use super::table::Table;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_BYTES: usize = 160 << 20;
/// About what an entry takes besides its table's ball and filters.
const BYTES_PER_ENTRY: usize = 100 << 10;
const MOST_STEPS: usize = 128;

pub struct Entry {
    key: Key,
    pub reach: Reach,
    pub table: RefCell<Table>,
}

impl Entry {
    fn bytes(&self) -> usize {
        BYTES_PER_ENTRY + self.table.borrow().bytes()
    }
}

/// Both lists have what was used longest ago first.
pub struct Tables {
    most_bytes: usize,
    entries: RefCell<Vec<Rc<Entry>>>,
    aims: RefCell<Vec<(Step, Rc<[Aim]>)>>,
}

impl Default for Tables {
    fn default() -> Self {
        Self::within(MOST_BYTES)
    }
}

/// Finds or makes an item, and puts it last.
fn freshen<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> &T {
    let item = list.iter().rposition(is_it).map_or_else(make, |at| list.remove(at));
    list.push(item);
    &list[list.len() - 1]
}

impl Tables {
    pub fn within(most_bytes: usize) -> Self {
        Self { most_bytes, entries: RefCell::default(), aims: RefCell::default() }
    }

    pub fn bytes(&self) -> usize {
        self.entries.borrow().iter().map(|entry| entry.bytes()).sum()
    }

    pub(super) fn aims(&self, step: &Step) -> Rc<[Aim]> {
        let mut known = self.aims.borrow_mut();
        if known.len() > MOST_STEPS {
            known.remove(0);
        }
        let make = || (step.clone(), Aim::all_of(step).into());
        freshen(&mut known, |(other, _)| other == step, make).1.clone()
    }

    pub(super) fn entry(&self, Aim { key, demands, .. }: &Aim) -> Rc<Entry> {
        let is_it = |entry: &Rc<Entry>| entry.key == *key;
        if !self.entries.borrow().iter().rev().any(is_it) {
            self.make_room(BYTES_PER_ENTRY);
        }
        let make = || {
            let (reach, table) = (Reach::new(key.moves, demands), Table::new(*key).into());
            Rc::new(Entry { key: *key, reach, table })
        };
        freshen(&mut self.entries.borrow_mut(), is_it, make).clone()
    }

    /// Drops tables that no search is using, if that makes enough room, and says whether it does.
    pub(super) fn make_room(&self, bytes: usize) -> bool {
        let mut excess = (self.bytes() + bytes).saturating_sub(self.most_bytes);
        let mut entries = self.entries.borrow_mut();
        let is_idle = |entry: &Rc<Entry>| Rc::strong_count(entry) == 1;
        if entries.iter().filter(|it| is_idle(it)).map(|it| it.bytes()).sum::<usize>() < excess {
            return false;
        }
        entries.retain(|entry| {
            let is_dropped = excess > 0 && is_idle(entry);
            excess = excess.saturating_sub(if is_dropped { entry.bytes() } else { 0 });
            !is_dropped
        });
        true
    }
}
