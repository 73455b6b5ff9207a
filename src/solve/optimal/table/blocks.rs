//! Where a cube's words are. For each axis, its corners choose a block, and a view in which that
//! axis is upright and the two layers about it are turned to a standard place. A hash of the edges,
//! in that view, chooses a word of the block.

use super::super::axes::Axes;
use super::corners::{self, Digits};
use super::edges::{Marks, Places, key};
use super::patterns::PATTERNS;
use super::{GOLDEN, Memory};
use crate::search::{Lanes, Packed, Symmetry, on_huge_pages};
use puzzle::cube::{Face, Turn};
use std::array::from_fn;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::LazyLock;

/// The ways that the corners can stand, up to turns of U and D and the symmetries that keep them.
pub const BLOCKS: usize = 1409;
/// The table starts with the number of each block's first word, and that of its own end.
pub const HEADER: usize = BLOCKS + 1;
/// The ways to turn U and D, up to `U2 D2`. That is half a rotation of the cube, which is a
/// symmetry, and half a turn of E, which [`scatter`] ignores.
pub const SPINS: usize = 8;

/// Rounded up to powers of two, so that a mask does for a bounds check.
const BLOCK_ROWS: usize = BLOCKS.next_power_of_two();
const SYMMETRY_ROWS: usize = 64;
const BEFORES: usize = 8;

/// What is put before a cube as it is looked up: a quarter turn of some face, or nothing.
#[derive(Clone, Copy)]
pub struct Before(usize);

impl Before {
    pub const NOTHING: Self = Self(Face::ALL.len());

    /// The face of this number.
    #[inline]
    pub fn face(number: u8) -> Self {
        Self(usize::from(number) % BEFORES)
    }

    pub fn cube(self) -> Packed {
        let quarter = |&face| Packed::turns()[Turn::new(face, 1).index()];
        Face::ALL.get(self.0).map_or(Packed::SOLVED, quarter)
    }
}

/// For each axis: a block, and the symmetry and spin that lead to its representative's corners.
#[derive(Clone, Copy, Default)]
pub struct Frames(u64);

// SAFETY: it is one plain number.
unsafe impl bytemuck::Zeroable for Frames {}

impl Frames {
    pub const NONE: Self = Self(0);
    /// One more than they need, which says that the axis is filled in.
    const BITS: usize = 21;

    fn has(self, axis: usize) -> bool {
        self.0 >> (Self::BITS * (axis + 1) - 1) & 1 == 1
    }

    fn set(&mut self, axis: usize, block: usize, symmetry: usize, spin: usize) {
        let frame = ((BLOCK_ROWS + block) * SYMMETRY_ROWS + symmetry) * SPINS + spin;
        if !self.has(axis) {
            self.0 |= (frame as u64) << (Self::BITS * axis);
        }
    }

    /// The block, the symmetry, and the symmetry with the spin.
    #[inline]
    fn get(self, axis: usize) -> [usize; 3] {
        let frame = (self.0 >> (Self::BITS * axis)) as usize;
        let view = frame % (SYMMETRY_ROWS * SPINS);
        [frame / (SYMMETRY_ROWS * SPINS) % BLOCK_ROWS, view / SPINS, view]
    }
}

pub struct Blocks {
    /// Breadth-first, from the solved corners. Stored tables depend on this order.
    pub representatives: &'static [Packed],
    /// By the corners' coordinate.
    frames: &'static [Frames],
    digits: [Digits; BEFORES],
    marks: Box<[[Marks; SYMMETRY_ROWS]; BEFORES]>,
    places: Box<[Places; SYMMETRY_ROWS * SPINS]>,
    /// Each block's first word, and how many it has.
    spans: Box<[[u32; 2]; BLOCK_ROWS]>,
}

pub fn spins() -> [Packed; SPINS] {
    let turned = |face, quarters: usize| vec![Turn::new(face, 1); quarters];
    from_fn(|i| Packed::SOLVED.after(&[turned(Face::U, i % 4), turned(Face::D, i / 4)].concat()))
}

/// Each block's representative, and the frames of all corners.
static SORTED: LazyLock<(Vec<Packed>, &[Frames])> = LazyLock::new(|| {
    let (digits, spins) = (Digits::of(Packed::SOLVED), spins());
    let coordinate = |cube| digits.coordinate_before(cube) as usize;
    let (mut representatives, frames) = (Vec::new(), on_huge_pages::<Frames>(corners::COORDINATES));
    let mut waiting = VecDeque::from([Packed::SOLVED]);
    while let Some(cube) = waiting.pop_front() {
        if frames[coordinate(cube)].has(Face::U.index()) {
            continue;
        }
        let unspun = spins.map(|spin| cube.then(spin.inverse()));
        for (number, symmetry) in Symmetry::all().iter().enumerate() {
            let is_upright =
                |&axis: &usize| symmetry.face(Face::ALL[axis]).axis() == Face::U.axis();
            let axis = (0..Axes::COUNT).find(is_upright).expect("some axis ends upright");
            for (spin, &cube) in unspun.iter().enumerate() {
                let source = coordinate(symmetry.inverse_conjugate(cube));
                frames[source].set(axis, representatives.len(), number, spin);
            }
        }
        representatives.push(cube);
        let sides = [Face::R, Face::F, Face::L, Face::B].map(|face| [Turn::new(face, 1)]);
        waiting.extend(spins.iter().flat_map(|&it| sides.map(|side| cube.then(it).after(&side))));
    }
    (representatives, frames)
});

impl Blocks {
    /// They have no words until they [`Self::read_header`].
    pub fn new() -> Self {
        let (symmetries, spins) = (Symmetry::all(), spins());
        let symmetry = |row: usize| &symmetries[row % symmetries.len()];
        let marks =
            |before| from_fn(|row| Marks::of(symmetry(row).back.then(Before(before).cube())));
        let places = |row| Places::of(symmetry(row / SPINS).there.then(spins[row % SPINS]));
        Self {
            representatives: &SORTED.0,
            frames: SORTED.1,
            digits: from_fn(|before| Digits::of(Before(before).cube())),
            marks: Box::new(from_fn(marks)),
            places: Box::new(from_fn(places)),
            spans: Box::new([[0; 2]; BLOCK_ROWS]),
        }
    }

    pub fn read_header(&mut self, memory: &dyn Memory) {
        let mut starts = [0; HEADER];
        memory.read(0, &mut starts);
        for (span, pair) in self.spans.iter_mut().zip(starts.windows(2)) {
            *span = [pair[0], pair[1] - pair[0]];
        }
    }

    pub fn words(&self, block: usize) -> Range<usize> {
        let [first, count] = self.spans[block].map(|words| words as usize);
        first..first + count
    }

    #[inline]
    pub fn frames(&self, before: Before, cube: Packed) -> &Frames {
        &self.frames[self.digits[before.0].coordinate_before(cube) as usize]
    }

    /// The number of the word, and the pattern, for one axis of a cube whose corners have these frames.
    #[inline(always)]
    pub fn locate(&self, before: Before, edges: Lanes, frames: Frames, axis: usize) -> (u32, u16) {
        let [block, symmetry, view] = frames.get(axis);
        let marked = self.places[view].after(self.marks[before.0][symmetry].before(edges));
        let [first, count] = self.spans[block];
        let (word, pattern) = scatter(marked, count);
        (first + word, pattern)
    }
}

/// One of `words` words, and a pattern, for some marked edges.
#[inline]
pub fn scatter(marked: Lanes, words: u32) -> (u32, u16) {
    let [layers, middle] = marked.halves();
    let middle = (middle as u32).min((middle as u32).rotate_left(16));
    let place = (key([layers, middle.into()]).wrapping_mul(GOLDEN) >> 32) * u64::from(words);
    ((place >> 32) as u32, (place as u32 >> (32 - PATTERNS.ilog2())) as u16)
}
