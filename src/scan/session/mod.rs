//! One use of the scanner, from the first frame to a cube. It keeps readings, and never a picture.

mod faces;
mod inquiry;
mod known;
pub(crate) mod likeness;
mod steady;
mod view;

pub use view::{QuestionView, View};

use crate::{Image, texts};
use faces::{Faces, Shot};
use inquiry::Inquiry;
use known::Known;
use puzzle::{Puzzle, Text};
use serde::Deserialize;
use sight::{BadLight, Picture, Sighting, bad_light, find_face};
use steady::Steadiness;
use ts_rs::TS;

/// A camera starts dark, and takes a moment to adapt to each face.
const ADAPTING_MS: f64 = 1000.0;

/// How long a face must stay in view, once captured, before it is suspected of being another.
const LINGERING_MS: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SessionPurpose")]
pub enum Purpose {
    New,
    /// One face of the known cube, again.
    Face,
    /// The known cube is what this one should be, so the result is held like it.
    Lost,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScanMessage")]
pub enum Message {
    /// With its number and its time.
    Frame(Image, u32, f64),
    /// With its number and its name.
    Photo(Image, u32, String),
    /// The user has chosen more photographs, so the remarks on earlier ones can go.
    MorePhotos,
    /// A file's name.
    NoPicture(String),
    /// Drops a captured face, to take it again.
    Forget(usize),
    /// The face in view is not the captured one that it looks like.
    Twin,
    /// Takes the face in view as it is, in spite of the light.
    Anyway,
    Restart,
    OneFace,
    Answer(usize),
    /// Leaves blank what is in doubt.
    CannotTell,
}

/// What stands between the face in view and its capture.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hindrance {
    Light(BadLight),
    /// Not the size of the other faces.
    Size(usize),
    /// It was captured a moment ago, and has yet to be turned away.
    JustTaken,
    Seen,
}

pub struct Session {
    known: Known,
    purpose: Purpose,
    faces: Faces,
    steadiness: Steadiness,
    /// With the time since when it has held.
    hindrance: Option<(Hindrance, f64)>,
    /// The last frame's time.
    now: f64,
    /// The number of the last frame in which a face was found.
    last_sighted: u32,
    takes_any_light: bool,
    /// About photographs, or a face that was dropped. They stand until the user does something else.
    notices: Vec<Text>,
    inquiry: Option<Inquiry>,
    is_done: bool,
}

impl Session {
    /// `known` is the cube in the net, as colour words.
    pub fn new(known: &str, purpose: Purpose) -> Self {
        let known = Known::read(known);
        let serves = |known: &Known| purpose != Purpose::Face || known.paint.is_finished();
        Self {
            purpose: if known.as_ref().is_some_and(serves) { purpose } else { Purpose::New },
            known: known.unwrap_or_else(|| Known::blank(Puzzle::THREE)),
            faces: Faces::default(),
            steadiness: Steadiness::default(),
            hindrance: None,
            now: 0.0,
            last_sighted: 0,
            takes_any_light: false,
            notices: Vec::new(),
            inquiry: None,
            is_done: false,
        }
    }

    pub fn update(&mut self, message: Message) {
        let is_collecting = self.inquiry.is_none();
        match message {
            _ if self.is_done => {}
            Message::Frame(image, picture, ms) if is_collecting => {
                image.picture().into_iter().for_each(|it| self.on_frame(picture, it, ms))
            }
            Message::Photo(image, picture, name) if is_collecting => {
                self.on_photo(picture, &image, &name)
            }
            Message::MorePhotos => self.notices.clear(),
            Message::NoPicture(name) if is_collecting => self.note(texts::no_picture(name)),
            Message::Forget(index) if index < self.faces.shots().len() => {
                self.faces.remove(index);
                self.begin_again();
            }
            Message::Twin if is_collecting && self.can_be_twin() => {
                self.steadiness.steady().into_iter().for_each(|face| self.capture(face, true))
            }
            Message::Anyway => self.takes_any_light = true,
            Message::Restart => {
                self.faces = Faces::default();
                self.begin_again();
            }
            Message::OneFace if self.can_take_one_face() => self.purpose = Purpose::Face,
            Message::Answer(choice) => self.inquiry.iter_mut().for_each(|it| it.answer(choice)),
            Message::CannotTell => self.is_done = !is_collecting,
            _ => {}
        }
        self.is_done |= self.inquiry.as_ref().is_some_and(|it| it.question().is_none());
    }

    fn begin_again(&mut self) {
        (self.inquiry, self.hindrance, self.steadiness) = (None, None, Steadiness::default());
        self.notices.clear();
    }

    fn note(&mut self, notice: Text) {
        self.notices.retain(|earlier| *earlier != notice);
        self.notices.push(notice);
        if self.notices.len() > 6 {
            self.notices.remove(0);
        }
    }

    /// The size that a face must be.
    fn puzzle(&self) -> Option<Puzzle> {
        self.faces.puzzle().or((self.purpose != Purpose::New).then(|| self.known.paint.puzzle()))
    }

    /// Someone who has chosen a big cube in the net probably holds one.
    fn expected(&self) -> Option<Puzzle> {
        self.puzzle().or(Some(self.known.paint.puzzle()).filter(|puzzle| puzzle.is_big()))
    }

    fn can_take_one_face(&self) -> bool {
        let is_fresh = self.purpose == Purpose::New && self.faces.shots().is_empty();
        let is_solved = self.known.paint.cube().is_some_and(|cube| cube.is_solved());
        is_fresh && self.known.paint.is_finished() && !is_solved
    }

    /// The hindrance, once it has lasted long enough to be worth a message.
    fn lasting_hindrance(&self) -> Option<Hindrance> {
        let (hindrance, since) = self.hindrance?;
        let patience = match hindrance {
            Hindrance::Light(_) => ADAPTING_MS,
            Hindrance::JustTaken => LINGERING_MS,
            Hindrance::Size(_) | Hindrance::Seen => 0.0,
        };
        (self.now - since >= patience).then_some(hindrance)
    }

    /// A 2x2x2 often has two faces alike. So may a 3x3x3, to a camera that reads red as orange.
    fn can_be_twin(&self) -> bool {
        matches!(self.lasting_hindrance(), Some(Hindrance::JustTaken | Hindrance::Seen))
    }

    /// A face of the expected size if there is one, or else of any.
    fn find(&self, picture: Picture) -> Option<Sighting> {
        let width = self.expected().map(Puzzle::width);
        find_face(picture, width).or_else(|| width.and_then(|_| find_face(picture, None)))
    }

    fn takes(&self, width: usize) -> bool {
        self.puzzle().is_none_or(|own| own.width() == width)
    }

    fn refusal_of_size(&self, width: usize) -> Text {
        texts::other_size(width, self.puzzle().map_or(width, Puzzle::width))
    }

    fn on_frame(&mut self, number: u32, picture: Picture, ms: f64) {
        let found = self.find(picture);
        let light = bad_light(picture, found.as_ref());
        let light = light.filter(|_| !(self.takes_any_light && found.is_some()));
        let is_found = found.is_some();
        (self.now, self.last_sighted) = (ms, if is_found { number } else { self.last_sighted });
        self.steadiness.watch(ms, found);
        let before = self.hindrance.map(|(hindrance, _)| hindrance);
        let hindrance = match (light, self.steadiness.steady()) {
            (Some(light), _) => Some(Hindrance::Light(light)),
            (_, Some(face)) if !self.takes(face.size) => Some(Hindrance::Size(face.size)),
            (_, Some(face)) => match self.faces.recognize(&face.colors) {
                None => return self.capture(face, false),
                Some(at) if at + 1 == self.faces.shots().len() => Some(Hindrance::JustTaken),
                Some(_) => Some(Hindrance::Seen),
            },
            // A shaking hand must not make a message flicker.
            (_, None) => before.filter(|it| is_found && !matches!(it, Hindrance::Light(_))),
        };
        if hindrance != before {
            self.hindrance = hindrance.map(|hindrance| (hindrance, ms));
        }
    }

    fn capture(&mut self, face: Sighting, is_twin: bool) {
        self.notices.clear();
        self.hindrance = Some((Hindrance::JustTaken, self.now));
        self.faces.add(Shot { picture: self.last_sighted, face, is_twin }, true);
        self.conclude();
    }

    fn on_photo(&mut self, number: u32, image: &Image, name: &str) {
        let Some(picture) = image.picture() else { return self.note(texts::no_picture(name)) };
        let refusal = match (self.find(picture), bad_light(picture, None)) {
            (Some(face), _) if self.faces.shots().iter().any(|shot| shot.face == face) => {
                texts::photo_repeated()
            }
            (Some(face), _) if self.takes(face.size) => {
                self.faces.add(Shot { picture: number, face, is_twin: false }, false);
                return self.conclude();
            }
            (Some(face), _) => self.refusal_of_size(face.size),
            (None, Some(BadLight::Dark)) => texts::photo_dark(),
            (None, Some(BadLight::Overexposed)) => texts::photo_overexposed(),
            (None, None) => texts::photo_empty(),
        };
        self.note(texts::about_photo(name, refusal));
    }

    fn conclude(&mut self) {
        let readings = self.faces.readings();
        if self.purpose == Purpose::Face {
            let Known { paint, palette } = &self.known;
            self.inquiry = Some(Inquiry::of_face(paint, *palette, readings.colors));
        } else if self.faces.shots().len() == 6 {
            let inquiry = Inquiry::of_cube(readings, self.faces.order());
            let best = &inquiry.verdict.best;
            match self.faces.repeated().filter(|_| !best.has_every_piece()) {
                Some(later) => {
                    self.faces.remove(later);
                    self.note(texts::face_repeated());
                }
                None => self.inquiry = Some(inquiry),
            }
        }
    }
}
