//! Keeps the tables of big cubes on disk, beside the optimal solver's.

use nxn::tables::{FORMAT, load, missing, stored};
use puzzle::Puzzle;
use std::fs;
use std::path::Path;

/// Loads the tables that were saved, and afterwards saves those that `solve` had to build. One
/// that could not be written whole fails its checksum, and is built again.
pub fn with_tables<T>(puzzle: Puzzle, folder: Option<&Path>, solve: impl FnOnce() -> T) -> T {
    let Some(folder) = folder else { return solve() };
    let file = |part: u8| folder.join(format!("big-{FORMAT}-{part}.table"));
    let mut unsaved = missing(puzzle);
    unsaved.retain(|&part| !fs::read(file(part)).is_ok_and(|bytes| load(part, bytes)));
    let answer = solve();
    for (part, bytes) in unsaved.into_iter().filter_map(|part| Some((part, stored(part)?))) {
        _ = fs::create_dir_all(folder).and_then(|()| fs::write(file(part), bytes));
    }
    answer
}
