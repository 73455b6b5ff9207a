//! Names the case of a cube that the user paints or pastes.

use super::partial::{center, completed, sketched};
use super::progress::{Progress, has_cross, progress};
use super::ways::{bracketed, ways};
use super::{address, diagram, words};
use crate::cube_input::{CubeInput, InputView};
use crate::texts;
use cases::{Fit, Set};
use puzzle::Text;
use puzzle::cube::{Face, Paint};
use puzzle::diagnosis::problems;
use puzzle::notation::Legend;
use serde::Serialize;
use ts_rs::TS;
use ui::editor::css;

#[derive(Serialize, TS)]
#[ts(rename = "IdentifiedCase")]
pub struct Found {
    stickers: String,
    colors: String,
    moves: String,
    /// Of the case, unless it is a skip.
    address: Option<String>,
}

#[derive(Default, Serialize, TS)]
#[ts(rename = "IdentifierFinding")]
pub struct Finding {
    verdict: Text,
    /// Why the cube is no real one, or how to hold it.
    detail: Option<Text>,
    found: Option<Found>,
}

#[derive(Serialize, TS)]
#[ts(rename = "IdentifierView")]
pub struct View {
    how: Text,
    input: InputView,
    finding: Finding,
}

/// What a real cube was made from.
#[derive(Clone, Copy)]
enum Source {
    Whole,
    TopLayer,
    Sketch,
}

/// Any set's case is found. `set` is the one on show, which settles doubts.
pub fn view(input: &CubeInput, set: Set) -> View {
    let view = input.view();
    let finding = match view.mistake {
        Some(_) => without_a_case(texts::identify_unreadable()),
        None => examine(&input.editor.paint().skeleton(), input.editor.legend(), set),
    };
    // The editor may be saying why already.
    let is_said = finding.found.is_none() && !input.editor.problems().is_empty();
    let finding = Finding { detail: finding.detail.filter(|_| !is_said), ..finding };
    View { how: texts::identify_how(set.name()), input: view, finding }
}

fn without_a_case(verdict: Text) -> Finding {
    Finding { verdict, ..Finding::default() }
}

fn examine(entered: &Paint, legend: &Legend, set: Set) -> Finding {
    let is_real = |paint: &Paint| paint.cube().is_some();
    let (paint, source) = if is_real(entered) {
        (*entered, Source::Whole)
    } else {
        let top_layer = completed(entered);
        match (top_layer.filter(is_real), sketched(entered, set)) {
            (Some(paint), _) => (paint, Source::TopLayer),
            (None, Some(paint)) => (paint, Source::Sketch),
            (None, None) => return diagnosed(&top_layer.unwrap_or(*entered), legend),
        }
    };
    match progress(&paint, set) {
        _ if paint.cube().is_some_and(|cube| cube.is_solved()) => {
            without_a_case(texts::identify_solved())
        }
        Some(progress) => named(&progress, legend, source),
        None if has_cross(&paint) => without_a_case(texts::identify_stuck()),
        None => without_a_case(texts::identify_too_early()),
    }
}

fn diagnosed(paint: &Paint, legend: &Legend) -> Finding {
    let messages =
        problems(&(*paint).into(), legend).into_iter().take(2).map(|problem| problem.message);
    let verdict = match paint.is_finished() {
        true => texts::identify_impossible(),
        false => texts::identify_unfinished(),
    };
    Finding { detail: messages.reduce(Text::then), ..without_a_case(verdict) }
}

fn named(progress: &Progress, legend: &Legend, source: Source) -> Finding {
    let Progress { set, found, paint, cube } = *progress;
    let way = found.case.and_then(|case| ways(set, case, &cube).into_iter().next());
    let verdict = match found.case {
        Some(case) => texts::identify_named(set.name(), set.title(case)),
        None => texts::identify_skip(set.name()),
    };
    let [top, front] = [Face::U, Face::F]
        .map(|face| center(&paint, face).map(|color| legend.name(color)).unwrap_or_default());
    let hold = match source {
        Source::Whole => texts::identify_hold(top, front),
        Source::TopLayer => texts::identify_from_top(top, front),
        Source::Sketch => texts::identify_from_sketch(words::set(set), top, front),
    };
    let has_brackets = way.as_ref().is_some_and(|way| way.fit != Fit::default());
    let detail = has_brackets.then(texts::identify_brackets).into_iter().fold(hold, Text::then);
    let (scheme, hues) = (paint.likeliest_scheme(), legend.hues());
    let found = Found {
        stickers: diagram::stickers(set, &cube),
        colors: Face::ALL.map(|face| css(hues[scheme.color(face).index()].rgb)).join(" "),
        moves: way.map_or_else(|| bracketed(found.fit, &[]), |way| way.moves),
        address: found.case.map(|case| address::of(set, case)),
    };
    Finding { verdict, detail: Some(detail), found: Some(found) }
}
