use super::*;
use crate::{Work, scramble};
use puzzle::cube::spell;
use puzzle::geometry::WrittenMove;

fn moves(width: usize, seed: u64) -> Vec<WrittenMove> {
    Work::new(scramble(sized(width), seed)).finish()
}

#[test]
fn a_4x4x4s_scramble_makes_the_cube_that_was_drawn_whatever_tables_are_filled() {
    let first: Vec<_> = (0..5).map(|seed| moves(4, seed)).collect();
    for (seed, scramble) in (0..).zip(&first) {
        let undoing: Vec<_> = scramble.iter().rev().map(|last| last.inverse()).collect();
        assert!(random(4, seed).after(&undoing).is_solved() && scramble.len() < 50);
        solve(&random(4, seed));
        assert_eq!(moves(4, seed), *scramble);
    }
}

#[test]
fn bigger_scrambles_have_the_wcas_lengths_and_no_turn_that_merges() {
    for (width, length) in [(5, 60), (6, 80), (7, 100), (40, 760)] {
        let scramble = moves(width, 1);
        assert_eq!(scramble.len(), length);
        assert_ne!(scramble, moves(width, 2));
        for run in scramble.chunk_by(|a, b| a.face.axis() == b.face.axis()) {
            let mut blocks: Vec<_> =
                run.iter().map(|it| (it.face, sized(width).layers(*it).unwrap().end)).collect();
            blocks.sort_unstable();
            assert!(blocks.windows(2).all(|pair| pair[0] != pair[1]), "{}", spell(run));
        }
    }
}
