//! What phase 1 sees of a cube: twists, flips, and where the four middle-layer edges are.
//!
//! Those 2,187 × 2,048 × 495 states are the cosets of the subgroup that phase 2 works in.

use crate::search::{Lanes, Packed, Symmetry, warm};
use puzzle::cube::{Face, Turn};
use std::array::from_fn;
use std::sync::LazyLock;

/// The symmetries that keep the U–D axis, and so every distance of phase 1.
pub const SYMMETRIES: usize = 16;
const TWISTS: usize = 2187;
const FLIPS: usize = 2048;
/// Row counts are rounded up to powers of two, so that a mask does for a bounds check.
const TWIST_ROWS: usize = 256 * SYMMETRIES;
const SLICE_ROWS: usize = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coset {
    /// 16 × the twist's class, of 168, plus a symmetry that makes it the first of that class.
    twist: u16,
    flip: u16,
    slice: u16,
}

impl Coset {
    pub const SOLVED: Self = Self { twist: 0, flip: 0, slice: 0 };

    #[inline]
    pub fn number(self) -> u64 {
        u64::from(self.twist) << 20 | u64::from(self.slice) << 11 | u64::from(self.flip)
    }
}

/// A coset seen so that its twist is the first of its class: class, slice and flip in 8, 9 and 11 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u32);

impl Key {
    fn class(self) -> usize {
        (self.0 >> 20) as usize
    }

    pub fn coset(self) -> Coset {
        Coset {
            twist: (self.class() * SYMMETRIES) as u16,
            flip: (self.0 as usize % FLIPS) as u16,
            slice: (self.0 as usize / FLIPS % SLICE_ROWS) as u16,
        }
    }
}

impl From<Key> for u64 {
    fn from(key: Key) -> Self {
        key.0.into()
    }
}

type Table<T, const ROWS: usize, const COLUMNS: usize> = Box<[[T; COLUMNS]; ROWS]>;

fn table<T: Copy + Default, const ROWS: usize, const COLUMNS: usize>() -> Table<T, ROWS, COLUMNS> {
    let rows = vec![[T::default(); COLUMNS]; ROWS].into_boxed_slice();
    rows.try_into().unwrap_or_else(|_| unreachable!("it has ROWS rows"))
}

/// How turns and symmetries act on cosets.
pub struct Cosets {
    twist_numbers: Vec<u16>,
    /// By the bits of the places that hold middle-layer edges.
    slice_numbers: Vec<u16>,
    twist_turns: Table<u16, TWIST_ROWS, { Turn::COUNT }>,
    flip_turns: Table<u16, FLIPS, { Turn::COUNT }>,
    slice_turns: Table<u16, SLICE_ROWS, { Turn::COUNT }>,
    flip_images: Table<u16, FLIPS, SYMMETRIES>,
    /// The slice's bits of a key. A quarter rotation also flips edges by where the slice is: those flips too.
    slice_images: Table<u32, SLICE_ROWS, SYMMETRIES>,
    /// For each class, the symmetries besides the identity that keep its first twist.
    stabilizers: Vec<Vec<u8>>,
}

/// One bit of each of the twelve edges' bytes, gathered into a number.
fn edge_bits(cube: Packed, bit: u32) -> usize {
    let gather = |eight: u64| {
        (eight >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    let [low, high] = cube.edges.halves();
    (gather(low) | gather(high) << 8) as usize & 0xfff
}

/// The last corner's twist and the last edge's flip follow from the others.
fn twist_of(cube: Packed) -> usize {
    cube.corners.bytes()[..7].iter().rfold(0, |twist, &byte| 3 * twist + usize::from(byte >> 4))
}

fn flip_of(cube: Packed) -> u16 {
    (edge_bits(cube, 4) % FLIPS) as u16
}

/// The middle layer's edges are numbers 8 to 11.
fn slice_places(cube: Packed) -> usize {
    edge_bits(cube, 3)
}

fn with_twist(mut twist: usize) -> Packed {
    let mut bytes = Packed::SOLVED.corners.bytes();
    let mut total = 0;
    for byte in &mut bytes[..7] {
        *byte |= ((twist % 3) << 4) as u8;
        total += twist % 3;
        twist /= 3;
    }
    bytes[7] |= ((2 * total % 3) << 4) as u8;
    Packed { corners: Lanes::new(bytes), ..Packed::SOLVED }
}

fn with_flip(flip: usize) -> Packed {
    let flips = flip | (flip.count_ones() as usize % 2) << 11;
    let edges = Lanes::new(from_fn(|place| (place | (flips >> place & 1) << 4) as u8));
    Packed { edges, ..Packed::SOLVED }
}

/// Not a real cube: one middle edge and one other stand for all of their kind.
fn with_slice(places: usize) -> Packed {
    Packed {
        edges: Lanes::new(from_fn(|place| ((places >> place & 1) * 8) as u8)),
        ..Packed::SOLVED
    }
}

/// The 16 symmetries that keep the U–D axis, the identity first.
pub fn upright_symmetries() -> impl Iterator<Item = &'static Symmetry> {
    static UPRIGHT: LazyLock<Vec<&Symmetry>> = LazyLock::new(|| {
        Symmetry::all().iter().filter(|it| it.face(Face::U).axis() == Face::U.axis()).collect()
    });
    UPRIGHT.iter().copied()
}

impl Cosets {
    pub fn new() -> Self {
        let symmetries: Vec<_> = upright_symmetries().collect();
        let mut cosets = Self {
            twist_numbers: vec![u16::MAX; TWISTS],
            slice_numbers: vec![0; 1 << 12],
            twist_turns: table(),
            flip_turns: table(),
            slice_turns: table(),
            flip_images: table(),
            slice_images: table(),
            stabilizers: Vec::new(),
        };
        cosets.fill_twists(&symmetries);
        cosets.fill_flips(&symmetries);
        cosets.fill_slices(&symmetries);
        cosets
    }

    fn fill_twists(&mut self, symmetries: &[&Symmetry]) {
        let mut classes = vec![0; TWISTS];
        for twist in 0..TWISTS {
            let cube = with_twist(twist);
            let images: [_; SYMMETRIES] = from_fn(|i| twist_of(symmetries[i].conjugate(cube)));
            let to_first = (0..SYMMETRIES).min_by_key(|&i| images[i]).unwrap_or(0);
            if to_first == 0 {
                classes[twist] = self.stabilizers.len();
                let keeps = |&i: &u8| images[usize::from(i)] == twist;
                self.stabilizers.push((1..SYMMETRIES as u8).filter(keeps).collect());
            }
            self.twist_numbers[twist] = (classes[images[to_first]] * SYMMETRIES + to_first) as u16;
        }
        for (twist, &number) in self.twist_numbers.iter().enumerate() {
            let cube = with_twist(twist);
            for (cell, &turn) in
                self.twist_turns[usize::from(number)].iter_mut().zip(Packed::turns())
            {
                *cell = self.twist_numbers[twist_of(cube.then(turn))];
            }
        }
    }

    fn fill_flips(&mut self, symmetries: &[&Symmetry]) {
        for flip in 0..FLIPS {
            let cube = with_flip(flip);
            for (cell, &turn) in self.flip_turns[flip].iter_mut().zip(Packed::turns()) {
                *cell = flip_of(cube.then(turn));
            }
            for (cell, symmetry) in self.flip_images[flip].iter_mut().zip(symmetries) {
                *cell = flip_of(symmetry.conjugate(cube));
            }
        }
    }

    fn fill_slices(&mut self, symmetries: &[&Symmetry]) {
        // From the top, so that the solved slice is number 0.
        let slices = (0..1usize << 12).rev().filter(|places| places.count_ones() == 4);
        for (number, places) in (0..).zip(slices.clone()) {
            self.slice_numbers[places] = number;
        }
        for (slice, cube) in slices.map(with_slice).enumerate() {
            for (cell, &turn) in self.slice_turns[slice].iter_mut().zip(Packed::turns()) {
                *cell = self.slice_numbers[slice_places(cube.then(turn))];
            }
            for (cell, symmetry) in self.slice_images[slice].iter_mut().zip(symmetries) {
                let image = symmetry.conjugate(cube);
                let slice = self.slice_numbers[slice_places(image)];
                *cell = u32::from(slice) * FLIPS as u32 + u32::from(flip_of(image));
            }
        }
    }

    pub fn warm(&self) {
        warm(self.twist_turns[..self.stabilizers.len() * SYMMETRIES].as_flattened());
        warm(self.flip_turns.as_flattened());
        warm(self.slice_turns.as_flattened());
        warm(self.flip_images.as_flattened());
        warm(self.slice_images.as_flattened());
    }

    pub fn of(&self, cube: Packed) -> Coset {
        Coset {
            twist: self.twist_numbers[twist_of(cube)],
            flip: flip_of(cube),
            slice: self.slice_numbers[slice_places(cube)],
        }
    }

    #[inline]
    pub fn after(&self, coset: Coset, turn: Turn) -> Coset {
        Coset {
            twist: self.twist_turns[usize::from(coset.twist) % TWIST_ROWS][turn.index()],
            flip: self.flip_turns[usize::from(coset.flip) % FLIPS][turn.index()],
            slice: self.slice_turns[usize::from(coset.slice) % SLICE_ROWS][turn.index()],
        }
    }

    #[inline]
    fn image(&self, coset: Coset, symmetry: usize) -> Key {
        let class = u32::from(coset.twist) / SYMMETRIES as u32;
        let flip = self.flip_images[usize::from(coset.flip) % FLIPS][symmetry];
        let slice = self.slice_images[usize::from(coset.slice) % SLICE_ROWS][symmetry];
        Key(class << 20 | slice ^ u32::from(flip))
    }

    #[inline]
    pub fn key(&self, coset: Coset) -> Key {
        self.image(coset, usize::from(coset.twist) % SYMMETRIES)
    }

    #[inline]
    pub fn keys_after(&self, coset: Coset) -> [Key; Turn::COUNT] {
        let mut keys = [Key(0); Turn::COUNT];
        for turn in Turn::all() {
            keys[turn.index()] = self.key(self.after(coset, turn));
        }
        keys
    }

    /// When a twist is symmetric, the same coset can be met under these other keys too.
    #[inline]
    pub fn aliases(&self, key: Key) -> impl Iterator<Item = Key> {
        self.stabilizers[key.class()]
            .iter()
            .map(move |&i| self.image(key.coset(), usize::from(i) % SYMMETRIES))
    }
}
