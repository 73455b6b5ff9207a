//! The page's cubes. `U` is the colour that is solved first, underneath, however a cube is held.
//! Only a [`Palette`] says which that is, so the same cubes serve for every hold.

use super::plan::Plan;
use crate::hold::Hold;
use puzzle::Text;
use puzzle::cube::{Cube, Face, Facelets, Layers, Move, Scheme, Size};
use puzzle::notation::{Hue, Legend};
use teach::{Case, Stage};
use ui::editor::Draft;

pub const FIRST: Face = Face::U;
pub const LAST: Face = FIRST.opposite();

const TURN_OVER: Move = Move { face: Face::F, layers: Layers::Whole, quarters: 2 };

/// The colours that give the [`solved`] cube a hold. By default yellow is on top and green in front.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Palette(pub Option<Hold>);

impl Palette {
    pub fn hue(self, color: Face) -> &'static Hue {
        match self.0 {
            Some(hold) => hold.hue(TURN_OVER.rotation().carry(color)),
            None => Hold::default().hue(color),
        }
    }

    pub fn first(self) -> Text {
        self.hue(FIRST).text()
    }

    pub fn last(self) -> Text {
        self.hue(LAST).text()
    }

    pub fn legend(self) -> Legend {
        Legend::of_hues(Face::ALL.map(|color| self.hue(color)))
    }

    pub fn draft(self, cube: &Facelets) -> Draft {
        Draft::new(Scheme::USUAL.paint(cube), self.legend())
    }
}

/// The colours of the first and last layers, in every lesson here.
pub fn layer_names(hold: Option<Hold>) -> [Text; 2] {
    [Palette(hold).first(), Palette(hold).last()]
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
        let cube = Plan::new(random(size, rng), Palette::default()).cube_before(stage);
        let lesson = Plan::new(cube, Palette::default()).lesson;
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
