//! What the fast solvers share: the packed cube and its symmetries.

mod lanes;
mod packed;
mod symmetry;
mod turn_set;

pub use lanes::Lanes;
pub use packed::Packed;
pub use symmetry::Symmetry;
pub use turn_set::TurnSet;

/// Reads a table in order, which brings it into the cache far sooner than a search's jumps do.
pub fn warm<T: Copy + Into<u32>>(table: &[T]) {
    const CACHE_LINE: usize = 64;
    let cells = table.iter().step_by(CACHE_LINE / size_of::<T>());
    std::hint::black_box(cells.fold(0, |all, &cell| all | cell.into()));
}
