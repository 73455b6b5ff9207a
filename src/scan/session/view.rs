//! What the scanner shows.

use super::inquiry::{Inquiry, Question};
use super::{Hindrance, Known, Purpose, Session};
use crate::texts;
use puzzle::cube::{Color, Face, Move, Scheme};
use puzzle::{Puzzle, Text};
use serde::Serialize;
use sight::{BadLight, Point, Rgb};
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScanView")]
pub struct View {
    pub title: Text,
    pub instruction: Text,
    pub warnings: Vec<Text>,
    pub outline: Option<Outline>,
    pub width: usize,
    /// One for each face that is needed.
    pub faces: Vec<Option<Captured>>,
    /// For the 3D cube: the stickers seen so far, and the turn to make next.
    pub stickers: String,
    pub turn: Option<String>,
    pub can_be_twin: bool,
    pub can_take_anyway: bool,
    pub can_take_one_face: bool,
    pub question: Option<QuestionView>,
    /// The pictures that may yet be asked about. JavaScript drops the rest.
    pub pictures: Vec<u32>,
    /// The cube, as colour words.
    pub result: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScanOutline")]
pub struct Outline {
    pub corners: [Point; 4],
    pub cells: Vec<[Point; 4]>,
    /// How near it is to being captured, from 0 to 1.
    pub steadiness: f32,
    pub is_hindered: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "CapturedFace")]
pub struct Captured {
    pub label: Text,
    pub colors: Vec<Rgb>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ScanQuestion")]
pub enum QuestionView {
    Color { picture: u32, face: [Point; 4], sticker: [Point; 4], choices: Vec<Choice> },
    Joins(Vec<Choice>),
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ScanChoice")]
pub struct Choice {
    pub label: Text,
    /// One colour, or two faces, row by row.
    pub colors: Vec<Rgb>,
}

fn turning(turn: Move) -> Text {
    match (turn.face, turn.quarters) {
        (Face::U, 1) => texts::turn_left(),
        (Face::U, _) => texts::turn_right(),
        (_, -1) => texts::tip_top(),
        (_, 1) => texts::tip_bottom(),
        _ => texts::tip_over(),
    }
}

impl Session {
    pub fn view(&self) -> View {
        let (shots, puzzle) = (self.faces.shots(), self.expected().unwrap_or(Puzzle::THREE));
        let needed = if self.purpose == Purpose::Face { 1 } else { 6 };
        let inquiry = self.inquiry.as_ref();
        let question = inquiry.filter(|_| !self.is_done).and_then(|it| self.question_view(it));
        let (hindrance, turn) = (self.lasting_hindrance(), self.faces.next_turn());
        let captured = |at: usize| {
            let colors = shots.get(at)?.face.colors.clone();
            Some(Captured { label: texts::retake(at + 1), colors })
        };
        let warning = hindrance.filter(|_| inquiry.is_none()).map(|hindrance| match hindrance {
            Hindrance::Light(BadLight::Dark) => texts::dark(),
            Hindrance::Light(BadLight::Overexposed) => texts::overexposed(),
            Hindrance::Size(width) => self.refusal_of_size(width),
            Hindrance::JustTaken | Hindrance::Seen => texts::seen(),
        });
        View {
            title: match inquiry {
                Some(_) => texts::title_question(),
                None if needed == 1 => texts::title_one_face(),
                None => texts::title_face(shots.len() + 1),
            },
            instruction: match (&question, turn) {
                (Some(QuestionView::Color { .. }), _) => texts::ask_color(),
                (Some(QuestionView::Joins(_)), _) => texts::ask_join(),
                (None, Some(turn)) => turning(turn),
                _ if needed == 1 => texts::show_wrong_face(),
                _ if shots.is_empty() => texts::show_first(),
                _ => texts::show_another(),
            },
            warnings: self.notices.iter().cloned().chain(warning).collect(),
            outline: self.steadiness.latest().map(|face| Outline {
                corners: face.corners,
                cells: (0..face.colors.len()).map(|at| face.cell(at)).collect(),
                steadiness: self.steadiness.progress(),
                is_hindered: hindrance.is_some(),
            }),
            width: puzzle.width(),
            faces: (0..needed).map(captured).collect(),
            stickers: self
                .faces
                .sketch()
                .unwrap_or(Known::blank(puzzle).paint)
                .letters(Scheme::USUAL),
            turn: turn.map(|turn| turn.to_string()),
            can_be_twin: inquiry.is_none() && self.can_be_twin(),
            can_take_anyway: inquiry.is_none()
                && matches!(hindrance, Some(Hindrance::Light(_)))
                && self.steadiness.latest().is_some(),
            can_take_one_face: self.can_take_one_face(),
            question,
            pictures: shots.iter().map(|shot| shot.picture).chain([self.last_sighted]).collect(),
            result: inquiry.filter(|_| self.is_done).map(|inquiry| {
                let palette = inquiry.verdict.best.palette;
                self.known.words_for(&inquiry.sure_part(), palette, self.purpose)
            }),
        }
    }

    fn question_view(&self, inquiry: &Inquiry) -> Option<QuestionView> {
        let hue = |color: &Color| inquiry.verdict.best.palette[color.index()];
        let rgb = |color: &Color| {
            let [_, rgb @ ..] = hue(color).rgb.to_be_bytes();
            rgb
        };
        Some(match inquiry.question()? {
            Question::Color { reading } => {
                let (shot, cell) = inquiry.source(reading);
                let shot = &self.faces.shots()[shot];
                let choice =
                    |it| Choice { label: hue(it).text().capitalized(), colors: vec![rgb(it)] };
                QuestionView::Color {
                    picture: shot.picture,
                    face: shot.face.corners,
                    sticker: shot.face.cell(cell),
                    choices: Color::PALETTE.iter().map(choice).collect(),
                }
            }
            Question::Joins(joins) => {
                let choices = joins.iter().map(|join| Choice {
                    label: Text::list(join.above.iter().map(|color| hue(color).text())),
                    colors: join.above.iter().chain(&join.below).map(rgb).collect(),
                });
                QuestionView::Joins(choices.collect())
            }
        })
    }
}
