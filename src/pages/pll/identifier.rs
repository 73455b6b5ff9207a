//! Names the last layer of a cube that the user paints or pastes.

use super::algorithms::{Algorithm, algorithms, skip};
use super::last_layer::{center, completed, has_lower_layers, holds};
use crate::cube_input::{CubeInput, InputView};
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Cube, Face, Paint, Size};
use puzzle::diagnosis::problems;
use puzzle::notation::Legend;
use serde::Serialize;
use solve::explore::pll::{self, Case};
use ts_rs::TS;
use ui::editor::css;

#[derive(Serialize, TS)]
#[ts(rename = "IdentifiedCase")]
pub struct Found {
    pub stickers: String,
    pub colors: String,
    pub algorithm: Algorithm,
}

#[derive(Default, Serialize, TS)]
#[ts(rename = "IdentifierFinding")]
pub struct Finding {
    pub verdict: Text,
    /// Why the cube is no real one, or how to hold it.
    pub detail: Option<Text>,
    pub found: Option<Found>,
}

#[derive(Serialize, TS)]
#[ts(rename = "IdentifierView")]
pub struct View {
    pub input: InputView,
    pub finding: Finding,
}

pub fn view(input: &CubeInput) -> View {
    let view = input.view();
    let finding = match view.mistake {
        Some(_) => without_a_case(texts::pll_unreadable()),
        None => examine(input.editor.paint(), input.editor.legend()),
    };
    // The editor may be saying why already.
    let is_said = finding.found.is_none() && !input.editor.problems().is_empty();
    let finding = Finding { detail: finding.detail.filter(|_| !is_said), ..finding };
    View { input: view, finding }
}

fn without_a_case(verdict: Text) -> Finding {
    Finding { verdict, ..Finding::default() }
}

fn examine(entered: &Paint, legend: &Legend) -> Finding {
    let paint = entered.cube().map_or_else(|| completed(entered), |_| None).unwrap_or(*entered);
    let Some(cube) = paint.cube() else { return diagnosed(&paint, legend) };
    let held: Vec<(Paint, Cube)> =
        holds(&paint).into_iter().filter_map(|hold| Some((hold, hold.cube()?))).collect();
    let identified =
        |(hold, cube): &(Paint, Cube)| Some((*hold, *cube, pll::identify(cube.into())?.0));
    match held.iter().find_map(identified) {
        _ if cube.is_solved() => without_a_case(texts::pll_solved()),
        Some((hold, cube, name)) => {
            let detail = (hold != *entered).then(|| holding(&hold, legend, paint != *entered));
            Finding { detail, ..named(name, &cube, &hold, legend) }
        }
        None if held.iter().any(|(_, cube)| has_lower_layers(cube)) => {
            without_a_case(texts::pll_face_first())
        }
        None => without_a_case(texts::pll_layers_first()),
    }
}

fn diagnosed(paint: &Paint, legend: &Legend) -> Finding {
    let messages = problems(paint, legend).into_iter().take(2).map(|problem| problem.message);
    let verdict =
        if paint.is_finished() { texts::pll_impossible() } else { texts::pll_unfinished() };
    Finding { detail: messages.reduce(Text::then), ..without_a_case(verdict) }
}

fn named(name: &str, cube: &Cube, hold: &Paint, legend: &Legend) -> Finding {
    let (verdict, algorithm) = match name {
        pll::SKIP => (texts::pll_named_skip(), skip(cube.into())),
        _ => {
            (texts::pll_named(name), algorithms(Case::named(name), cube.into()).into_iter().next())
        }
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

fn holding(hold: &Paint, legend: &Legend, is_completed: bool) -> Text {
    let [top, front] = [Face::U, Face::F]
        .map(|face| center(hold, face).map(|color| legend.name(color)).unwrap_or_default());
    if is_completed { texts::pll_read_from_rows(top, front) } else { texts::pll_hold(top, front) }
}
