//! What the editor and the net show.

use super::Editor;
use super::guide::ROUTE;
use crate::history::Ways;
use crate::texts;
use puzzle::Text;
use puzzle::cube::{Color, Face};
use puzzle::diagnosis::{Kind, Problem, face_name};
use puzzle::notation::HUES;
use serde::Serialize;
use ts_rs::TS;

/// A text that is worded in pieces, which the keys of a widget's `labels` translate one by one.
#[derive(Debug, Default, Serialize, TS)]
#[ts(type = "Array<string>")]
pub struct Phrases {
    phrases: Text,
}

impl From<Text> for Phrases {
    fn from(phrases: Text) -> Self {
        Self { phrases }
    }
}

#[derive(Debug, Default, Serialize, TS)]
struct Cell {
    sticker: usize,
    color: Option<String>,
    letter: Text,
    label: Phrases,
    state: Option<Mark>,
    tabindex: i8,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "StickerMark")]
enum Mark {
    Forced,
    Fault,
}

#[derive(Debug, Serialize, TS)]
struct NetFace {
    face: char,
    name: Text,
    /// It is the one to show, where only one is.
    current: bool,
    cells: Vec<Cell>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    width: usize,
    /// A cube that is too big to paint has none.
    faces: Vec<NetFace>,
    /// Its whole net would be too fine even for a mouse, so one face is shown at a time.
    close_up: bool,
    /// Of the face that is shown, where only one is.
    face_title: Phrases,
    cursor: usize,
    in_order: bool,
    palette: Vec<Swatch>,
    erasing: bool,
    ways: Ways,
    can_fill: bool,
    has_filled: bool,
    contradiction: Option<Line>,
    guide: Option<Guide>,
    /// The button that starts guided entry and moves it on.
    onward: Text,
    problems: Vec<Line>,
    more_problems: Option<usize>,
    repairs: Vec<Line>,
    /// Nothing but the real cube tells which of those is right.
    several_fit: bool,
    /// Those that are less likely, or no better than guesses.
    other_repairs: Vec<Line>,
    hues: Vec<Swatch>,
}

#[derive(Debug, Serialize, TS)]
struct Swatch {
    index: usize,
    name: Text,
    color: String,
    letter: Text,
    chosen: bool,
    tally: String,
    surplus: bool,
}

#[derive(Debug, Serialize, TS)]
struct Guide {
    title: Phrases,
    holding: Phrases,
    /// Until the centres are known, and can say which face is meant.
    hint: Option<Text>,
    first: bool,
}

#[derive(Debug, Serialize, TS)]
struct Line {
    index: usize,
    kind: Option<Kind>,
    text: Text,
}

/// A turned face breaks eight pieces, and nobody reads eight complaints.
const MOST_LINES: usize = 3;

const WIDEST_WHOLE_NET: usize = 5;

pub fn css(rgb: u32) -> String {
    format!("#{rgb:06x}")
}

fn face_title(face: Face) -> Text {
    texts::guide_face(face_name(face)).capitalized()
}

impl Editor {
    /// `rgb` is the palette as it is to be drawn.
    pub fn view(&self, rgb: [u32; 6], ways: Ways) -> EditorView {
        let (width, hues) = (self.puzzle().width(), self.legend().hues());
        let counts = Color::PALETTE.map(|color| self.paint().count(color));
        let count = |index| counts.get(index).copied().unwrap_or(0);
        let swatch = |index: usize, hue: &puzzle::notation::Hue, rgb, chosen| Swatch {
            index,
            name: hue.text().capitalized(),
            color: css(rgb),
            letter: hue.initial(),
            chosen,
            tally: format!("{}/{}", count(index), width * width),
            surplus: count(index) > width * width,
        };
        let in_hand = self.brush.map(|brush| hues[brush.index()]);
        let problems = self.problems().iter().take(MOST_LINES).enumerate();
        let line = |(index, problem): (usize, &Problem)| Line {
            index,
            kind: Some(problem.kind),
            text: problem.message.clone(),
        };
        let (repairs, other_repairs) = self.repair_lines();
        let is_one_of_several = |line: &Line| self.verdict().repairs[line.index].one_of.is_some();
        let faces = Face::ALL.into_iter().filter(|_| self.draft.is_paintable());
        EditorView {
            width,
            faces: faces.map(|face| self.face(face, rgb)).collect(),
            close_up: width > WIDEST_WHOLE_NET,
            face_title: face_title(self.current_face()).into(),
            cursor: self.cursor,
            in_order: self.is_in_order(),
            palette: (0..6)
                .map(|at| swatch(at, hues[at], rgb[at], self.brush == Some(Color(at as u8))))
                .collect(),
            erasing: self.brush.is_none(),
            ways,
            can_fill: self.verdict().completed.is_some(),
            has_filled: !self.draft.filled.is_empty(),
            contradiction: self.verdict().contradiction.as_ref().map(|problem| line((0, problem))),
            guide: self.guide_step().map(|step| self.guide(step)),
            onward: match self.guide_step() {
                None => texts::guide_start(),
                Some(step) if step + 1 < ROUTE.len() => texts::guide_next(),
                Some(_) => texts::guide_done(),
            },
            problems: problems.map(line).collect(),
            more_problems: self.problems().len().checked_sub(MOST_LINES),
            several_fit: repairs.iter().any(is_one_of_several),
            repairs,
            other_repairs,
            hues: HUES
                .iter()
                .enumerate()
                .map(|(at, hue)| swatch(at, hue, hue.rgb, in_hand == Some(hue)))
                .collect(),
        }
    }

    fn guide(&self, step: usize) -> Guide {
        let (holding, hint) = self.holding(ROUTE[step]);
        let title = texts::guide_title(face_title(ROUTE[step]), step + 1);
        Guide { title: title.into(), holding: holding.into(), hint, first: step == 0 }
    }

    /// A twist, flip or swap fits many repairs equally well, and to lead with guesses would mislead.
    fn repair_lines(&self) -> (Vec<Line>, Vec<Line>) {
        let is_unlocated = |problem: &Problem| problem.breaks_a_law() && problem.stickers.len() > 6;
        let is_guesswork = self.problems().iter().any(is_unlocated);
        // A big cube's repairs come in sets that fit equally well.
        let most = if self.puzzle().is_big() { usize::MAX } else { MOST_LINES };
        let (mut likely, mut others) = (Vec::new(), Vec::new());
        for (index, repair) in self.verdict().repairs.iter().enumerate() {
            let leads = likely.len() < most && (repair.is_of_whole_faces || !is_guesswork);
            let list = if leads { &mut likely } else { &mut others };
            list.push(Line { index, kind: None, text: repair.description.clone() });
        }
        (likely, others)
    }

    fn current_face(&self) -> Face {
        self.guided().unwrap_or(self.puzzle().face(self.cursor))
    }

    fn face(&self, face: Face, rgb: [u32; 6]) -> NetFace {
        let puzzle = self.puzzle();
        let stickers = puzzle.stickers().filter(|&sticker| puzzle.face(sticker) == face);
        let current = face == self.current_face();
        // Wording hundreds of stickers that only the map shows would slow playback.
        let is_worded = current || puzzle.width() <= WIDEST_WHOLE_NET;
        let cell = |sticker| {
            let plain = self.cell(sticker, rgb);
            if is_worded { self.worded(plain) } else { plain }
        };
        NetFace {
            face: face.letter(),
            name: face_name(face).capitalized(),
            current,
            cells: stickers.map(cell).collect(),
        }
    }

    fn cell(&self, sticker: usize, rgb: [u32; 6]) -> Cell {
        let mut problems = self.problems().iter().chain(&self.verdict().contradiction);
        let state = if self.draft.filled.contains(&sticker) {
            Some(Mark::Forced)
        } else {
            problems.any(|problem| problem.stickers.contains(&sticker)).then_some(Mark::Fault)
        };
        Cell {
            sticker,
            color: self.paint()[sticker].and_then(|color| rgb.get(color.index()).copied().map(css)),
            state,
            tabindex: if sticker == self.cursor { 0 } else { -1 },
            ..Cell::default()
        }
    }

    fn worded(&self, cell: Cell) -> Cell {
        let (puzzle, color) = (self.puzzle(), self.paint()[cell.sticker]);
        let face = face_name(puzzle.face(cell.sticker)).capitalized();
        let name = color.map_or_else(texts::no_color, |color| self.legend().name(color));
        let (row, column) = puzzle.row_and_column(cell.sticker);
        let label = if puzzle.is_big() {
            texts::big_sticker_label(face, row + 1, column + 1, name)
        } else {
            texts::sticker_label(face, row * puzzle.width() + column + 1, name)
        };
        let label = match cell.state {
            Some(Mark::Forced) => texts::sticker_filled(label),
            Some(Mark::Fault) => texts::sticker_suspect(label),
            None => label,
        };
        let letter = |color: Color| match self.legend().hues().get(color.index()) {
            Some(hue) => hue.initial(),
            None => self.legend().symbol(color).chars().next().map(Text::from).unwrap_or_default(),
        };
        Cell { letter: color.map(letter).unwrap_or_default(), label: label.into(), ..cell }
    }
}
