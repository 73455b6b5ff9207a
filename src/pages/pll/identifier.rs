//! Names the last layer of a cube that the user paints or pastes.

use super::algorithms::{Algorithm, algorithms, skip};
use super::last_layer::{center, completed, has_lower_layers, holds};
use crate::cube_input::{CubeInput, InputView};
use puzzle::cube::{Cube, Face, Paint, Size};
use puzzle::diagnosis::problems;
use puzzle::notation::Legend;
use serde::Serialize;
use solve::explore::pll::{self, Case};
use ui::editor::css;

#[derive(Serialize)]
pub struct Found {
    pub stickers: String,
    pub colors: String,
    pub algorithm: Algorithm,
}

#[derive(Default, Serialize)]
pub struct Finding {
    pub verdict: String,
    /// Why the cube is no real one, or how to hold it.
    pub detail: Option<String>,
    pub found: Option<Found>,
}

#[derive(Serialize)]
pub struct View {
    pub input: InputView,
    pub finding: Finding,
}

pub fn view(input: &CubeInput) -> View {
    let view = input.view();
    let finding = match view.mistake {
        Some(_) => without_a_case("The text could not be read."),
        None => examine(input.editor.paint(), input.editor.legend()),
    };
    // The editor may be saying why already.
    let is_said = finding.found.is_none() && !input.editor.problems().is_empty();
    let finding = Finding { detail: finding.detail.filter(|_| !is_said), ..finding };
    View { input: view, finding }
}

fn without_a_case(verdict: &str) -> Finding {
    Finding { verdict: verdict.into(), ..Finding::default() }
}

fn examine(entered: &Paint, legend: &Legend) -> Finding {
    let paint = entered.cube().map_or_else(|| completed(entered), |_| None).unwrap_or(*entered);
    let Some(cube) = paint.cube() else { return diagnosed(&paint, legend) };
    let held: Vec<(Paint, Cube)> =
        holds(&paint).into_iter().filter_map(|hold| Some((hold, hold.cube()?))).collect();
    let identified =
        |(hold, cube): &(Paint, Cube)| Some((*hold, *cube, pll::identify(cube.into())?.0));
    match held.iter().find_map(identified) {
        _ if cube.is_solved() => {
            without_a_case("This cube is solved. Change its top layer to see the case.")
        }
        Some((hold, cube, name)) => {
            let detail = (hold != *entered).then(|| holding(&hold, legend, paint != *entered));
            Finding { detail, ..named(name, &cube, &hold, legend) }
        }
        None if held.iter().any(|(_, cube)| has_lower_layers(cube)) => {
            without_a_case("Not a PLL yet: the last face must first show one colour.")
        }
        None => without_a_case("Not a PLL yet: the two lower layers must be solved first."),
    }
}

fn diagnosed(paint: &Paint, legend: &Legend) -> Finding {
    let problems = problems(paint, legend);
    let messages: Vec<_> =
        problems.iter().take(2).map(|problem| problem.message.to_string()).collect();
    let verdict = if paint.is_finished() {
        "No real cube looks like this."
    } else {
        "Keep going: this is not a whole cube yet."
    };
    Finding { detail: Some(messages.join(" ")), ..without_a_case(verdict) }
}

fn named(name: &str, cube: &Cube, hold: &Paint, legend: &Legend) -> Finding {
    let (verdict, algorithm) = match name {
        pll::SKIP => ("A skip: one turn of the top solves it.".into(), skip(cube.into())),
        _ => (
            format!("This is the {name} perm."),
            algorithms(Case::named(name), cube.into()).into_iter().next(),
        ),
    };
    let (scheme, hues) = (hold.likeliest_scheme(), legend.hues());
    let colors = Face::ALL.map(|face| css(hues[scheme.color(face).index()].rgb)).join(" ");
    let stickers = cube.facelets(Size::Three).to_string();
    Finding {
        verdict,
        detail: None,
        found: algorithm.map(|algorithm| Found { stickers, colors, algorithm }),
    }
}

fn holding(hold: &Paint, legend: &Legend, is_completed: bool) -> String {
    let [top, front] = [Face::U, Face::F]
        .map(|face| center(hold, face).map(|color| legend.name(color)).unwrap_or_default());
    if is_completed {
        format!("Read from the top rows alone, with {top} on top and the {front} centre in front.")
    } else {
        format!("Hold the cube with {top} on top and the {front} centre in front.")
    }
}
