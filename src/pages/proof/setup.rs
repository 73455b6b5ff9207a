//! Which table and how many workers to use, and what that will cost.

use super::amounts;
use crate::texts;
use puzzle::Text;
use serde::{Deserialize, Serialize};
use solve::optimal::TableSize;
use ts_rs::TS;

/// A worker's memory beyond its table.
const OVERHEAD_MB: u32 = 60;
const MOST_WORKERS: u32 = 16;
/// A phone's other cores are slow ones, and each worker takes memory.
const MOST_TOUCH_WORKERS: u32 = 4;
/// As much as those take with one small table.
const MOST_TOUCH_MB: u32 = 32 + MOST_TOUCH_WORKERS * OVERHEAD_MB;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SetupChange")]
pub enum Change {
    /// A menu's value, in megabytes.
    Table(String),
    Workers(String),
    /// The sizes that are in the browser's storage.
    Saved(Vec<u32>),
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Device {
    pub cores: u32,
    /// Known only in some browsers.
    #[ts(optional)]
    pub memory_gb: Option<f64>,
    /// A phone or tablet, which may close the tab rather than refuse it memory.
    pub is_touch: bool,
    /// Its workers can share one table, as on a page that is cross-origin isolated.
    pub shares_memory: bool,
}

#[derive(Debug)]
pub struct Setup {
    table: TableSize,
    workers: u32,
    pub chosen_workers: Option<u32>,
    /// How many are used unasked where each needs a copy of the table.
    pub with_copies: u32,
    cores: u32,
    is_touch: bool,
    shares_memory: bool,
    saved: Vec<u32>,
}

/// The options of `prepare` and `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Resources {
    #[serde(rename = "tableMB")]
    pub table_mb: u32,
    pub workers: u32,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "MenuChoice")]
pub struct Choice {
    value: String,
    label: Text,
    chosen: bool,
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<Text>, chosen: bool) -> Self {
        Self { value: value.to_string(), label: label.into(), chosen }
    }
}

#[derive(Debug, Serialize, TS)]
pub struct SetupView {
    tables: Vec<Choice>,
    workers: Vec<Choice>,
    pub cost: Text,
    pub warning: Option<Text>,
    /// How much storage the saved tables take, if any.
    pub saved: Option<Text>,
}

/// Its name in the catalogue, and roughly the seconds to build it and to prove a typical random cube on one worker.
/// They are estimates from the figures of docs/optimal.md.
fn reputation(size: TableSize) -> (&'static str, f64, f64) {
    match size {
        TableSize::Small => ("small", 1.0, 70.0),
        TableSize::Medium => ("medium", 2.0, 7.0),
        TableSize::Large => ("large", 25.0, 4.0),
    }
}

impl Setup {
    pub fn new(Device { cores, memory_gb, is_touch, shares_memory }: Device) -> Self {
        let is_small = is_touch || memory_gb.is_some_and(|memory| memory < 2.0);
        let is_large = !is_touch && cores >= 4 && memory_gb.is_some_and(|memory| memory >= 8.0);
        let cores = cores.clamp(1, MOST_WORKERS);
        let with_copies = 1 + u32::from(is_large);
        Self {
            table: if is_small { TableSize::Small } else { TableSize::Medium },
            workers: match shares_memory {
                true if is_small => cores.min(MOST_TOUCH_WORKERS),
                true => cores,
                false => with_copies,
            },
            chosen_workers: None,
            with_copies,
            cores,
            is_touch,
            shares_memory,
            saved: Vec::new(),
        }
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Table(value) => {
                self.table = value.parse().ok().and_then(TableSize::fitting).unwrap_or(self.table);
            }
            Change::Workers(value) => {
                self.workers = value.parse().unwrap_or(1).clamp(1, self.cores);
                self.chosen_workers = Some(self.workers);
            }
            Change::Saved(saved) => self.saved = saved,
        }
    }

    pub fn resources(&self) -> Resources {
        Resources { table_mb: self.table.megabytes(), workers: self.workers }
    }

    pub fn view(&self) -> SetupView {
        let table = |size: TableSize| {
            let label = texts::table_choice(reputation(size).0, size.megabytes() as usize);
            Choice::new(size.megabytes(), label, size == self.table)
        };
        let stored: u32 = self.saved.iter().sum();
        SetupView {
            tables: TableSize::ALL.map(table).into(),
            workers: (1..=self.cores)
                .map(|n| Choice::new(n, n as usize, n == self.workers))
                .collect(),
            cost: self.cost(),
            warning: (self.is_touch && self.memory() > MOST_TOUCH_MB).then(texts::much_memory),
            saved: (stored > 0).then(|| texts::megabytes(stored as usize)),
        }
    }

    /// In megabytes.
    fn memory(&self) -> u32 {
        let copies = if self.shares_memory { 1 } else { self.workers };
        self.table.megabytes() * copies + OVERHEAD_MB * self.workers
    }

    fn cost(&self) -> Text {
        let (_, build, proof) = reputation(self.table);
        let megabytes = self.table.megabytes();
        let proof = amounts::about(proof * 1000.0 / f64::from(self.workers));
        let table = if self.saved.contains(&megabytes) {
            texts::table_saved()
        } else {
            let build = amounts::about(build * 1000.0);
            texts::table_cost(build, megabytes as usize)
        };
        texts::proof_cost(proof, self.memory() as usize).then(table)
    }
}
