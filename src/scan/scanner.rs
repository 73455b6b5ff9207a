//! All that JavaScript can ask of the scanner's thread.

use crate::Image;
use crate::calls::{self, FoundFace, Scan};
use crate::session::{Message, Purpose, Session, View};
use puzzle::Error;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Tuples cross in 4 KB less code than structs.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScanRequest")]
pub enum Request {
    /// With the option `size`.
    Face(Image, Option<f64>),
    Colors(Vec<Vec<f64>>),
    /// With the options `size` and `ordered`.
    Cube(Vec<Image>, Option<f64>, bool),
    /// Begins a session over a cube in colour words, in place of any before it.
    Open(String, Purpose),
    Update(Message),
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "ScanAnswer")]
pub enum Answer {
    Face(Option<FoundFace>),
    Cube(Scan),
    View(Option<Box<View>>),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Report {
    Answer { id: u32, answer: Answer },
    Failure { id: u32, failure: Error },
}

#[derive(Default)]
pub struct Scanner {
    session: Option<Session>,
}

impl Scanner {
    pub fn report(&mut self, id: u32, request: Request) -> Report {
        match self.answer(request) {
            Ok(answer) => Report::Answer { id, answer },
            Err(failure) => Report::Failure { id, failure },
        }
    }

    fn answer(&mut self, request: Request) -> Result<Answer, Error> {
        match request {
            Request::Face(image, size) => return calls::face(&image, size).map(Answer::Face),
            Request::Colors(colors) => return calls::colors(&colors).map(Answer::Cube),
            Request::Cube(images, size, ordered) => {
                return calls::cube(&images, size, ordered).map(Answer::Cube);
            }
            Request::Open(stickers, purpose) => {
                self.session = Some(Session::new(&stickers, purpose))
            }
            Request::Update(message) => {
                if let Some(session) = &mut self.session {
                    session.update(message);
                }
            }
        }
        Ok(Answer::View(self.session.as_ref().map(|session| Box::new(session.view()))))
    }
}
