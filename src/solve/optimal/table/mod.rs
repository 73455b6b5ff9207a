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
pub use size::TableSize;
pub use stored::{CHUNK_BYTES, Loader};

use super::axes::Axes;
use crate::search::Packed;
use blocks::{Blocks, Frames};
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

    /// The items whose cubes may be solved in `turns`: each one's number, the axes that its solution
    /// may start about, and its reading.
    #[inline]
    pub fn sift<'a, T: Copy>(
        &self,
        items: &[T],
        question: impl Fn(T) -> Question + Copy,
        turns: u8,
        readings: &'a mut Readings,
    ) -> impl Iterator<Item = (usize, Axes, Reading)> + 'a {
        match &self.layout {
            Layout::Blocks(blocks) => self.read(blocks, items, question, readings),
            Layout::FirstFormat(first) => {
                let questions: Vec<_> = items.iter().map(|&item| question(item)).collect();
                self.read_first_format(first, &questions, readings);
            }
        }
        let held = readings.keep(items.len(), self.within(turns));
        let Readings { words, asked, held: all, .. } = readings;
        all[..held].iter().map(|&(item, axes)| {
            let item = usize::from(item);
            (item, axes, Reading { words: words[item], patterns: asked[item].patterns })
        })
    }

    /// WebAssembly cannot prefetch, so each kind of cache miss gets a loop of its own, short enough
    /// for the processor to overlap many of them.
    #[inline(never)]
    fn read<T: Copy>(
        &self,
        blocks: &Blocks,
        items: &[T],
        question: impl Fn(T) -> Question,
        Readings { frames, words, asked, .. }: &mut Readings,
    ) {
        let count = items.len();
        let (frames, words, asked) = (&mut frames[..count], &mut words[..count], &mut asked[..count]);
        for (frames, &item) in frames.iter_mut().zip(items) {
            let Question { before, cube, .. } = question(item);
            *frames = blocks.frames(before, cube);
        }
        let at_hand = self.memory.at_hand();
        for i in 0..count {
            let Question { before, cube, axes } = question(items[i]);
            asked[i].axes = axes;
            for axis in 0..Axes::COUNT {
                let (word, pattern) = blocks.locate(before, cube.edges, frames[i], axis);
                // An axis that is not asked about reads word 0, which is in the cache.
                words[i][axis] = word * u32::from(axes.has(axis));
                asked[i].patterns[axis] = pattern;
                memory::prefetch(at_hand, words[i][axis]);
            }
        }
        self.memory.gather(words.as_flattened_mut());
    }

    /// That format knows only a bound, which is as if any axis might bring the cube a turn nearer.
    fn read_first_format(&self, first: &FirstFormat, questions: &[Question], readings: &mut Readings) {
        let cubes = questions.iter().map(|it| it.before.cube().then(it.cube));
        for (i, bound) in first.bounds(cubes, &*self.memory).into_iter().enumerate() {
            readings.words[i] = [self.within(bound).bits(0); Axes::COUNT];
            readings.asked[i] = Asked { axes: questions[i].axes, ..Asked::default() };
        }
    }
}

/// A cube to look up, and the axes that matter.
pub struct Question {
    pub before: Before,
    pub cube: Packed,
    pub axes: Axes,
}

#[derive(Clone, Copy, Default)]
struct Asked {
    patterns: [u16; Axes::COUNT],
    axes: Axes,
}

/// Working space for one batch of look-ups.
pub struct Readings {
    frames: Vec<Frames>,
    words: Vec<[u32; Axes::COUNT]>,
    asked: Vec<Asked>,
    held: Vec<(u16, Axes)>,
}

impl Readings {
    pub fn new(most: usize) -> Self {
        Self {
            frames: vec![Frames::default(); most],
            words: vec![[0; Axes::COUNT]; most],
            asked: vec![Asked::default(); most],
            held: vec![(0, Axes::default()); most],
        }
    }

    /// Lists the items that have an axis left. It makes no jump, since those cannot be predicted.
    #[inline(never)]
    fn keep(&mut self, count: usize, radius: &Radius) -> usize {
        let (held, mut kept) = (&mut self.held[..], 0);
        for (item, (&words, asked)) in self.words[..count].iter().zip(&self.asked).enumerate() {
            let axes = asked.axes & radius.axes(&Reading { words, patterns: asked.patterns });
            held[kept] = (item as u16, axes);
            kept += usize::from(!axes.is_empty());
        }
        kept
    }
}
