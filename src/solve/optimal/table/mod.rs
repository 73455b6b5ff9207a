//! The pruning table: a lower bound on the turns that any cube needs.

mod build;
mod corners;
mod edges;
mod nearby;
mod rank;
mod size;
mod stored;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use build::Builder;
pub use nearby::Endgames;
pub use size::TableSize;
pub use stored::Loader;

use crate::search::{Lanes, Packed};
use corners::{Corners, Reduced};
use edges::Edges;

/// 2⁶⁴ over the golden ratio: an odd multiplier that spreads bits well.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Why there is no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableError {
    Memory(TableSize),
    Damaged,
}

/// Only a finished [`Builder`] or [`Loader`] gives one out.
pub struct Table {
    size: TableSize,
    block_entries: u32,
    corners: Corners,
    edges: Edges,
    endgames: Endgames,
    /// Two bits an entry, a block for each corner class; then the bytes of [`nearby`].
    bytes: Vec<u8>,
}

impl Table {
    /// Room for the bytes, none of which is there yet.
    fn empty(size: TableSize) -> Result<Self, TableError> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size.bytes()).map_err(|_| TableError::Memory(size))?;
        let (corners, edges) = (Corners::new(size), Edges::new(size));
        let block_entries = size.block_bytes() as u32 * 4;
        Ok(Self { size, block_entries, corners, edges, endgames: Endgames::new(), bytes })
    }

    pub fn size(&self) -> TableSize {
        self.size
    }

    pub fn endgames(&self) -> &Endgames {
        &self.endgames
    }

    /// Finds a bound for each of `cubes`. WebAssembly cannot prefetch, so each kind of cache miss
    /// gets a loop of its own, short enough for the processor to overlap many of them.
    #[inline]
    pub fn bounds<'a>(
        &self,
        cubes: impl ExactSizeIterator<Item = Packed>,
        probes: &'a mut Probes,
    ) -> &'a [u8] {
        let count = cubes.len();
        let slots = probes.indices.iter_mut().zip(&mut probes.edges);
        for (cube, (index, edges)) in cubes.zip(slots) {
            (*index, *edges) = (self.corners.coordinate(cube.corners), cube.edges);
        }
        let Probes { indices, edges, reduced, bounds, unsure } = probes;
        self.reduce(&indices[..count], reduced);
        self.locate(&reduced[..count], edges, indices);
        self.read(&indices[..count], bounds);
        self.decode(&indices[..count], bounds, unsure);
        &bounds[..count]
    }

    #[inline(never)]
    fn reduce(&self, coordinates: &[u32], reduced: &mut [Reduced]) {
        for (reduced, &coordinate) in reduced.iter_mut().zip(coordinates) {
            *reduced = self.corners.reduce(coordinate);
        }
    }

    #[inline(never)]
    fn locate(&self, reduced: &[Reduced], edges: &[Lanes], indices: &mut [u32]) {
        for ((index, &edges), reduced) in indices.iter_mut().zip(edges).zip(reduced) {
            let within = self.edges.coordinate(edges, self.edges.view(reduced.symmetry()));
            *index = reduced.class() * self.block_entries + within;
        }
    }

    #[inline(never)]
    fn read(&self, indices: &[u32], bounds: &mut [u8]) {
        let bytes = self.bytes.as_slice();
        for (bound, &index) in bounds.iter_mut().zip(indices) {
            *bound = bytes[index as usize / 4];
        }
    }

    /// Turns the bytes that were read into bounds. An entry of 0 needs one more read.
    #[inline(never)]
    fn decode(&self, indices: &[u32], bounds: &mut [u8], unsure: &mut [u32]) {
        let (base, bits) = (self.size.base(), self.size.nearby_bits());
        let mut count = 0;
        for (probe, (bound, &index)) in (0..).zip(bounds.iter_mut().zip(indices)) {
            let entry = *bound >> (index % 4 * 2) & 3;
            *bound = base + entry;
            unsure[count] = probe;
            count += usize::from(entry == 0);
        }
        let nearby = &self.bytes[self.bytes.len() - (1 << bits)..];
        for &probe in &unsure[..count] {
            bounds[probe as usize] = nearby[nearby::slot(indices[probe as usize], bits)];
        }
    }
}

/// Working space for one batch of look-ups.
pub struct Probes {
    indices: Vec<u32>,
    edges: Vec<Lanes>,
    reduced: Vec<Reduced>,
    bounds: Vec<u8>,
    unsure: Vec<u32>,
}

impl Probes {
    pub fn new(most: usize) -> Self {
        Self {
            indices: vec![0; most],
            edges: vec![Lanes::splat(0); most],
            reduced: vec![Reduced::default(); most],
            bounds: vec![0; most],
            unsure: vec![0; most],
        }
    }
}
