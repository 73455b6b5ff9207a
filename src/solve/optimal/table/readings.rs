//! Looks up a batch of cubes. Each costs a cache miss for its frames and one for each axis, so all
//! the art is in having many misses under way at once.

use super::super::axes::Axes;
use super::blocks::{Before, Blocks, Frames};
use super::first_format::FirstFormat;
use super::memory::Memory;
use super::patterns::{Radius, Reading};
use super::{Layout, Table};
use crate::search::{Packed, prefetch, with_widest_instructions};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// How many cubes ahead of its use a line is asked for.
const LEAD: usize = 16;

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

/// Working space for one batch.
pub struct Readings {
    frames: Vec<Frames>,
    words: Vec<[u32; Axes::COUNT]>,
    asked: Vec<Asked>,
    held: Vec<(u16, Axes)>,
}

impl Table {
    /// The items whose cubes may be solved in `turns`: each one's number, and the axes that its
    /// solution may start about.
    #[inline]
    pub fn sift<'a, T: Copy>(
        &self,
        items: &[T],
        question: impl Fn(T) -> Question + Copy,
        turns: u8,
        readings: &'a mut Readings,
    ) -> &'a [(u16, Axes)] {
        let (count, radius, memory) = (items.len(), self.within(turns), &*self.memory);
        let question = move |item: usize| question(items[item]);
        let held =
            match (&self.layout, memory.at_hand().filter(|_| cfg!(not(target_family = "wasm")))) {
                (Layout::Blocks(blocks), Some(words)) => with_widest_instructions(
                    #[inline(always)]
                    || readings.read_ahead(blocks, words, count, question, radius),
                ),
                (Layout::Blocks(blocks), None) => {
                    readings.read_in_passes(blocks, memory, count, question);
                    readings.keep(count, radius)
                }
                (Layout::FirstFormat(first), _) => {
                    readings.read_first_format(
                        self,
                        first,
                        &(0..count).map(question).collect::<Vec<_>>(),
                    );
                    readings.keep(count, radius)
                }
            };
        &readings.held[..held]
    }
}

/// The numbers of a cube's words. An axis that is not asked about gets word 0, which is in the cache.
#[inline(always)]
fn locate(
    blocks: &Blocks,
    question: Question,
    frames: Frames,
    words: &mut [u32; Axes::COUNT],
    asked: &mut Asked,
) {
    let Question { before, cube, axes } = question;
    asked.axes = axes;
    for (axis, word) in words.iter_mut().enumerate() {
        (*word, asked.patterns[axis]) = blocks.locate(before, cube.edges, frames, axis);
        *word *= u32::from(axes.has(axis));
    }
}

impl Asked {
    #[inline(always)]
    fn answer(&self, words: [u32; Axes::COUNT], radius: &Radius) -> Axes {
        self.axes & radius.axes(&Reading { words, patterns: self.patterns })
    }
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

    /// That of one item of the last batch.
    #[inline]
    pub fn of(&self, item: u16) -> Reading {
        let item = usize::from(item);
        Reading { words: self.words[item], patterns: self.asked[item].patterns }
    }

    /// WebAssembly cannot prefetch, so each kind of miss gets a loop of its own, short enough for the
    /// processor to overlap many of them.
    #[inline(never)]
    fn read_in_passes(
        &mut self,
        blocks: &Blocks,
        memory: &dyn Memory,
        count: usize,
        question: impl Fn(usize) -> Question,
    ) {
        let (frames, words, asked) =
            (&mut self.frames[..count], &mut self.words[..count], &mut self.asked[..count]);
        for (item, frames) in frames.iter_mut().enumerate() {
            let Question { before, cube, .. } = question(item);
            *frames = *blocks.frames(before, cube);
        }
        for item in 0..count {
            locate(blocks, question(item), frames[item], &mut words[item], &mut asked[item]);
        }
        memory.gather(words.as_flattened_mut());
    }

    /// Lists the items that have an axis left. It makes no jump, since those cannot be predicted.
    #[inline(never)]
    fn keep(&mut self, count: usize, radius: &Radius) -> usize {
        let (held, mut kept) = (&mut self.held[..], 0);
        for (item, (&words, asked)) in self.words[..count].iter().zip(&self.asked).enumerate() {
            held[kept] = (item as u16, asked.answer(words, radius));
            kept += usize::from(!held[kept].1.is_empty());
        }
        kept
    }

    /// Reads and keeps in one loop, which works on three cubes at a time, so that the memory never rests.
    #[inline(always)]
    fn read_ahead(
        &mut self,
        blocks: &Blocks,
        table: &[AtomicU32],
        count: usize,
        question: impl Fn(usize) -> Question,
        radius: &Radius,
    ) -> usize {
        let (words, asked, held) =
            (&mut self.words[..count], &mut self.asked[..count], &mut self.held[..count]);
        let (mut coming, mut kept) = ([&Frames::NONE; LEAD], 0);
        for lead in 0..count + 2 * LEAD {
            let (middle, last) = (lead.wrapping_sub(LEAD), lead.wrapping_sub(2 * LEAD));
            if middle < count {
                locate(
                    blocks,
                    question(middle),
                    *coming[lead % LEAD],
                    &mut words[middle],
                    &mut asked[middle],
                );
                words[middle]
                    .iter()
                    .for_each(|&word| prefetch(table.as_ptr().wrapping_add(word as usize)));
            }
            if lead < count {
                let Question { before, cube, .. } = question(lead);
                coming[lead % LEAD] = blocks.frames(before, cube);
                prefetch(coming[lead % LEAD]);
            }
            if last < count {
                words[last] = words[last].map(|word| table[word as usize].load(Relaxed));
                held[kept] = (last as u16, asked[last].answer(words[last], radius));
                kept += usize::from(!held[kept].1.is_empty());
            }
        }
        kept
    }

    /// That format knows only a bound, which is as if any axis might bring the cube a turn nearer.
    fn read_first_format(&mut self, table: &Table, first: &FirstFormat, questions: &[Question]) {
        let cubes = questions.iter().map(|it| it.before.cube().then(it.cube));
        for (item, bound) in first.bounds(cubes, &*table.memory).into_iter().enumerate() {
            self.words[item] = [table.within(bound).bits(0); Axes::COUNT];
            self.asked[item] = Asked { axes: questions[item].axes, ..Asked::default() };
        }
    }
}
