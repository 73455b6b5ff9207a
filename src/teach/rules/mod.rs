//! The rules, a file for each stage. Each takes up the cube as the one before leaves it.

mod cross;
mod first_layer;
mod last_cross;
mod last_edges;
mod placing;
mod second_layer;
mod twisting;

use crate::held::{Held, ways};
use crate::teacher::Teacher;
use crate::{Case, Lesson, Pupil, Sequence, Stage, Task, texts};
use puzzle::cube::{Cubelet, Face, Layers, Size};

pub fn teach(pupil: &Pupil, first: Face) -> Lesson {
    let lesson = |cube: Held, anchor: Cubelet| {
        let mut teacher = Teacher::new(cube, &pupil.colors);
        if cube.pieces().any(|piece| !cube.is_solved(piece)) {
            turn_over(&mut teacher, anchor);
            solve(&mut teacher);
        }
        teacher.finish()
    };
    let centered = Held::by_centers(pupil.cube, first);
    if pupil.size == Size::Three {
        return lesson(centered, Cubelet::center(first));
    }
    // Any corner will do to build round, so take the one with the least left to do.
    let around = |corner| lesson(Held::by_corner(pupil.cube, first, corner), corner);
    let left = |lesson: &Lesson| {
        let is_early = |task: &&Task| task.case.stage() == Stage::FirstLayer;
        let mut corners: Vec<_> =
            lesson.tasks.iter().filter(is_early).map(|at| &at.pieces).collect();
        corners.dedup();
        (corners.len(), lesson.length(), lesson.moves().len())
    };
    centered.corners_of(first).map(around).min_by_key(left).unwrap_or(Lesson { tasks: Vec::new() })
}

fn solve(teacher: &mut Teacher) {
    if !twisting::take_up(teacher) {
        cross::solve(teacher);
        first_layer::solve(teacher);
        second_layer::solve(teacher);
        if teacher.cube.size == Size::Three {
            last_cross::solve(teacher);
            last_edges::solve(teacher);
        }
        placing::solve(teacher);
        twisting::solve(teacher);
    }
}

fn turn_over(teacher: &mut Teacher, anchor: Cubelet) {
    let (first, last) = (teacher.first(), teacher.last());
    let words = if anchor.is_center() {
        let (find, look) = (texts::find_center(first.clone()), texts::see_first_side());
        teacher.begin(Case::TurnOver, vec![anchor], find, look);
        (texts::turn_over(first), texts::turned_over(last))
    } else {
        teacher.begin_with(Case::TurnOver, anchor, texts::see_first_corner());
        (texts::turn_corner_over(first), texts::turned_corner_over())
    };
    let tips = ways(Face::F, Layers::Whole).chain(ways(Face::R, Layers::Whole));
    teacher.turn(tips, |cube| cube.side_of(cube.first) == Face::D, words);
}

/// The sequence that works on the slot at the front, on that side.
fn hand(side: Face) -> Sequence {
    if side == Face::R { Sequence::RightHand } else { Sequence::LeftHand }
}
