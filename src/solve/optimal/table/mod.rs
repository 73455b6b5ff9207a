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
use corners::Corners;
use edges::Edges;

/// 2⁶⁴ over the golden ratio: an odd multiplier that spreads bits well.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Why there is no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("There is not enough memory for the {} MB table", .0.megabytes())]
    Memory(TableSize),
    #[error("The table is damaged")]
    Damaged,
}

/// Only a finished [`Builder`] or [`Loader`] gives one out.
pub struct Table {
    size: TableSize,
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
        Ok(Self { size, corners, edges, endgames: Endgames::new(), bytes })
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
        self.locate(&mut probes.indices[..count], &probes.edges);
        self.read(&probes.indices[..count], &mut probes.bounds[..count]);
        &probes.bounds[..count]
    }

    /// Turns corner coordinates into indices of entries.
    #[inline(never)]
    fn locate(&self, indices: &mut [u32], edges: &[Lanes]) {
        let block = self.size.block_bytes() as u32 * 4;
        for (index, &edges) in indices.iter_mut().zip(edges) {
            let reduced = self.corners.reduce(*index);
            *index =
                u32::from(reduced.class) * block + self.edges.coordinate(edges, reduced.symmetry);
        }
    }

    #[inline(never)]
    fn read(&self, indices: &[u32], bounds: &mut [u8]) {
        let bytes = self.bytes.as_slice();
        for (bound, &index) in bounds.iter_mut().zip(indices) {
            *bound = bytes[index as usize / 4];
        }
        let (base, bits) = (self.size.base(), self.size.nearby_bits());
        let nearby = &bytes[bytes.len() - (1 << bits)..];
        for (bound, &index) in bounds.iter_mut().zip(indices) {
            *bound = match *bound >> (index % 4 * 2) & 3 {
                0 => nearby[nearby::slot(index, bits)],
                entry => base + entry,
            };
        }
    }
}

/// Working space for one batch of look-ups.
pub struct Probes {
    indices: Vec<u32>,
    edges: Vec<Lanes>,
    bounds: Vec<u8>,
}

impl Probes {
    pub fn new(most: usize) -> Self {
        Self { indices: vec![0; most], edges: vec![Lanes::splat(0); most], bounds: vec![0; most] }
    }
}
