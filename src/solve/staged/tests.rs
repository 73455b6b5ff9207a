use super::actions::{INSERTIONS, LAST_LAYER};
use super::*;
use proptest::prelude::*;
use puzzle::cube::testing::{any_cube, published, seeded, turns};
use puzzle::cube::{Cubelet, Face, Facelets, Size, Sticker};

fn solve(cube: Cube, macros: bool) -> Stages {
    Staged::new(cube, macros).advance(u32::MAX).unwrap()
}

fn length(stages: &Stages) -> usize {
    stages.iter().map(|(_, turns)| turns.len()).sum()
}

/// Whether a place shows what the named stage promises of it. This looks only at stickers.
fn keeps_promise(stage: &str, facelets: &Facelets, place: Cubelet) -> bool {
    let solved = Sticker::all_on(place).all(|sticker| facelets[sticker] == sticker.face());
    let (top, bottom) = (place.is_on(Face::U), place.is_on(Face::D));
    match stage {
        "top-edges" => solved || !(top && place.is_edge()),
        "top-corners" => solved || !top,
        "middle-edges" => solved || bottom,
        "bottom-cross" if bottom && place.is_edge() => {
            facelets[Sticker::on(place, Face::D)] == Face::D
        }
        "bottom-cross" => solved || bottom,
        "bottom-edges" => solved || (bottom && place.is_corner()),
        "bottom-corners-placed" if bottom && place.is_corner() => {
            Sticker::all_on(place).all(|sticker| place.is_on(facelets[sticker]))
        }
        "bottom-corners-placed" | "bottom-corners-twisted" => solved,
        _ => false,
    }
}

fn assert_each_goal_holds(cube: Cube, macros: bool) {
    let stages = solve(cube, macros);
    assert_eq!((stages.len(), stages[6].0), (7, "bottom-corners-twisted"));
    let mut facelets = cube.facelets(Size::Three);
    for (name, turns) in stages {
        assert_eq!(cancel(turns.clone()), turns, "{name} has turns that cancel");
        facelets = facelets.after(&turns);
        for place in Cubelet::all() {
            assert!(keeps_promise(name, &facelets, place), "{name} leaves {} wrong", place.name());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_goal_holds_with_macros(cube in any_cube(Size::Three)) {
        assert_each_goal_holds(cube, true);
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn each_goal_holds_with_quarter_turns_alone(cube in any_cube(Size::Three)) {
        assert_each_goal_holds(cube, false);
    }
}

#[test]
fn solves_the_published_cubes() {
    for (_, facelets, _) in published() {
        assert_each_goal_holds(Cube::from_facelets(&facelets).unwrap(), true);
    }
}

#[test]
fn a_solved_cube_gets_no_moves_and_one_turn_gets_one() {
    for macros in [true, false] {
        assert_eq!(length(&solve(Cube::SOLVED, macros)), 0);
        assert_eq!(length(&solve(Cube::SOLVED.after(&turns("D")), macros)), 1);
        assert_eq!(length(&solve(Cube::SOLVED.after(&turns("U'")), macros)), 1);
    }
}

#[test]
fn macros_keep_what_is_solved() {
    for (macros, stage) in [(&INSERTIONS, "top-corners"), (&LAST_LAYER, "middle-edges")] {
        for action in macros.iter() {
            let facelets = Facelets::solved(Size::Three).after(&action.turns);
            assert!(Cubelet::all().all(|place| keeps_promise(stage, &facelets, place)));
        }
    }
}

#[test]
fn stopping_and_going_on_gives_the_same_solution() {
    let cube = Cube::random(Size::Three, &mut fastrand::Rng::with_seed(7));
    let mut staged = Staged::new(cube, true);
    let in_steps = std::iter::repeat_with(|| staged.advance(3)).flatten().next();
    assert_eq!(in_steps, Some(solve(cube, true)));
}

#[test]
fn solutions_are_no_longer_than_promised() {
    let mut rng = fastrand::Rng::with_seed(2);
    let lengths: Vec<usize> =
        (0..500).map(|_| length(&solve(Cube::random(Size::Three, &mut rng), true))).collect();
    assert!(lengths.iter().sum::<usize>() <= 112 * lengths.len());
    assert!(lengths.iter().all(|&length| length <= 170));
}
