use super::{cubes, is_even, pupil};
use crate::{Case, Lesson, Sequence, Stage};
use puzzle::cube::{Cubelet, Face, Facelets, Layers, Size, Sticker};

const SIZES: [Size; 2] = [Size::Three, Size::Two];

fn lessons(size: Size, count: usize) -> impl Iterator<Item = (Facelets, Face, Lesson)> {
    let firsts = Face::ALL.into_iter().cycle();
    cubes(size, count).zip(firsts).map(|(cube, first)| (cube, first, pupil(cube).lesson(first)))
}

fn is_done(stage: Stage, cube: &Facelets) -> bool {
    let is_finished = |sticker: Sticker| {
        let place = sticker.place();
        place.is_center()
            || match stage {
                Stage::Hold => false,
                Stage::Cross => place.is_on(Face::D) && place.is_edge(),
                Stage::FirstLayer => place.is_on(Face::D),
                Stage::SecondLayer => !place.is_on(Face::U),
                Stage::LastCross => {
                    !place.is_on(Face::U) || (place.is_edge() && sticker.face() == Face::U)
                }
                Stage::LastEdges | Stage::LastCornersPlaced => {
                    !place.is_on(Face::U) || place.is_edge()
                }
                Stage::LastCornersTwisted => true,
            }
    };
    let is_placed = |corner: Cubelet| {
        let shown: Vec<Face> = Sticker::all_on(corner).map(|at| cube[at]).collect();
        let mut sides = corner.faces().iter().filter(|&&face| face != Face::U);
        // The bottom left sticker of each side is finished by now.
        sides.all(|&side| shown.contains(&cube[Sticker::new(side, 6)]))
    };
    is_even(cube, is_finished)
        && (stage != Stage::LastCornersPlaced || Cubelet::corners().take(4).all(is_placed))
}

#[test]
fn each_stage_reaches_its_goal_with_the_first_colour_underneath() {
    for (mut cube, first, lesson) in SIZES.into_iter().flat_map(|size| lessons(size, 600)) {
        let in_stages = Stage::ALL.iter().flat_map(|&at| lesson.tasks_of(at));
        assert_eq!(in_stages.flat_map(|task| task.moves()).collect::<Vec<_>>(), lesson.moves());
        for stage in Stage::ALL {
            lesson.tasks_of(stage).flat_map(|task| task.moves()).for_each(|at| cube.apply(at));
            if stage.applies_to(cube.size()) {
                assert!(is_done(stage, &cube), "{stage:?} {cube}");
            } else {
                assert_eq!(lesson.tasks_of(stage).count(), 0);
            }
        }
        assert_eq!(cube[Sticker::new(Face::D, 0)], first);
    }
}

#[test]
fn after_the_cross_there_are_only_sequences_and_turns_of_the_top_and_the_whole_cube() {
    for (_, _, lesson) in SIZES.into_iter().flat_map(|size| lessons(size, 200)) {
        for (_, task, step) in lesson.steps() {
            match (step.sequence, &step.moves[..], task.case.stage()) {
                (Some(sequence), moves, _) => assert_eq!(moves, sequence.moves()),
                (None, [only], Stage::Hold) => assert_eq!(only.layers, Layers::Whole),
                (None, [only], Stage::Cross) => assert!(only.face != Face::B),
                (None, [only], _) => assert_eq!(only.face, Face::U),
                _ => panic!("{step:?}"),
            }
        }
    }
}

#[test]
fn the_mean_length_is_within_140_moves() {
    let moves: usize = lessons(Size::Three, 1000).map(|(.., lesson)| lesson.length()).sum();
    assert!(moves <= 140 * 1000, "{moves}");
}

#[test]
fn every_step_names_a_colour_and_its_sequence_and_says_what_comes_of_it() {
    for (_, _, lesson) in SIZES.into_iter().flat_map(|size| lessons(size, 100)) {
        for (_, task, step) in lesson.steps() {
            let text = task.text_of(step).to_string();
            let colors = ["white", "red", "green", "yellow", "orange", "blue"];
            assert!(colors.iter().any(|color| task.find.to_string().contains(color)), "{text}");
            assert!(![&step.look, &step.action, &step.after].iter().any(|at| at.is_empty()));
            let name = step.sequence.map(|sequence| sequence.name().to_string());
            assert!(step.action.to_string().contains(&name.unwrap_or_default()), "{text}");
            assert!(!text.contains(['{', '}']), "{text}");
        }
    }
}

#[test]
fn a_2x2x2_is_not_told_of_centres_or_edges() {
    for (_, _, lesson) in lessons(Size::Two, 100) {
        for (_, task, step) in lesson.steps().filter(|(_, task, _)| task.case != Case::TurnOver) {
            let text = task.text_of(step).to_string();
            assert!(!text.contains("centre") && !text.contains("edge"), "{text}");
        }
    }
}

#[test]
fn every_sequence_is_used() {
    let all: Vec<Lesson> = lessons(Size::Three, 20).map(|(.., lesson)| lesson).collect();
    for sequence in Sequence::ALL {
        assert!(all.iter().flat_map(Lesson::steps).any(|(.., at)| at.sequence == Some(sequence)));
    }
}

#[test]
fn the_picture_outlines_the_piece_that_the_words_name_and_its_home() {
    for (start, first, lesson) in lessons(Size::Three, 30) {
        let moves = lesson.moves();
        let in_slots = [Stage::FirstLayer, Stage::SecondLayer];
        for (at, task, _) in lesson.steps().filter(|at| in_slots.contains(&at.1.case.stage())) {
            let (cube, picture) = (start.after(&moves[..at]), lesson.picture(at).unwrap());
            let names = pupil(start).colors;
            let is_named =
                |color: Face| task.find.to_string().contains(&names[color.index()].to_string());
            let holds_it = |place: &Cubelet| Sticker::all_on(*place).all(|at| is_named(cube[at]));
            let is_home = |place: &Cubelet| {
                place.faces().iter().all(|&face| is_named(cube[Sticker::center(face)]))
            };
            assert!(picture.outlined.iter().any(holds_it) && picture.outlined.iter().any(is_home));
            assert!(picture.outlined.iter().all(|place| holds_it(place) || is_home(place)));
            assert!(!picture.lit.iter().any(|at| at.is_on(first.opposite()) && !at.is_center()));
        }
        assert_eq!(lesson.picture(moves.len()), None);
    }
}
