//! What the editor and the net show. Lists of strings are phrases, which a host may translate one by one.

use super::Editor;
use super::guide::ROUTE;
use crate::app::history::Ways;
use crate::cube::{Color, Face, Size, Sticker};
use crate::diagnosis::{Kind, Problem, capitalized, face_name};
use crate::notation::HUES;
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct Cell {
    pub sticker: usize,
    pub color: Option<String>,
    pub letter: String,
    pub label: Vec<String>,
    /// `forced`, `fault` or neither.
    pub state: Option<&'static str>,
    pub tabindex: i8,
}

#[derive(Debug, Serialize)]
pub struct NetFace {
    face: char,
    hidden: bool,
    cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    width: usize,
    faces: Vec<NetFace>,
    cursor: usize,
    palette: Vec<Swatch>,
    erasing: bool,
    ways: Ways,
    can_fill: bool,
    has_filled: bool,
    contradiction: Option<Line>,
    guide: Option<Guide>,
    /// The button that starts guided entry and moves it on.
    onward: &'static str,
    problems: Vec<Line>,
    more_problems: Option<usize>,
    repairs: Vec<Line>,
    /// Those that are less likely, or no better than guesses.
    other_repairs: Vec<Line>,
    hues: Vec<Swatch>,
}

#[derive(Debug, Serialize)]
struct Swatch {
    index: usize,
    name: String,
    color: String,
    letter: char,
    chosen: bool,
    tally: String,
    surplus: bool,
}

#[derive(Debug, Serialize)]
struct Guide {
    title: Vec<String>,
    holding: Vec<String>,
    /// Until the centres are known, and can say which face is meant.
    hint: Option<&'static str>,
    first: bool,
}

#[derive(Debug, Serialize)]
struct Line {
    index: usize,
    kind: Option<Kind>,
    text: String,
}

/// A turned face breaks eight pieces, and nobody reads eight complaints.
const MOST_LINES: usize = 3;

pub fn css(rgb: u32) -> String {
    format!("#{rgb:06x}")
}

/// The six faces, or `only` one of them.
pub fn net(size: Size, only: Option<Face>, cell: &dyn Fn(Sticker) -> Cell) -> Vec<NetFace> {
    let face = |face: Face| NetFace {
        face: face.letter(),
        hidden: only.is_some_and(|only| only != face),
        cells: size.stickers().filter(|sticker| sticker.face() == face).map(cell).collect(),
    };
    Face::ALL.into_iter().map(face).collect()
}

impl Editor {
    /// `rgb` is the palette as it is to be drawn.
    pub fn view(&self, rgb: [u32; 6], ways: Ways) -> EditorView {
        let (size, hues) = (self.size(), self.legend().hues());
        let swatch = |index: usize, hue: &crate::notation::Hue, rgb, chosen| Swatch {
            index,
            name: capitalized(hue.name),
            color: css(rgb),
            letter: hue.letter,
            chosen,
            tally: format!("{}/{}", self.paint().count(Color(index as u8)), size.per_face()),
            surplus: self.paint().count(Color(index as u8)) > size.per_face(),
        };
        let in_hand = self.brush.map(|brush| hues[brush.index()]);
        let problems = self.problems().iter().take(MOST_LINES).enumerate();
        let line = |(index, problem): (usize, &Problem)| Line {
            index,
            kind: Some(problem.kind),
            text: problem.message.clone(),
        };
        let (repairs, other_repairs) = self.repair_lines();
        EditorView {
            width: size.width(),
            faces: net(size, self.guided(), &|sticker| self.cell(sticker, rgb)),
            cursor: size.number(self.cursor),
            palette: (0..6)
                .map(|at| swatch(at, hues[at], rgb[at], self.brush == Some(Color(at as u8))))
                .collect(),
            erasing: self.brush.is_none(),
            ways,
            can_fill: self.verdict().completed.is_some(),
            has_filled: !self.draft.filled.is_empty(),
            contradiction: self.verdict().contradiction.as_ref().map(|problem| line((0, problem))),
            guide: self.guide_step().map(|step| Guide {
                title: vec![
                    capitalized(face_name(ROUTE[step])),
                    " face".into(),
                    format!(" · {}/6", step + 1),
                ],
                holding: self.holding(ROUTE[step]),
                hint: (self.holding(ROUTE[step]).len() == 1).then_some(match step {
                    0 => "Paint all of it, as you see it.",
                    _ => "Paint the face that is now towards you.",
                }),
                first: step == 0,
            }),
            onward: match self.guide_step() {
                None => "Guided entry, face by face",
                Some(step) if step + 1 < ROUTE.len() => "Next face",
                Some(_) => "Done",
            },
            problems: problems.map(line).collect(),
            more_problems: self.problems().len().checked_sub(MOST_LINES),
            repairs,
            other_repairs,
            hues: HUES
                .iter()
                .enumerate()
                .map(|(at, hue)| swatch(at, hue, hue.rgb, in_hand == Some(hue)))
                .collect(),
        }
    }

    /// A twist, flip or swap fits many repairs equally well, and to lead with guesses would mislead.
    fn repair_lines(&self) -> (Vec<Line>, Vec<Line>) {
        let is_unlocated = |problem: &Problem| problem.breaks_a_law() && problem.stickers.len() > 6;
        let is_guesswork = self.problems().iter().any(is_unlocated);
        let (mut likely, mut others) = (Vec::new(), Vec::new());
        for (index, repair) in self.verdict().repairs.iter().enumerate() {
            let leads = likely.len() < MOST_LINES && (repair.is_of_whole_faces || !is_guesswork);
            let list = if leads { &mut likely } else { &mut others };
            list.push(Line { index, kind: None, text: repair.description.clone() });
        }
        (likely, others)
    }

    fn cell(&self, sticker: Sticker, rgb: [u32; 6]) -> Cell {
        let (size, color) = (self.size(), self.paint()[sticker]);
        let number = size.number(sticker);
        let mut problems = self.problems().iter().chain(&self.verdict().contradiction);
        let (state, remark) = if self.draft.filled.contains(&sticker) {
            (Some("forced"), ", filled in")
        } else if problems.any(|problem| problem.stickers.contains(&number)) {
            (Some("fault"), ", check this")
        } else {
            (None, "")
        };
        let letter = |color: Color| match self.legend().hues().get(color.index()) {
            Some(hue) => hue.letter.into(),
            None => self.legend().symbol(color).chars().take(1).collect(),
        };
        Cell {
            sticker: number,
            color: color.and_then(|color| rgb.get(color.index()).copied().map(css)),
            letter: color.map(letter).unwrap_or_default(),
            label: vec![
                capitalized(face_name(sticker.face())),
                format!(" {}: ", number % size.per_face() + 1),
                color.map_or("no colour".into(), |color| self.legend().name(color)),
                remark.into(),
            ],
            state,
            tabindex: if sticker == self.cursor { 0 } else { -1 },
        }
    }
}
