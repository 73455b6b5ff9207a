//! The work as named fields, for a link and for storage. docs/app.md describes the formats.

mod first_version;
mod link;
mod saved;
mod snapshot;

use puzzle::cube::{Color, Face, Scheme};
use puzzle::geometry::Coloring;
use puzzle::notation::{Hue, Legend};

/// Each colour by its place in the palette.
fn write_paint(paint: &Coloring) -> String {
    paint.letters(Scheme::USUAL)
}

pub fn read_paint(text: &str) -> Option<Coloring> {
    let color = |letter| match letter {
        '?' => Some(None),
        _ => Face::from_letter(letter).map(|face| Some(Color::of(face))),
    };
    Coloring::from_values(text.chars().map(color).collect::<Option<_>>()?)
}

/// `None` for the usual colours.
fn write_legend(legend: &Legend) -> Option<String> {
    let hues = legend.hues();
    (hues != Legend::default().hues()).then(|| hues.map(|hue| hue.name).join(" "))
}

pub fn read_legend(text: &str) -> Option<Legend> {
    let hues: [&Hue; 6] =
        text.split(' ').map(Hue::named).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Hue::are_distinct(&hues).then(|| Legend::of_hues(hues))
}

fn read_face(text: &str) -> Option<Face> {
    Face::from_letter(text.parse().ok()?)
}
