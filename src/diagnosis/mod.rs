//! What is wrong with some stickers, and which real cube was probably meant.

mod forced;
mod mend;
mod problems;
mod repairs;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod words;

pub use forced::{contradiction, with_forced_stickers};
pub use mend::Mending;
pub use problems::{Kind, Problem, problems};
pub use repairs::{Repair, repairs};
pub use words::{capitalized, face_name, listed};

use crate::cube::{Color, Paint};
use crate::notation::{Order, Reading, Sheet, Unreadable};
use serde::Serialize;

/// The answer of the module's `check`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facelets: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<&'static str>,
    pub problems: Vec<Problem>,
    pub repairs: Vec<Suggestion>,
}

/// A [`Repair`], as text.
#[derive(Debug, Serialize)]
pub struct Suggestion {
    pub description: String,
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
            let description = format!("Read it in the order {}.", order.name());
            Repair { description, paint, legend, is_of_whole_faces: true }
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
            problems.insert(0, Problem::of_text(Kind::Order, JUMBLED.into()));
        }
    }
    Diagnosis { reading, problems, repairs: found }
}

const JUMBLED: &str = "These stickers are far from a real cube in every known order, so their \
    layout may be the cause. Give the faces as U R F D L B, each row by row as the net shows it.";

/// The colours are all there, yet a third of the pieces are wrong, which takes more than a few slips.
fn is_jumbled(paint: &Paint) -> bool {
    let size = paint.size();
    let is_complete = Color::PALETTE.iter().all(|&color| paint.count(color) == size.per_face());
    let pieces = size.cubelets().filter(|piece| !piece.is_center()).count();
    let wrong = size.cubelets().count() - paint.real_pieces(paint.likeliest_scheme()) as usize;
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
        Err(unread) => (None, vec![Problem::of_text(Kind::Length, unread.to_string())], Vec::new()),
    };
    let is_named = !problems.iter().any(|problem| problem.kind == Kind::Centers);
    let suggest =
        |Repair { description, paint, .. }| Suggestion { description, facelets: letters(&paint) };
    Ok(Report {
        valid: problems.is_empty(),
        facelets: reading.as_ref().filter(|_| is_named).map(|reading| letters(&reading.paint)),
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
    let names: Vec<String> = reading.orders().map(|order| order.name().into()).collect();
    let message = format!(
        "These stickers make a different cube in the orders {}. Say which order is meant.",
        listed(&names)
    );
    Some(Problem::of_text(Kind::Order, message))
}

fn letters(paint: &Paint) -> String {
    paint.letters(
        paint
            .scheme()
            .filter(|_| paint.cube().is_some())
            .unwrap_or_else(|| paint.likeliest_scheme()),
    )
}
