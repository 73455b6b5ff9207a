//! The first layer's corners. Each waits above its home, and one hand puts it in.

use crate::held::{Held, is_front, top_turns};
use crate::teacher::Teacher;
use crate::{Case, Sequence, texts};
use puzzle::cube::{Cubelet, Face, Size};

pub fn solve(teacher: &mut Teacher) {
    loop {
        let cube = teacher.cube;
        let corners = cube.corners_of(cube.first);
        let is_next = |&corner: &Cubelet| cube.size == Size::Three || clue(&cube, corner).is_some();
        if !teacher.solve_easiest(corners.filter(is_next), advance) {
            return;
        }
    }
}

/// With no centres, a home is found by a colour that the corner shares with a finished one.
fn clue(cube: &Held, corner: Cubelet) -> Option<Face> {
    let is_shared = |&color: &Face| {
        cube.corners_of(cube.first).any(|other| other.is_on(color) && cube.is_solved(other))
    };
    cube.side_colors(corner).into_iter().find(is_shared)
}

fn advance(teacher: &mut Teacher, corner: Cubelet) {
    let (cube, first) = (teacher.cube, teacher.first());
    if cube.place(corner).is_on(Face::D) {
        return free(teacher, corner);
    }
    let colors = cube.side_colors(corner);
    let look = match clue(&cube, corner).filter(|_| cube.size == Size::Two) {
        Some(shared) => texts::see_corner_beside(teacher.color(shared)),
        None => texts::see_corner_between(teacher.list(colors.clone())),
    };
    let above_home =
        top_turns().map(|way| cube.after(&way)).find(|cube| is_front(Face::R, cube.place(corner)));
    let case = match above_home.map(|cube| cube.facing(corner, cube.first)) {
        Some(Face::R) => Case::CornerRight,
        Some(Face::F) => Case::CornerFront,
        _ => Case::CornerUp,
    };
    teacher.begin_with(case, corner, look);
    // A home that is where the left hand will want it can stay there.
    if !(case == Case::CornerFront && is_front(Face::L, cube.home(corner))) {
        let words = (texts::face_home(), texts::faced_home());
        teacher.spin(|cube| is_front(Face::R, cube.home(corner)), words);
    }
    let words = (texts::bring_corner(), texts::brought_corner());
    let is_above = |cube: &Held| {
        let (place, home) = (cube.place(corner), cube.home(corner));
        place.faces().iter().all(|&face| face == Face::U || home.is_on(face))
    };
    teacher.turn_top(is_above, words);

    let home = texts::corner_home(first.clone(), teacher.list(colors));
    match case {
        Case::CornerRight => {
            teacher.look_again(texts::see_corner_right(first));
            teacher.perform(Sequence::RightHand, (texts::insert_right(), home));
        }
        Case::CornerFront => {
            teacher.look_again(texts::see_corner_front(first.clone()));
            let words = (texts::corner_to_left(), texts::corner_at_left(first.clone()));
            teacher.spin(|cube| is_front(Face::L, cube.place(corner)), words);
            teacher.look_again(texts::see_corner_left(first));
            teacher.perform(Sequence::LeftHand, (texts::insert_left(), home));
        }
        _ => {
            teacher.look_again(texts::see_corner_up(first.clone()));
            teacher.perform(Sequence::RightHand, (texts::roll_first(), texts::rolled_first()));
            teacher.look_again(texts::see_corner_twisted(first.clone()));
            let words = (texts::roll_second(), texts::rolled_second(first.clone()));
            teacher.perform(Sequence::RightHand, words);
            teacher.look_again(texts::see_corner_right(first));
            teacher.perform(Sequence::RightHand, (texts::roll_third(), home));
        }
    }
}

fn free(teacher: &mut Teacher, corner: Cubelet) {
    let look = match teacher.cube.is_placed(corner) {
        true => texts::see_corner_twisted(teacher.first()),
        false => texts::see_corner_stuck(),
    };
    teacher.begin_with(Case::CornerStuck, corner, look);
    let words = (texts::face_piece(), texts::faced_piece());
    teacher.spin(|cube| is_front(Face::R, cube.place(corner)), words);
    teacher.perform(Sequence::RightHand, (texts::lift_corner(), texts::lifted_corner()));
}
