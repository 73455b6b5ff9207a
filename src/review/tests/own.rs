//! The project's own solutions must be given back as they were made.

use super::{TABLES, reviewed, scramble};
use methods::{Method, Planner, explain};
use puzzle::Text;
use puzzle::cube::{Cube, Face, Move, Size, spell};
use teach::Pupil;

const CUBES: usize = 75;

type Stages = Vec<(&'static str, Vec<Move>)>;

fn colors() -> [Text; 6] {
    Face::ALL.map(|_| Text::default())
}

fn planned(method: Method, cube: &Cube, first: Face) -> Stages {
    let mut planner = TABLES.with(|tables| Planner::new(tables, method, cube, Some(first)));
    while planner.best().is_none() {
        planner.advance();
    }
    let steps = explain(method, cube, &colors(), planner.best().unwrap()).unwrap();
    let of =
        |stage| steps.iter().filter(move |it| it.stage == stage).flat_map(|it| it.moves.clone());
    method.stages().iter().map(|&stage| (stage.id(), of(stage).collect())).collect()
}

fn taught(cube: &Cube, first: Face) -> Stages {
    let lesson = Pupil { cube: *cube, size: Size::Three, colors: colors() }.lesson(first);
    let of = |stage| lesson.tasks_of(stage).flat_map(|task| task.moves()).collect();
    teach::Stage::ALL.map(|stage| (stage.id(), of(stage))).into()
}

/// How many of these cubes' solutions get their own method and stages.
fn agreeing(method: &str, solve: impl Fn(&Cube, Face) -> Stages) -> usize {
    let agrees = |&seed: &u64| {
        let scramble = scramble(seed);
        let stages = solve(&Cube::SOLVED.after(&scramble), Face::ALL[seed as usize % 6]);
        let moves: Vec<_> = stages.iter().flat_map(|(_, moves)| moves.clone()).collect();
        let review = reviewed(&scramble, &moves);
        assert!(review.solved);
        let found: Stages = review.stages.into_iter().map(|it| (it.name, it.moves)).collect();
        let agrees = review.method == Some(method) && found == stages;
        for stages in [&stages, &found].into_iter().filter(|_| !agrees) {
            let words = stages.iter().map(|(name, moves)| format!("{name}: {}", spell(moves)));
            println!("{seed} {}", words.collect::<Vec<_>>().join(" | "));
        }
        agrees
    };
    (0..CUBES as u64).filter(agrees).count()
}

/// A lucky solve may truly be another method's: an EOLine that brings the cross is an EOCross.
#[test]
fn the_methods_for_speedcubers_are_given_back() {
    for (method, least) in [(Method::Cfop, CUBES), (Method::Roux, CUBES), (Method::Zz, CUBES - 2)] {
        let agreeing = agreeing(method.name(), |cube, first| planned(method, cube, first));
        assert!(agreeing >= least, "{method:?}: {agreeing}");
    }
}

#[test]
fn lessons_are_given_back() {
    assert_eq!(agreeing("beginner", taught), CUBES);
}
