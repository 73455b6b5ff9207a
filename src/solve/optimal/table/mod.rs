//! The pruning table, a Bloom filter. It tells whether turns about an axis may bring a cube near to
//! the subgroup in which every piece is in its tetrad or slice, and none is twisted or flipped.

mod blocks;
mod build;
mod classes;
mod corners;
mod edges;
mod endgames;
mod first_format;
mod memory;
mod patterns;
mod readings;
mod shells;
mod size;
mod stored;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use blocks::Before;
pub use build::Builder;
pub use endgames::Endgames;
pub use memory::Memory;
pub use patterns::{Radius, Reading};
pub use readings::{Question, Readings};
pub use size::TableSize;
pub use stored::{CHUNK_BYTES, Loader};

use blocks::Blocks;
use first_format::FirstFormat;
use patterns::Patterns;
use std::sync::Arc;
use stored::Format;

/// 2⁶⁴ over the golden ratio: an odd multiplier that spreads bits well.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Why there is no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableError {
    Memory(TableSize),
    Damaged,
}

enum Layout {
    Blocks(Blocks),
    FirstFormat(FirstFormat),
}

impl Layout {
    fn of(format: Format, size: TableSize) -> Self {
        match format {
            Format::First => Self::FirstFormat(FirstFormat::new(size)),
            Format::Second => Self::Blocks(Blocks::new()),
        }
    }

    fn format(&self) -> Format {
        match self {
            Self::FirstFormat(_) => Format::First,
            Self::Blocks(_) => Format::Second,
        }
    }
}

/// Only a finished [`Builder`] or [`Loader`] gives one out.
pub struct Table {
    size: TableSize,
    memory: Arc<dyn Memory>,
    layout: Layout,
    patterns: Patterns,
    endgames: Endgames,
}

impl Table {
    fn new(size: TableSize, memory: Arc<dyn Memory>, mut layout: Layout) -> Self {
        if let Layout::Blocks(blocks) = &mut layout {
            blocks.read_header(&*memory);
        }
        Self { size, memory, layout, patterns: Patterns::new(size), endgames: Endgames::new() }
    }

    pub fn size(&self) -> TableSize {
        self.size
    }

    pub fn endgames(&self) -> &Endgames {
        &self.endgames
    }

    /// It is of format 1, and a new one would be much faster.
    pub fn is_outdated(&self) -> bool {
        self.layout.format() == Format::First
    }

    /// What tells from a [`Reading`] about which axes a solution of this many turns may start.
    #[inline]
    pub fn within(&self, turns: u8) -> &Radius {
        self.patterns.at(turns.saturating_sub(1))
    }

    /// Whether that can rule out any. With no turn left, there is no axis to ask about.
    pub fn prunes(&self, turns: u8) -> bool {
        (1..=self.size.reach() + 1).contains(&turns)
    }
}
