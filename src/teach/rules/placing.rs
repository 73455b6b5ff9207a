//! The last layer's corners go to their places, three at a time.

use crate::held::{Held, is_front, spins, top_turns};
use crate::teacher::Teacher;
use crate::{Case, Sequence, texts};
use puzzle::cube::{Cubelet, Face, Size};

fn placed(cube: &Held) -> Vec<Cubelet> {
    cube.corners_of(cube.last()).filter(|&corner| cube.is_placed(corner)).collect()
}

pub fn solve(teacher: &mut Teacher) {
    loop {
        let aligned = aligned(teacher.cube);
        let (found, last) = (placed(&aligned), teacher.last());
        let (case, after) = match found[..] {
            [corner] => (Case::OneCornerPlaced, texts::one_placed(teacher.name(corner))),
            [_, _, _, _] => (Case::AllCornersPlaced, texts::all_placed(last.clone())),
            _ => (Case::NoCornerPlaced, Default::default()),
        };
        let look = match teacher.cube.size {
            Size::Two => texts::see_top_to_turn(),
            Size::Three => texts::see_none_placed(),
        };
        teacher.begin(case, found.clone(), texts::find_placed(last), look);
        teacher.turn_top(|cube| placed(cube) == found, (texts::match_corners(), after));
        match found[..] {
            [corner] => cycle_round(teacher, corner),
            [_, _, _, _] => return,
            _ => {
                if teacher.cube.size == Size::Two {
                    teacher.look_again(texts::see_never_one());
                }
                teacher.perform(Sequence::Carousel, (texts::cycle_any(), texts::cycled_any()));
            }
        }
    }
}

/// A 2x2x2 has no edges to keep matched, so its top is turned until one corner or all are placed.
fn aligned(cube: Held) -> Held {
    let turned = top_turns().filter(|_| cube.size == Size::Two).map(|way| cube.after(&way));
    let cycles_left = |cube: &Held| match placed(cube)[..] {
        [_, _, _, _] => Some(0),
        [corner] => {
            let mut held = spins().map(|way| cube.after(&way));
            let held = held.find(|cube| is_front(Face::R, cube.place(corner)))?;
            Some(if placed(&held.after(&Sequence::Carousel.moves())).len() == 4 { 1 } else { 2 })
        }
        _ => None,
    };
    let useful = turned.filter_map(|cube| Some((cycles_left(&cube)?, cube)));
    useful.min_by_key(|(left, _)| *left).map_or(cube, |(_, cube)| cube)
}

fn cycle_round(teacher: &mut Teacher, corner: Cubelet) {
    teacher.look_again(texts::see_one_placed(teacher.name(corner)));
    let words = (texts::face_piece(), texts::faced_piece());
    teacher.spin(|cube| is_front(Face::R, cube.place(corner)), words);
    let all_placed = texts::all_placed(teacher.last());
    if placed(&teacher.cube.after(&Sequence::Carousel.moves())).len() == 4 {
        teacher.perform(Sequence::Carousel, (texts::cycle(), all_placed));
    } else {
        teacher.perform(Sequence::Carousel, (texts::cycle(), texts::cycled_once()));
        teacher.perform(Sequence::Carousel, (texts::cycle_again(), all_placed));
    }
}
