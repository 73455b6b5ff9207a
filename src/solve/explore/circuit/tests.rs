use super::*;
use crate::pocket::State;
use proptest::prelude::*;
use puzzle::cube::testing::*;
use puzzle::cube::{Facelets, Size};

/// Moves, distinct states, and whether it ends solved.
fn verify(circuit: &Circuit) -> (usize, usize, bool) {
    let mut census = Census::new(circuit);
    while !census.advance(1000, None) {}
    (census.moves, census.distinct(), census.state == State::SOLVED)
}

fn altered(from: &str, to: &str) -> Circuit {
    assert!(DEFINITIONS.contains(from));
    Circuit::read(&DEFINITIONS.replacen(from, to, 1)).unwrap()
}

#[test]
fn the_circuit_meets_every_state_once_and_returns() {
    assert_eq!(verify(Circuit::published()), (3_674_160, 3_674_160, true));
}

#[test]
fn an_altered_circuit_fails() {
    // The same length and the same ending, but one stretch is walked in another order.
    let (moves, distinct, closed) = verify(&altered("t=URURnUU", "t=URURnVV"));
    assert!(moves == State::COUNT && closed && distinct < State::COUNT);
    // Only the second half has an inverted definition.
    let (moves, distinct, closed) = verify(&altered("p=FVw'", "p=FVw"));
    assert!(moves == State::COUNT && !closed && distinct < State::COUNT);
}

#[test]
fn a_letter_must_be_defined_before_its_use() {
    assert!(Circuit::read("a=Ub\nb=UR").is_none());
}

#[test]
fn the_stickers_agree_all_the_way_round() {
    let circuit = Circuit::published();
    let mut stickers = Facelets::solved(Size::Two);
    for (index, turn) in circuit.walk_from(0).enumerate() {
        if index % 9973 == 0 {
            assert_eq!(circuit.cube_at(index).facelets(Size::Two), stickers, "{index}");
            assert_eq!(circuit.walk_from(index).next(), Some(turn), "{index}");
        }
        stickers.apply(turn);
    }
    assert_eq!(stickers, Facelets::solved(Size::Two));
}

#[test]
fn the_moves_wrap_round() {
    let circuit = Circuit::published();
    let across: Vec<_> = circuit.moves_from(State::COUNT - 3).take(6).collect();
    assert_eq!(across, turns("U U F' U R U"));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_cube_is_found_where_it_comes(cube in any_cube(Size::Two)) {
        let mut census = Census::new(Circuit::published());
        while !census.advance(1000, State::of(&cube)) {}
        prop_assert_eq!(Circuit::published().cube_at(census.moves), cube);
    }
}
