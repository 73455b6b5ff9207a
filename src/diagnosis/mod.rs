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

use crate::cube::Paint;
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

/// Reads a cube and finds everything that is wrong with it. Only too large a text is an error.
pub fn check(text: &str, forced: Option<Order>) -> Result<Report, Unreadable> {
    let unread = |problem| Report {
        valid: false,
        facelets: None,
        order: None,
        problems: vec![problem],
        repairs: Vec::new(),
    };
    let sheet = match Sheet::read(text) {
        Err(miscount @ Unreadable::Length { .. }) => {
            return Ok(unread(Problem::of_text(Kind::Length, miscount.to_string())));
        }
        sheet => sheet?,
    };
    let reading = sheet.likeliest(forced);
    if let Some(problem) = ambiguity(&reading) {
        let suggest = |order: Order| {
            suggestion(
                format!("Read it in the order {}.", order.name()),
                &sheet.in_order(order).paint,
            )
        };
        return Ok(Report { repairs: reading.orders().map(suggest).collect(), ..unread(problem) });
    }

    let Reading { order, paint, legend, .. } = &reading;
    let problems = problems(paint, legend);
    let mut found = repairs(paint, legend);
    // A slip in the standard order can make another order look better by chance.
    if !problems.is_empty() && forced.is_none() && sheet.is_bare() && *order != Order::Standard {
        let standard = sheet.in_order(Order::Standard);
        found.extend(repairs(&standard.paint, &standard.legend));
    }
    let is_named = !problems.iter().any(|problem| problem.kind == Kind::Centers);
    Ok(Report {
        valid: problems.is_empty(),
        facelets: is_named.then(|| letters(paint)),
        order: Some(order.name()),
        problems,
        repairs: found
            .into_iter()
            .map(|repair| suggestion(repair.description, &repair.paint))
            .collect(),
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

fn suggestion(description: String, paint: &Paint) -> Suggestion {
    Suggestion { description, facelets: letters(paint) }
}
