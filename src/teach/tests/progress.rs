use super::{cubes, is_even, pupil};
use crate::{Case, Stage};
use puzzle::cube::{Face, Facelets, Layers, Move, Size, Sticker};

/// Where a colour of `cube` belongs, as the pupil who picks it up names it.
fn named_now(cube: &Facelets, color: Face) -> Face {
    let (names, usual) = (pupil(*cube).colors, pupil(Facelets::solved(Size::Three)).colors);
    Face::ALL.into_iter().find(|face| names[face.index()] == usual[color.index()]).unwrap()
}

#[test]
fn a_solved_cube_needs_no_move() {
    for size in [Size::Two, Size::Three] {
        for cube in Facelets::solved(size).holds() {
            assert!(pupil(cube).lesson(Face::U).tasks.is_empty());
        }
    }
}

#[test]
fn a_cube_that_is_put_down_after_any_task_and_picked_up_any_way_keeps_what_is_done() {
    for size in [Size::Three, Size::Two] {
        for (number, mut cube) in cubes(size, 24).enumerate() {
            let first = Face::ALL[number % 6];
            let lesson = pupil(cube).lesson(first);
            for task in lesson.tasks.iter().filter(|task| task.case != Case::LastTurn) {
                let held = cube.holds().nth(number).unwrap();
                let again = pupil(held).lesson(named_now(&held, first));
                let (was, is) = (task.case.stage(), again.stage());
                // Between twists, a turned top is first lined up again.
                let least = was.min(Stage::LastEdges);
                assert!(is.is_none_or(|is| is >= least), "{is:?} after {was:?}");
                assert!(is_even(&held.after(&again.moves()), |_| true));
                task.moves().for_each(|next| cube.apply(next));
            }
        }
    }
}

#[test]
fn two_layers_in_any_colour_are_gone_on_from() {
    for (cube, first) in cubes(Size::Three, 60).zip(Face::ALL.into_iter().cycle()) {
        let lesson = pupil(cube).lesson(first);
        let early = lesson.tasks.iter().filter(|task| task.case.stage() <= Stage::SecondLayer);
        let mut cube = cube.after(&early.flat_map(|task| task.moves()).collect::<Vec<_>>());
        // Not even a slip of the bottom layer hides them.
        cube.apply(Move::new(Face::D, Layers::Outer, 1));
        cube.apply(Move::new(Face::R, Layers::Whole, 1));
        let furthest = pupil(cube).furthest_color(named_now(&cube, Face::U));
        assert_eq!(cube[Sticker::center(furthest)], first);
        assert!(pupil(cube).lesson(furthest).stage() >= Some(Stage::LastCross));
    }
}

#[test]
fn a_scrambled_cube_starts_with_the_usual_colour_unless_the_quickest_is_wanted() {
    for cube in cubes(Size::Three, 20).map(pupil) {
        assert_eq!(cube.furthest_color(Face::F), Face::F);
        let quickest = cube.lesson(cube.quickest_color()).length();
        assert!(Face::ALL.into_iter().all(|first| cube.lesson(first).length() >= quickest));
    }
}

#[test]
fn asking_again_after_every_task_comes_to_an_end() {
    for size in [Size::Three, Size::Two] {
        for mut cube in cubes(size, 30) {
            for _ in 0..60 {
                let lesson = pupil(cube).lesson(named_now(&cube, Face::U));
                lesson
                    .tasks
                    .first()
                    .into_iter()
                    .flat_map(|at| at.moves())
                    .for_each(|at| cube.apply(at));
            }
            assert!(is_even(&cube, |_| true), "{cube}");
        }
    }
}
