//! Where the phases' tables are kept for every thread, and the form in which they are stored.

use rustc_hash::FxHashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// It must change whenever any table does. Those of another format are built again.
pub const FORMAT: u8 = 1;

/// By the phase's number.
type Shelves = FxHashMap<u8, Vec<&'static [u8]>>;

fn shelves() -> MutexGuard<'static, Shelves> {
    static SHELVES: LazyLock<Mutex<Shelves>> = LazyLock::new(Mutex::default);
    SHELVES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One phase's tables, in the order that it asks for them.
pub struct Shelf {
    phase: u8,
    taken: usize,
}

impl Shelf {
    pub fn of_phase(phase: u8) -> Self {
        Self { phase, taken: 0 }
    }

    /// The next table, which is built only if it is not there.
    pub async fn next(&mut self, build: impl Future<Output = Vec<u8>>) -> &'static [u8] {
        let (phase, at) = (self.phase, self.taken);
        self.taken += 1;
        if let Some(table) = shelves().entry(phase).or_default().get(at) {
            return table;
        }
        let table = build.await;
        let mut shelves = shelves();
        let tables = shelves.entry(phase).or_default();
        // Another search may have built it meanwhile.
        if tables.len() == at {
            tables.push(table.leak());
        }
        tables[at]
    }
}

/// The format and the phase; each table after its length, in four bytes; and a checksum in eight.
pub fn stored(phase: u8) -> Vec<u8> {
    let tables = shelves().get(&phase).cloned().unwrap_or_default();
    let mut bytes = Vec::with_capacity(tables.iter().map(|it| 4 + it.len()).sum::<usize>() + 10);
    bytes.extend([FORMAT, phase]);
    for table in tables {
        bytes.extend((table.len() as u32).to_le_bytes());
        bytes.extend(table);
    }
    bytes.extend(checksum(&bytes));
    bytes
}

/// Says whether the bytes are what [`stored`] gave for this phase.
pub fn load(phase: u8, bytes: Vec<u8>) -> bool {
    let is_sound = |(body, sum): (&[u8], &[u8; 8])| {
        body.starts_with(&[FORMAT, phase]) && checksum(body) == *sum
    };
    if !bytes.split_last_chunk().is_some_and(is_sound) {
        return false;
    }
    let mut shelves = shelves();
    let tables = shelves.entry(phase).or_default();
    if tables.is_empty() {
        let end = bytes.len() - 8;
        let mut rest = &bytes.leak()[2..end];
        while let Some((length, after)) = rest.split_first_chunk()
            && let Some((table, after)) =
                after.split_at_checked(u32::from_le_bytes(*length) as usize)
        {
            tables.push(table);
            rest = after;
        }
    }
    true
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    crate::hash_bytes(bytes).to_le_bytes()
}
