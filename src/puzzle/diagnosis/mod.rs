//! What is wrong with some stickers, and which real cube was probably meant.

#[cfg(test)]
mod big_tests;
mod forced;
mod mend;
mod orbits;
mod placings;
mod problems;
mod recolor;
mod repairs;
mod slip;
#[cfg(test)]
mod tests;
mod wings;
mod words;

pub use forced::{contradiction, fits_a_cube, with_forced_stickers};
pub use mend::Mending;
pub use problems::{Kind, Problem, problems};
pub use repairs::{Repair, repairs};
pub use words::{face_name, place_name, sticker_name};

use crate::cube::Color;
use crate::geometry::Coloring;
use crate::notation::{Order, Reading, Sheet, Unreadable};
use crate::{Text, texts};
use serde::Serialize;
use ts_rs::TS;

/// The answer of the module's `check`.
#[derive(Debug, Serialize, TS)]
pub struct Report {
    pub valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub facelets: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<Order>", optional)]
    pub order: Option<&'static str>,
    pub problems: Vec<Problem>,
    pub repairs: Vec<Suggestion>,
}

/// A [`Repair`], as text.
#[derive(Debug, Serialize, TS)]
pub struct Suggestion {
    pub description: Text,
    pub facelets: String,
}

/// A sheet in its likeliest order, and all that can be said about it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub reading: Reading,
    /// Empty exactly when the sheet is one real cube.
    pub problems: Vec<Problem>,
    /// Likeliest first. If the reading has rivals, there is one for each of its orders.
    pub repairs: Vec<Repair>,
}

pub fn diagnose(sheet: &Sheet, forced: Option<Order>) -> Diagnosis {
    let reading = sheet.likeliest(forced);
    if let Some(problem) = ambiguity(&reading) {
        let reread = |order: Order| {
            let Reading { paint, legend, .. } = sheet.in_order(order);
            let description = texts::reread(order.name());
            Repair { description, paint, legend, is_of_whole_faces: true, one_of: None }
        };
        let repairs = reading.orders().map(reread).collect();
        return Diagnosis { reading, problems: vec![problem], repairs };
    }

    let Reading { order, paint, legend, .. } = &reading;
    let mut problems = problems(paint, legend);
    let mut found = repairs(paint, legend);
    if !problems.is_empty() && forced.is_none() {
        // A slip in the standard order can make another order look better by chance.
        if sheet.is_bare() && *order != Order::Standard {
            let standard = sheet.in_order(Order::Standard);
            found.append(&mut repairs(&standard.paint, &standard.legend));
        }
        if found.is_empty() && is_jumbled(paint) {
            problems.insert(0, Problem::of_text(Kind::Order, texts::jumbled()));
        }
    }
    Diagnosis { reading, problems, repairs: found }
}

/// The colours are all there, yet a third of the pieces are wrong, which takes more than a few slips.
fn is_jumbled(paint: &Coloring) -> bool {
    let (puzzle, size) = (paint.puzzle(), paint.puzzle().skeleton_size());
    let share = puzzle.per_face();
    let is_complete = Color::PALETTE.iter().all(|&color| paint.count(color) == share);
    let wings = 24 * puzzle.wing_depths().len();
    let pieces = wings + size.cubelets().filter(|piece| !piece.is_center()).count();
    let real = paint.real_pieces(paint.likeliest_scheme()) as usize;
    let wrong = wings + size.cubelets().count() - real;
    is_complete && 3 * wrong > pieces
}

/// Reads a cube and finds everything that is wrong with it. Only too large a text is an error.
pub fn check(text: &str, forced: Option<Order>) -> Result<Report, Unreadable> {
    let (reading, problems, repairs) = match Sheet::read(text) {
        Ok(sheet) => {
            let Diagnosis { reading, problems, repairs } = diagnose(&sheet, forced);
            (Some(reading).filter(|reading| reading.rivals.is_empty()), problems, repairs)
        }
        Err(too_large @ Unreadable::TooLarge(_)) => return Err(too_large),
        Err(unread) => (None, vec![Problem::of_text(Kind::Length, unread.text())], Vec::new()),
    };
    let is_named = |reading: &&Reading| {
        let is_of_middles = |problem: &Problem| {
            problem.kind == Kind::Centers && reading.paint.puzzle().is_middle(problem.stickers[0])
        };
        !problems.iter().any(is_of_middles)
    };
    // A caller may show just one, which must not then sound certain.
    let suggest = |Repair { description, paint, one_of, .. }| Suggestion {
        description: match one_of {
            Some(count) => texts::one_of_several(count, description),
            None => description,
        },
        facelets: letters(&paint),
    };
    Ok(Report {
        valid: problems.is_empty(),
        facelets: reading.as_ref().filter(is_named).map(|reading| letters(&reading.paint)),
        order: reading.map(|reading| reading.order.name()),
        problems,
        repairs: repairs.into_iter().map(suggest).collect(),
    })
}

/// The `order` problem of a text that is a different real cube in several orders.
pub fn ambiguity(reading: &Reading) -> Option<Problem> {
    if reading.rivals.is_empty() {
        return None;
    }
    let message = texts::ambiguous(Text::list(reading.orders().map(|order| order.name().into())));
    Some(Problem::of_text(Kind::Order, message))
}

fn letters(paint: &Coloring) -> String {
    paint.letters(
        paint
            .scheme()
            .filter(|_| paint.cube().is_some())
            .unwrap_or_else(|| paint.likeliest_scheme()),
    )
}
