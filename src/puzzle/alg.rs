//! What can be done with moves without knowing the size of the cube.

use crate::Puzzle;
use crate::geometry::{Family, WrittenMove};
use serde::Serialize;
use ts_rs::TS;

/// An algorithm's length in the half turn, quarter turn, slice turn and execution turn metrics.
#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct MoveCounts {
    pub htm: usize,
    pub qtm: usize,
    pub stm: usize,
    pub etm: usize,
}

pub fn invert(moves: &[WrittenMove]) -> Vec<WrittenMove> {
    moves.iter().rev().map(|last| last.inverse()).collect()
}

pub fn mirror(moves: &[WrittenMove]) -> Vec<WrittenMove> {
    moves.iter().map(|next| next.mirrored()).collect()
}

pub fn count(moves: &[WrittenMove]) -> MoveCounts {
    let mut counts = MoveCounts { etm: moves.len(), ..MoveCounts::default() };
    for next in moves.iter().filter(|next| next.family != Family::Rotation) {
        // Inner layers turn by two turns of outer blocks.
        let blocks = if next.family.takes_numbers() && next.first == 1 { 1 } else { 2 };
        counts.htm += blocks;
        counts.qtm += blocks * usize::from(next.quarters.unsigned_abs());
        counts.stm += 1;
    }
    counts
}

/// A move that [`simplify`] has kept so far, though it may have come to no turn at all.
struct Kept {
    merged: WrittenMove,
    /// Where the run of parallel moves that it is in starts.
    run: usize,
    /// The move of the same layers before it.
    earlier: Option<usize>,
}

const LAYER_NUMBERS: usize = Puzzle::WIDEST + 1;

/// The same for moves of the same face that take the same layers on every cube.
fn layers_key(next: WrittenMove) -> usize {
    let (first, last) = match next.family.takes_numbers() {
        true => (next.first.into(), next.last.into()),
        false => (0, next.family as usize),
    };
    (next.face.index() * LAYER_NUMBERS + first) * LAYER_NUMBERS + last
}

/// Merges moves of the same layers, across parallel ones too: `R M L R'` is `M L`.
pub fn simplify(moves: &[WrittenMove]) -> Vec<WrittenMove> {
    let mut kept: Vec<Kept> = Vec::new();
    // A run may have 1,600 different moves, which is too many to search for each of a million.
    let mut latest = vec![None; 6 * LAYER_NUMBERS * LAYER_NUMBERS];
    for &next in moves {
        let parallel = kept.last().filter(|last| last.merged.face.axis() == next.face.axis());
        let run = parallel.map_or(kept.len(), |last| last.run);
        match latest[layers_key(next)] {
            Some(at) if at >= run => {
                let Kept { merged, .. } = &mut kept[at];
                merged.quarters = (merged.quarters + next.quarters + 1).rem_euclid(4) - 1;
            }
            earlier => {
                latest[layers_key(next)] = Some(kept.len());
                kept.push(Kept { merged: next, run, earlier });
            }
        }
        while let Some(cancelled) = kept.pop_if(|last| last.merged.quarters == 0) {
            latest[layers_key(cancelled.merged)] = cancelled.earlier;
        }
    }
    kept.iter().map(|kept| kept.merged).filter(|merged| merged.quarters != 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Face;
    use crate::cube::testing::*;
    use crate::geometry::Arrangement;
    use proptest::prelude::*;

    fn after(width: usize, moves: &[WrittenMove]) -> Arrangement {
        Arrangement::new(Puzzle::new(width).unwrap()).after(moves)
    }

    fn reflected(puzzle: Puzzle, sticker: usize) -> usize {
        let ([x, y, z], [right, up, front]) =
            (puzzle.piece(sticker), puzzle.face(sticker).normal());
        puzzle.sticker_on([-x, y, z], Face::from_normal([-right, up, front]).unwrap())
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_inverse_undoes_the_moves_and_cancels_them(moves in any_written(5, 30)) {
            let there_and_back = [moves.clone(), invert(&moves)].concat();
            prop_assert_eq!(after(5, &there_and_back), after(5, &[]));
            prop_assert_eq!(simplify(&there_and_back), []);
        }

        #[test]
        fn the_mirror_makes_the_cube_in_the_mirror(moves in any_written(5, 30)) {
            let (cube, image) = (after(5, &moves), after(5, &mirror(&moves)));
            let puzzle = cube.puzzle();
            for place in puzzle.stickers() {
                prop_assert_eq!(image.at(reflected(puzzle, place)), reflected(puzzle, cube.at(place)));
            }
            prop_assert_eq!(count(&mirror(&moves)), count(&moves));
        }

        #[test]
        fn simplifying_keeps_the_cube_and_leaves_nothing_to_merge(moves in any_written(2, 80)) {
            let simple = simplify(&moves);
            for width in 2..=7 {
                prop_assert_eq!(after(width, &simple), after(width, &moves));
            }
            for run in simple.chunk_by(|a, b| a.face.axis() == b.face.axis()) {
                let layers = |next: &WrittenMove| (next.face, Puzzle::new(7).unwrap().layers(*next));
                for (at, next) in run.iter().enumerate() {
                    prop_assert!(run[..at].iter().all(|earlier| layers(earlier) != layers(next)));
                }
            }
        }
    }
}
