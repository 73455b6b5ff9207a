//! The last layer's cross: a dot, a hook or a line.

use crate::held::Held;
use crate::teacher::Teacher;
use crate::{Case, Sequence, texts};
use puzzle::cube::{Cubelet, Face};

pub fn solve(teacher: &mut Teacher) {
    loop {
        let (cube, last) = (teacher.cube, teacher.last());
        let up: Vec<Cubelet> =
            cube.edges_of(cube.last()).filter(|&at| cube.is_upright(at)).collect();
        let (find, made) = (texts::find_shape(last.clone()), texts::made_cross(last.clone()));
        let are_on = |cube: &Held, sides: [Face; 2]| {
            sides.iter().all(|&side| up.iter().any(|&edge| cube.place(edge).is_on(side)))
        };
        if up.len() == 4 {
            return;
        } else if up.is_empty() {
            let center = vec![Cubelet::center(cube.last())];
            teacher.begin(Case::Dot, center, find, texts::see_dot(last.clone()));
            teacher.perform(Sequence::Line, (texts::dot_to_hook(), texts::made_hook(last)));
        } else if are_on(&cube, [Face::L, Face::R]) || are_on(&cube, [Face::F, Face::B]) {
            teacher.begin(Case::Line, up.clone(), find, texts::see_line());
            let words = (texts::hold_line(), texts::held_line());
            teacher.spin(|cube| are_on(cube, [Face::L, Face::R]), words);
            teacher.perform(Sequence::Line, (texts::line_to_cross(), made));
        } else {
            teacher.begin(Case::Hook, up.clone(), find, texts::see_hook());
            let words = (texts::hold_hook(), texts::held_hook());
            teacher.spin(|cube| are_on(cube, [Face::B, Face::L]), words);
            teacher.perform(Sequence::Hook, (texts::hook_to_cross(), made));
        }
    }
}
