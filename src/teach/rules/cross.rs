//! The cross. An edge goes by way of the middle layer to the top, and from there drops home.

use super::hand;
use crate::held::{Held, is_front, ways};
use crate::teacher::Teacher;
use crate::{Case, texts};
use puzzle::Text;
use puzzle::cube::{Cubelet, Face, Layers, Move};

pub fn solve(teacher: &mut Teacher) {
    turn_bottom(teacher);
    while teacher.solve_easiest(teacher.cube.edges_of(teacher.cube.first), advance) {}
}

fn front_turns() -> impl Iterator<Item = Vec<Move>> {
    ways(Face::F, Layers::Outer)
}

/// Edges that are right but for a turn of the bottom layer are kept.
fn turn_bottom(teacher: &mut Teacher) {
    let (cube, turns) = (teacher.cube, || ways(Face::D, Layers::Outer));
    let edges = cube.edges_of(cube.first);
    let count = |cube: &Held| cube.count_solved(edges.clone());
    let Some(best) = turns().map(|way| cube.after(&way)).min_by_key(|at| 4 - count(at)) else {
        return;
    };
    let kept: Vec<_> = edges.clone().filter(|&edge| best.is_solved(edge)).collect();
    let colors = teacher.list(kept.iter().flat_map(|&edge| cube.side_colors(edge)));
    let (first, number) = (teacher.first(), kept.len());
    let find = texts::find_underneath(first.clone());
    teacher.begin(Case::BottomTurned, kept, find, texts::see_bottom_turned(number, first));
    let words = (texts::turn_bottom(colors, number), texts::turned_bottom(number));
    teacher.turn(turns(), |cube| count(cube) == number, words);
}

fn advance(teacher: &mut Teacher, edge: Cubelet) {
    let cube = teacher.cube;
    let (place, color) = (cube.place(edge), cube.side_colors(edge)[0]);
    if place.is_on(Face::U) {
        from_top(teacher, edge, color);
    } else if place.is_on(Face::D) {
        from_bottom(teacher, edge);
    } else if cube.facing(edge, color) == cube.side_of(color) {
        let look = texts::see_edge_beside_home(teacher.color(color));
        teacher.begin_with(Case::CrossEdgeBesideHome, edge, look);
        teacher.face(color);
        let words = (texts::turn_edge_down(), finished(teacher, color));
        teacher.turn(front_turns(), |cube| cube.is_solved(edge), words);
    } else {
        from_middle(teacher, edge, color);
    }
}

fn finished(teacher: &Teacher, color: Face) -> Text {
    texts::cross_edge_home(teacher.first(), teacher.color(color))
}

fn from_top(teacher: &mut Teacher, edge: Cubelet, color: Face) {
    let first = teacher.first();
    let is_up = teacher.cube.facing(edge, teacher.cube.first) == Face::U;
    if is_up {
        teacher.begin_with(Case::CrossEdgeUp, edge, texts::see_edge_up(first.clone()));
    } else {
        teacher.begin_with(Case::CrossEdgeOut, edge, texts::see_edge_out(first.clone()));
    }
    teacher.face(color);
    let words = (texts::bring_edge(teacher.color(color)), texts::brought_edge());
    teacher.turn_top(|cube| cube.place(edge).is_on(Face::F), words);
    if is_up {
        let words = (texts::drop_edge(), finished(teacher, color));
        teacher.turn(front_turns(), |cube| cube.is_solved(edge), words);
    } else {
        let words = (texts::tip_edge(), texts::edge_in_middle(first));
        teacher.turn(front_turns(), |cube| is_front(Face::R, cube.place(edge)), words);
    }
}

fn from_middle(teacher: &mut Teacher, edge: Cubelet, color: Face) {
    let first = teacher.first();
    let look = texts::see_edge_in_middle(teacher.color(color));
    teacher.begin_with(Case::CrossEdgeInMiddle, edge, look);
    let words = (texts::face_sticker(first.clone()), texts::faced_sticker(first.clone()));
    teacher.spin(|cube| cube.facing(edge, cube.first) == Face::F, words);
    let side = teacher.cube.facing(edge, color);
    let action = texts::lift_edge(side.letter(), hand(side).name());
    teacher.perform(hand(side), (action, texts::edge_on_top(first)));
}

fn from_bottom(teacher: &mut Teacher, edge: Cubelet) {
    let first = teacher.first();
    let is_down = teacher.cube.facing(edge, teacher.cube.first) == Face::D;
    let look = match is_down {
        true => texts::see_edge_misplaced(),
        false => texts::see_edge_flipped(first.clone()),
    };
    teacher.begin_with(Case::CrossEdgeInBottom, edge, look);
    teacher.spin(|cube| cube.place(edge).is_on(Face::F), (texts::face_edge(), texts::faced_edge()));
    let (side, words) = match is_down {
        true => (Face::U, (texts::raise_edge(), texts::edge_on_top(first))),
        false => (Face::R, (texts::free_edge(), texts::edge_in_middle(first))),
    };
    teacher.turn(front_turns(), |cube| is_front(side, cube.place(edge)), words);
}
