//! Reads a box that takes either moves or stickers, and says how it read them.

use crate::texts;
use puzzle::cube::{Color, Face, Scheme};
use puzzle::diagnosis::{self, Diagnosis, Kind, Repair, ambiguity, diagnose};
use puzzle::geometry::Coloring;
use puzzle::notation::{
    Alg, Legend, MOST_TEXT, Order, Reading, Sheet, Unreadable, is_own_link, looks_like_stickers,
    other_sizes, read_moves_on,
};
use puzzle::{Puzzle, Text};
use serde::Serialize;
use std::rc::Rc;
use ts_rs::TS;
use ui::editor::{Draft, Leads};

/// How much of the text is quoted on each side of a mistake.
const CONTEXT: usize = 24;

/// A browser freezes while it lays out a box with many more.
const MOST_LINES: usize = 1000;

pub struct Pasted {
    /// Its palette has six named hues, and nothing else.
    pub draft: Draft,
    pub note: Text,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Mistake {
    pub message: Text,
    /// In UTF-16 units.
    pub position: Option<usize>,
    /// The text before the mistake, the mistake, and the text after it.
    excerpt: Option<Box<[String; 3]>>,
    /// The orders to choose from, when the text is a cube in several.
    orders: Vec<&'static str>,
}

impl Mistake {
    pub fn new(message: Text) -> Self {
        Self { message, ..Self::default() }
    }

    fn at(text: &str, unreadable: &Unreadable) -> Self {
        let Unreadable::Notation { position, .. } = *unreadable else {
            return Self::new(unreadable.text());
        };
        let units: Vec<u16> = text.encode_utf16().take(position + CONTEXT).collect();
        let (before, rest) = units.split_at(position.min(units.len()));
        let before = String::from_utf16_lossy(&before[before.len().saturating_sub(CONTEXT)..]);
        let rest = String::from_utf16_lossy(rest);
        let (culprit, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        let excerpt = Some(Box::new([before, culprit.into(), after.into()]));
        Self { position: Some(position), excerpt, ..Self::new(unreadable.text()) }
    }
}

pub fn is_too_large(text: &str) -> bool {
    text.len() > MOST_TEXT || text.split('\n').nth(MOST_LINES).is_some()
}

/// The cube that `text` puts in the place of `present`. `None` if it has no moves in it.
pub fn read(text: &str, order: Option<Order>, present: &Draft) -> Result<Option<Pasted>, Mistake> {
    if is_too_large(text) {
        return Err(Mistake::new(texts::box_too_large()));
    } else if looks_like_stickers(text, present.puzzle()) {
        return read_stickers(text, order, &present.legend).map(Some);
    }
    let Alg { moves, remarks, .. } = read_moves_on(text, Some(present.puzzle()))
        .map_err(|unreadable| Mistake::at(text, &unreadable))?;
    let note = texts::box_read_moves(moves.len());
    Ok((!moves.is_empty()).then(|| Pasted {
        draft: Draft::new(present.unscrambled().after(&moves), present.legend.clone()),
        note: remarks.iter().map(|remark| remark.text()).fold(note, Text::then),
    }))
}

/// The cubes other than the `present` one that a text of moves seems to be meant for.
pub fn sizes_to_offer(text: &str, present: Puzzle) -> Vec<Puzzle> {
    let mut sizes = other_sizes(text, present);
    if !sizes.is_empty() && looks_like_stickers(text, present) {
        sizes.clear();
    }
    sizes
}

fn read_stickers(text: &str, order: Option<Order>, palette: &Legend) -> Result<Pasted, Mistake> {
    let sheet = Sheet::read(text).map_err(|unreadable| Mistake::at(text, &unreadable))?;
    let Diagnosis { reading, problems, repairs } = diagnose(&sheet, order);
    if let Some(problem) = ambiguity(&reading) {
        let orders = reading.orders().map(Order::name).collect();
        return Err(Mistake { orders, ..Mistake::new(problem.message) });
    }
    let Reading { order, paint, legend, .. } = reading;
    let count = paint.puzzle().stickers().len();
    let mut note = match order {
        _ if is_own_link(text) => texts::box_read_link(count),
        Order::Net => texts::box_read_net(count),
        faces => texts::box_read_faces(count, faces.to_string()),
    };
    if let Some(stray) = paint.values().flatten().find(|color| color.is_stray()) {
        note = note.then(texts::box_stray(legend.name(stray)));
    }
    // Those of the reading on show come first.
    let on_show = diagnosis::repairs(&paint, &legend).len();
    let in_palette = |(at, repair): (usize, Repair)| {
        let description = repair.description.clone();
        let description =
            if at < on_show { description } else { texts::box_standard_order(description) };
        let Draft { paint, legend, .. } = drafted(&repair.paint, &repair.legend, palette);
        Repair { description, paint, legend, ..repair }
    };
    let leads = (!problems.is_empty()).then(|| Leads {
        layout: problems.into_iter().find(|problem| problem.kind == Kind::Order),
        repairs: repairs.into_iter().enumerate().map(in_palette).collect(),
    });
    Ok(Pasted {
        draft: Draft { leads: leads.map(Rc::new), ..drafted(&paint, &legend, palette) },
        note,
    })
}

/// Face letters keep the user's palette. Otherwise the palette follows the centres, so that the next
/// scramble is in the user's own scheme.
fn drafted(paint: &Coloring, legend: &Legend, palette: &Legend) -> Draft {
    let (scheme, hues) = if legend.names_faces() {
        (Scheme::USUAL, palette.hues())
    } else {
        let scheme = paint.likeliest_scheme();
        (scheme, Face::ALL.map(|face| legend.hues()[scheme.color(face).index()]))
    };
    let paint = paint.map(|color| scheme.face(color?).map(Color::of));
    Draft { checking: paint.cube().is_none(), ..Draft::new(paint, Legend::of_hues(hues)) }
}
