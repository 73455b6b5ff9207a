use super::*;
use crate::cube::spell;
use crate::cube::testing::*;
use crate::notation::{Unreadable, read_moves_on};
use proptest::prelude::*;

fn read(text: &str, width: usize) -> Result<Vec<WrittenMove>, Unreadable> {
    read_moves_on(text, Puzzle::new(width)).map(|alg| alg.moves)
}

#[test]
fn a_puzzle_says_where_it_has_no_such_layer() {
    for (text, width, at) in [("R M", 4, 2), ("5R", 4, 0), ("U 2-8r", 7, 2), ("41R", 40, 0)] {
        let refusal = read(text, width).unwrap_err();
        assert!(matches!(refusal, Unreadable::Notation { position, .. } if position == at));
    }
}

#[test]
fn only_small_cubes_respell_a_move() {
    let text = "2R 3Rw' r2 m 2-3Uw";
    assert_eq!(spell(&read(text, 3).unwrap()), "M' x' r2 M d'");
    assert_eq!(spell(&read(text, 5).unwrap()), text);
}

#[test]
fn a_short_count_in_brackets_is_a_move_on_a_cube_that_has_its_layers() {
    assert_eq!(spell(&read("R (3f) (18f)", 5).unwrap()), "R 3f");
    assert_eq!(spell(&read("R (3f) (18f)", 3).unwrap()), "R");
}

#[test]
fn the_limit_on_moves_falls_as_the_cube_grows() {
    assert!(read("(x)25000", 40).is_ok() && read("(x)1000000", 4).is_ok());
    assert_eq!(
        read("(x)25001", 40).unwrap_err().text(),
        "That is too many moves for a 40x40x40: the limit is 25,000."
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn small_cubes_turn_as_the_fixed_size_types_do(moves in any_moves(30)) {
        for size in [Size::Two, Size::Three] {
            let fixed = Stickers::from_fn(size, |sticker| size.number(sticker)).after(&moves);
            let turned = Arrangement::new(size.into()).after(&moves);
            prop_assert_eq!(turned.puzzle().skeleton(|place| turned.at(place)), fixed);
        }
    }

    #[test]
    fn a_move_rotates_its_layers_and_nothing_else(width in 2..=40usize, moves in any_written(40, 4)) {
        let puzzle = Puzzle::new(width).unwrap();
        for next in moves {
            let Some(layers) = puzzle.layers(next) else { continue };
            let turned = Arrangement::new(puzzle).after(&[next]);
            for sticker in puzzle.stickers() {
                let is_taken = layers.contains(&puzzle.depth(puzzle.piece(sticker), next.face));
                let rotation = Rotation::about(next.face, if is_taken { next.quarters } else { 0 });
                prop_assert_eq!(turned.at(puzzle.carried(sticker, rotation)), sticker);
            }
        }
    }

    #[test]
    fn what_is_spelled_is_read_back(moves in any_written(40, 12)) {
        prop_assert_eq!(read_moves_on(&spell(&moves), None).unwrap().moves, moves);
    }
}

#[test]
fn the_orbits_and_the_skeleton_hold_each_sticker_once() {
    for puzzle in [2, 3, 4, 5, 6, 7, 12].into_iter().filter_map(Puzzle::new) {
        let in_orbit =
            |orbit: Orbit| Rotation::all().flat_map(move |place| orbit.stickers(puzzle, place));
        let skeleton = puzzle.skeleton(|sticker| sticker);
        let mut all: Vec<_> = puzzle.orbits().flat_map(in_orbit).chain(skeleton.values()).collect();
        all.sort_unstable();
        assert!(all.into_iter().eq(puzzle.stickers()));
    }
}

proptest! {
    #[test]
    fn turns_keep_a_cube_real_and_a_wing_flipped_does_not(width in 4..10usize, seed: u64) {
        let (puzzle, mut rng) = (Puzzle::new(width).unwrap(), fastrand::Rng::with_seed(seed));
        let turn = |_| {
            let outer = WrittenMove::new(Face::ALL[rng.usize(..6)], Family::Face, 1);
            outer.numbered(rng.usize(1..=width / 2), None).unwrap()
        };
        let turns: Vec<_> = (0..30).map(turn).collect();
        let mut cube = Surface::random(puzzle, &mut rng).after(&turns);
        prop_assert!(cube.is_real() && !cube.is_solved());
        let [first, second] = puzzle.wing(1, Rotation::IDENTITY);
        (cube[first], cube[second]) = (cube[second], cube[first]);
        prop_assert!(!cube.is_real());
    }
}
