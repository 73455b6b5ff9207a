//! The middle edges. One hand takes out the corner under an edge's home, and the other puts both in.

use super::hand;
use crate::held::{is_front, spins};
use crate::teacher::Teacher;
use crate::{Case, Sequence, texts};
use puzzle::cube::{Cubelet, Face};

pub fn solve(teacher: &mut Teacher) {
    loop {
        let cube = teacher.cube;
        // Those on top come first, since putting one in may push out one that is stuck.
        let on_top = cube.middle_edges().filter(|&edge| cube.place(edge).is_on(Face::U));
        if !teacher.solve_easiest(on_top, advance)
            && !teacher.solve_easiest(cube.middle_edges(), advance)
        {
            return;
        }
    }
}

fn advance(teacher: &mut Teacher, edge: Cubelet) {
    let (cube, first) = (teacher.cube, teacher.first());
    let (top, out) = match *edge.faces() {
        [a, b] if cube.facing(edge, a) == Face::U => (a, b),
        [a, b] if cube.facing(edge, b) == Face::U => (b, a),
        _ => return free(teacher, edge),
    };
    let facing = spins().map(|way| cube.after(&way)).find(|cube| cube.side_of(out) == Face::F);
    let side = facing.map_or(Face::R, |cube| cube.side_of(top));
    let (other, letter) = (side.opposite(), side.letter());
    let case = if side == Face::R { Case::EdgeGoesRight } else { Case::EdgeGoesLeft };
    teacher.begin_with(case, edge, texts::see_middle_edge(teacher.color(top), teacher.color(out)));
    teacher.face(out);
    let words = (texts::bring_edge(teacher.color(out)), texts::made_t(teacher.color(out)));
    teacher.turn_top(|cube| cube.place(edge).is_on(Face::F), words);

    teacher.look_again(texts::see_edge_goes(teacher.color(top), letter));
    let words = (texts::edge_away(other.letter()), texts::edge_is_away(other.letter()));
    teacher.turn_top(|cube| cube.place(edge).is_on(other), words);
    let words = (texts::open_slot(letter, hand(side).name()), texts::opened_slot(first.clone()));
    teacher.perform(hand(side), words);
    teacher.look_again(texts::see_corner_out(first));
    let words = (texts::slot_across(other.letter()), texts::slot_is_across(other.letter()));
    teacher.spin(|cube| is_front(other, cube.home(edge)), words);
    let home = texts::edge_home(teacher.list([out, top]));
    teacher.perform(hand(other), (texts::close_slot(hand(other).name()), home));
}

/// Whatever is on top is put in, to push the edge out.
fn free(teacher: &mut Teacher, edge: Cubelet) {
    let first = teacher.first();
    let look = match teacher.cube.is_placed(edge) {
        true => texts::see_middle_flipped(),
        false => texts::see_middle_stuck(),
    };
    teacher.begin_with(Case::EdgeStuck, edge, look);
    let words = (texts::face_piece(), texts::faced_piece());
    teacher.spin(|cube| is_front(Face::R, cube.place(edge)), words);
    let slot = teacher.cube.color_of(Face::R);
    teacher.perform(Sequence::RightHand, (texts::lift_pair(), texts::lifted_pair(first.clone())));
    teacher.look_again(texts::see_corner_to_mend(first.clone()));
    let words = (texts::slot_across('L'), texts::slot_is_across('L'));
    teacher.spin(|cube| cube.side_of(slot) == Face::F, words);
    teacher.perform(Sequence::LeftHand, (texts::mend_corner(), texts::mended_corner(first)));
}
