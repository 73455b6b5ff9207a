//! A scramble's best starts: a search for each opening, colour and hold, one after another.

mod opening;
mod view;

pub use view::View;

use super::address::put_text;
use super::calls::{Call, Calls, Effect, News};
use super::reading::{moves_in, read_paint};
use crate::record::Record;
use crate::texts;
use opening::Opening;
use puzzle::cube::{Color, Move, Paint};
use puzzle::diagnosis::problems;
use puzzle::notation::{Legend, linked_texts};
use puzzle::{Error, Text};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StartsMessage")]
pub enum Message {
    Text(String),
    NewScramble,
    /// Shows the moves of a cell of the table, or hides them again.
    Reveal(Opening, u8),
}

/// A cell of the table.
type Place = (Opening, Color);

struct Start {
    place: Place,
    hold: Vec<Move>,
    /// Until its search has answered, there are none.
    moves: Option<Vec<Move>>,
}

#[derive(Default)]
pub struct Starts {
    text: String,
    cube: Option<Paint>,
    /// In the order in which they are searched.
    starts: Vec<Start>,
    revealed: Option<Place>,
    mistake: Option<Text>,
    /// Why the module gave no answer.
    failure: Option<Text>,
    pub call: Call,
}

impl Starts {
    /// An empty box gets a scramble.
    pub fn greet(&mut self, calls: &mut Calls) {
        if self.text.is_empty() {
            self.call.make(calls, |ticket| Effect::Scramble { ticket });
        }
    }

    pub fn update(&mut self, message: Message, legend: &Legend, calls: &mut Calls) {
        match message {
            Message::Text(text) => {
                self.text = text;
                self.read(legend);
                // This also drops a random scramble that is still on its way.
                self.search_on(calls);
            }
            Message::NewScramble => self.call.make(calls, |ticket| Effect::Scramble { ticket }),
            Message::Reveal(opening, color) => {
                let place = (opening, Color(color));
                self.revealed =
                    self.best(place).and(Some(place).filter(|_| self.revealed != Some(place)));
                calls.effects.extend(self.revealed.map(|_| Effect::Play));
            }
        }
    }

    pub fn recolor(&mut self, legend: &Legend, calls: &mut Calls) {
        if self.read(legend) {
            self.search_on(calls);
        }
    }

    /// Returns whether the cube is another. If not, what is known of it is kept.
    fn read(&mut self, legend: &Legend) -> bool {
        let read = read_cube(&self.text, legend);
        self.mistake = read.clone().err().map(texts::analyse_in_scramble);
        let cube = read.ok().flatten();
        let is_another = cube != self.cube;
        if is_another {
            (self.cube, self.revealed) = (cube, None);
            self.starts = cube.as_ref().map(all_starts).unwrap_or_default();
        }
        is_another
    }

    fn search_on(&mut self, calls: &mut Calls) {
        self.failure = None;
        match self.starts.iter().find(|start| start.moves.is_none()).zip(self.cube) {
            Some((Start { place: (opening, _), hold, .. }, cube)) => {
                let query = opening.query(&cube.after(hold));
                self.call.make(calls, |ticket| Effect::Search { ticket, query });
            }
            None => self.call.cancel(calls),
        }
    }

    pub fn hear(&mut self, news: News, legend: &Legend, calls: &mut Calls) {
        match news {
            News::Scrambled(text) => {
                self.call.end();
                self.update(Message::Text(text), legend, calls);
            }
            News::Searched { solutions, .. } => {
                self.call.end();
                if let Some(start) = self.starts.iter_mut().find(|start| start.moves.is_none()) {
                    start.moves = Some(moves_in(&solutions.concat()));
                }
                self.search_on(calls);
            }
            News::Failed(reason) => {
                self.call.end();
                self.failure = Some(reason.into());
            }
            _ => {}
        }
    }

    /// The rotation and the moves of the shortest, once every hold has been tried.
    fn best(&self, place: Place) -> Option<(&[Move], &[Move])> {
        let starts = self.starts.iter().filter(|start| start.place == place);
        let found = starts.map(|start| Some((&start.hold[..], start.moves.as_deref()?)));
        found.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|(_, moves)| moves.len())
    }

    pub fn write(&self, record: &mut Record) {
        put_text(record, "scramble", &self.text);
    }

    pub fn restore(&mut self, record: &Record, legend: &Legend, calls: &mut Calls) {
        self.update(
            Message::Text(record.get("scramble").unwrap_or_default().into()),
            legend,
            calls,
        );
    }
}

/// Of a link to a solve, only the scramble counts.
fn read_cube(text: &str, legend: &Legend) -> Result<Option<Paint>, Text> {
    let linked = linked_texts(text).transpose().map_err(texts::analyse_reason)?;
    let text = linked.iter().flatten().find(|text| !text.is_empty()).map_or(text, |text| text);
    match read_paint(text, legend)? {
        Some(paint) if paint.cube().is_none() => {
            Err(Error::invalid_cube(problems(&paint.into(), legend)).message)
        }
        paint => Ok(paint),
    }
}

fn all_starts(cube: &Paint) -> Vec<Start> {
    let (scheme, mut starts) = (cube.likeliest_scheme(), Vec::new());
    for opening in Opening::ALL {
        for face in view::ROWS {
            let place = (opening, scheme.color(face));
            starts.extend(opening.holds(face).into_iter().map(|hold| Start {
                place,
                hold,
                moves: None,
            }));
        }
    }
    starts
}
