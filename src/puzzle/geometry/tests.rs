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
    assert!(read("(x)10000", 40).is_ok() && read("(x)1000000", 4).is_ok());
    assert_eq!(
        read("(x)10001", 40).unwrap_err().text(),
        "That is too many moves for a 40x40x40: the limit is 10,000."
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
