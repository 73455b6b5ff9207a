//! A cube's outer three layers, and any middle ones, are a 6x6x6 or 7x7x7 that its outer block
//! turns move like any other. Reducing that is shorter than mending its orbits one by one.

use crate::Cube;
use crate::shuffle::Shuffle;
use crate::solution::WIDEST_IN_BLOCKS;
use puzzle::Puzzle;

/// Above, the moves saved are too small a share to wait for the tables.
const WIDEST_WORTH_IT: usize = 20;

/// The size of the part that is reduced, which is all of a cube up to the 7x7x7.
pub fn size(puzzle: Puzzle) -> Option<Puzzle> {
    match puzzle.width() {
        ..=WIDEST_IN_BLOCKS => Some(puzzle),
        width @ ..=WIDEST_WORTH_IT => Puzzle::new(6 + width % 2),
        _ => None,
    }
}

pub fn of(cube: &Cube) -> Cube {
    let (puzzle, width) = (cube.puzzle(), cube.puzzle().width());
    let is_kept = |&line: &usize| line.min(width - 1 - line) < 3 || 2 * line + 1 == width;
    Shuffle::of_lines(puzzle, &Vec::from_iter((0..width).filter(is_kept))).on(cube)
}
