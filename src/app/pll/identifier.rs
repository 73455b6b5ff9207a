//! Names the last layer of a cube that the user paints or pastes.

use super::algorithms::{Algorithm, algorithms, skip};
use crate::app::cube_input::{CubeInput, InputView};
use crate::cube::{Cube, Cubelet, Face, Size};
use crate::explore::pll::{self, Case};
use serde::Serialize;

#[derive(Serialize)]
pub struct Found {
    pub stickers: String,
    colors: Option<String>,
    pub algorithm: Algorithm,
}

#[derive(Serialize)]
pub struct View {
    pub input: InputView,
    pub verdict: String,
    pub found: Option<Found>,
}

fn why_not(cube: &Cube) -> &'static str {
    let mut lower = Cubelet::all().filter(|piece| !piece.is_on(Face::U));
    if lower.all(|piece| piece.is_solved(cube.rotation(piece))) {
        "Not a PLL yet: the top face must first show one colour."
    } else {
        "Not a PLL yet: the two lower layers must be solved first."
    }
}

pub fn view(input: &CubeInput) -> View {
    let without_a_case =
        |verdict: &str| View { input: input.view(), verdict: verdict.into(), found: None };
    let Some(cube) = input.cube() else {
        return without_a_case("Keep going: this is not a whole cube yet.");
    };
    let Some((name, _)) = pll::identify((&cube).into()) else {
        return without_a_case(why_not(&cube));
    };
    let (verdict, algorithm) = match name {
        _ if cube.is_solved() => {
            ("This cube is solved. Change its top layer to see the case.".into(), None)
        }
        pll::SKIP => ("A skip: one turn of the top solves it.".into(), skip((&cube).into())),
        _ => (
            format!("This is the {name} perm."),
            algorithms(Case::named(name), (&cube).into()).into_iter().next(),
        ),
    };
    let stickers = cube.facelets(Size::Three).to_string();
    let found = algorithm.map(|algorithm| Found { stickers, colors: input.colors(), algorithm });
    View { input: input.view(), verdict, found }
}
