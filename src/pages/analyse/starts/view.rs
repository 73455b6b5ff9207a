//! The table of lengths, and the start that was asked for.

use super::{Opening, Place, Starts};
use crate::analyse::view::Picture;
use crate::hold::Hold;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Color, Cubelet, Face, Paint, Size, spell};
use puzzle::notation::Legend;
use serde::Serialize;
use ts_rs::TS;
use ui::editor::css;

/// Opposite colours stand together, since many solve on one such pair.
pub const ROWS: [Face; 6] = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StartsView")]
pub struct View {
    text: String,
    holding: Text,
    mistake: Option<Text>,
    is_busy: bool,
    columns: [Text; 4],
    rows: [Row; 6],
    revealed: Option<Revealed>,
}

#[derive(Serialize, TS)]
#[ts(rename = "StartsRow")]
struct Row {
    index: u8,
    name: Text,
    color: String,
    cells: [Option<Cell>; 4],
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StartsCell")]
struct Cell {
    opening: Opening,
    length: usize,
    label: Text,
    is_best: bool,
    is_revealed: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "StartsRevealed")]
struct Revealed {
    title: Text,
    rotation: String,
    moves: String,
    holding: Text,
}

impl Starts {
    pub fn view(&self, hold: Hold) -> View {
        let legend = &hold.legend();
        let row = |face| {
            let color = Color::of(face);
            Row {
                index: color.0,
                name: legend.name(color).capitalized(),
                color: css(legend.hues()[color.index()].rgb),
                cells: Opening::ALL.map(|opening| self.cell((opening, color), legend)),
            }
        };
        View {
            text: self.text.clone(),
            holding: hold.instruction(),
            mistake: self.failure.clone().or(self.mistake.clone()),
            is_busy: self.call.is_open(),
            columns: Opening::ALL.map(Opening::title),
            rows: ROWS.map(row),
            revealed: self.revealed(legend),
        }
    }

    fn length(&self, place: Place) -> Option<usize> {
        self.best(place).map(|(_, moves)| moves.len())
    }

    fn cell(&self, place @ (opening, color): Place, legend: &Legend) -> Option<Cell> {
        let length = self.length(place)?;
        // A length that is still unknown is the least of all, so that none is marked too soon.
        let least = Color::PALETTE.into_iter().map(|other| self.length((opening, other))).min()?;
        let is_best = least == Some(length);
        let label = opening.describe(legend.name(color), length);
        let label = if is_best { texts::analyse_best_start(label) } else { label };
        Some(Cell { opening, length, label, is_best, is_revealed: self.revealed == Some(place) })
    }

    fn revealed(&self, legend: &Legend) -> Option<Revealed> {
        let place @ (opening, color) = self.revealed?;
        let (hold, moves) = self.best(place)?;
        let scheme = self.cube?.after(hold).scheme()?;
        let [top, front] = [Face::U, Face::F].map(|face| legend.name(scheme.color(face)));
        Some(Revealed {
            title: opening.describe(legend.name(color), moves.len()),
            rotation: spell(hold),
            moves: spell(moves),
            holding: texts::analyse_start_holding(hold.len(), top, front),
        })
    }

    pub fn picture(&self, legend: &Legend) -> Picture {
        let cube = self.cube.unwrap_or(Paint::usual(Size::Three));
        let Some(((opening, _), (hold, moves))) =
            self.revealed.and_then(|place| Some((place, self.best(place)?)))
        else {
            return Picture::new(&cube, &[], legend);
        };
        let all = [hold, moves].concat();
        let pieces = opening.pieces(hold, &cube.after(&all));
        let mut picture = Picture::new(&cube, &all, legend);
        picture.highlight = Vec::from_iter(pieces.into_iter().map(Cubelet::name)).join(" ");
        // What is built lies at the bottom, and a first block on the left.
        picture.hints = true;
        if opening == Opening::FirstBlock {
            picture.camera = "-32 26";
        }
        picture
    }
}
