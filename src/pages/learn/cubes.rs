//! The page's cubes. They have the usual colours, each written as the face that it has there, so
//! `U` is white however a cube is held. White is solved first, underneath.

use super::plan::Plan;
use puzzle::Text;
use puzzle::cube::{Color, Cube, Face, Facelets, Layers, Move, Scheme, Size};
use puzzle::notation::Legend;
use teach::{Case, Stage};
use ui::editor::Draft;

pub const FIRST: Face = Face::U;
pub const LAST: Face = FIRST.opposite();

const TURN_OVER: Move = Move { face: Face::F, layers: Layers::Whole, quarters: 2 };

pub fn color_name(color: Face) -> Text {
    Legend::default().name(Color::of(color))
}

/// The colours of the first and last layers, in every lesson here.
pub fn layer_names() -> [Text; 2] {
    [FIRST, LAST].map(color_name)
}

pub fn draft(cube: &Facelets) -> Draft {
    Draft::new(Scheme::USUAL.paint(cube), Legend::default())
}

/// Which colour belongs on each face, as the cube is held.
pub fn scheme(cube: &Facelets) -> Scheme {
    Scheme::USUAL.paint(cube).scheme().unwrap_or(Scheme::USUAL)
}

pub fn solved(size: Size) -> Facelets {
    Facelets::solved(size).after(&[TURN_OVER])
}

pub fn is_solved(cube: &Facelets) -> bool {
    Facelets::solved(cube.size()).holds().any(|held| held == *cube)
}

pub fn random(size: Size, rng: &mut fastrand::Rng) -> Facelets {
    Cube::random(size, rng).facelets(size).after(&[TURN_OVER])
}

/// A cube as the stages before this one leave it, which needs more than lining up.
pub fn fresh(stage: Stage, size: Size, rng: &mut fastrand::Rng) -> Facelets {
    loop {
        let cube = Plan::new(random(size, rng)).cube_before(stage);
        let lesson = Plan::new(cube).lesson;
        let starts_here = lesson.tasks.first().is_some_and(|task| task.case.stage() == stage);
        if starts_here && lesson.tasks_of(stage).any(|task| !is_lining_up(task.case)) {
            return cube;
        }
    }
}

/// Whether the case is only one turn, of layers that are finished in themselves.
pub fn is_lining_up(case: Case) -> bool {
    use Case::*;
    matches!(case, TurnOver | BottomTurned | AllEdgesMatch | AllCornersPlaced | LastTurn)
}

pub fn inverse(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|last| last.inverse()).collect()
}
