//! How many cubes there are at each distance from well-known goals. The counts of xcross, EO and
//! EOLine are those published by cuberoot.me.

use super::*;
use crate::step::aim::Aim;
use crate::step::ball::Ball;
use crate::step::generators::Generators;
use puzzle::Puzzle;
use puzzle::mask::Mask;

/// A last count of 0 says that there are no more.
#[track_caller]
fn assert_counts(step: Step, expected: &[usize]) {
    let key = Aim::all_of(&step)[0].key;
    let (mut ball, generators) = (Ball::new(key.goal), Generators::new(key.moves, key.metric));
    while ball.radius() + 1 < expected.len() {
        ball.grow(&generators, 10_000);
    }
    let counts: Vec<_> = (0..expected.len()).map(|distance| ball.shell(distance).len()).collect();
    assert_eq!(counts, expected);
}

fn in_faces(name: &str) -> Step {
    step(named(name), FACES, Metric::Htm)
}

#[test]
fn cross_and_xcross() {
    assert_counts(in_faces("cross"), &[1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102, 0]);
    assert_counts(in_faces("xcross"), &[1, 15, 172, 1950, 21535, 220368]);
}

#[test]
fn eo_and_eoline() {
    assert_counts(in_faces("eo"), &[1, 2, 25, 202, 620, 900, 285, 13, 0]);
    assert_counts(in_faces("eoline"), &[1, 9, 91, 851, 6831, 41703, 130239, 88683, 1927, 1, 0]);
}

#[test]
fn roux_blocks() {
    let first = step(named("first-block"), FACES, Metric::Stm);
    assert_counts(first, &[1, 12, 132, 1406, 14099, 122279]);
    let right = Mask::read("DR FR BR DFR DBR", Puzzle::THREE).unwrap();
    let second = step(Goal::of(&right), "U R M r", Metric::Stm);
    assert_counts(second, &[1, 3, 9, 63, 205, 1251, 3938, 21602, 65650, 240199]);
}

#[test]
fn last_six_edges() {
    let counts = [
        1, 6, 18, 54, 161, 472, 1346, 3523, 8374, 17254, 31575, 40622, 40200, 25959, 10643, 2816,
        882, 320, 80, 12, 2, 0,
    ];
    assert_counts(step(solved(), "M U", Metric::Stm), &counts);
}

#[test]
fn the_whole_cube_in_each_metric() {
    assert_counts(step(solved(), FACES, Metric::Htm), &[1, 18, 243, 3240, 43239]);
    assert_counts(step(solved(), FACES, Metric::Qtm), &[1, 12, 114, 1068, 10011, 93840]);
}
