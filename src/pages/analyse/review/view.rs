//! The solve's text, the verdict, and the table of stages.

use super::Review;
use crate::algorithms::CaseLink;
use crate::analyse::calls::{Reviewed, Stage};
use crate::analyse::reading::{moves_in, written};
use crate::analyse::view::Picture;
use crate::hold::Hold;
use crate::texts;
use cases::Set;
use puzzle::Text;
use puzzle::alg::{MoveCounts, count};
use puzzle::cube::{Paint, Size, Turn};
use puzzle::notation::Legend;
use serde::Serialize;
use solve::step::Metric;
use ts_rs::TS;
use ui::player::Token;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewView")]
pub struct View {
    scramble: String,
    solve: String,
    note: Text,
    mistake: Option<Text>,
    can_put_back: bool,
    /// There once the solve has a move.
    report: Option<Report>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewReport")]
struct Report {
    verdict: Text,
    is_solved: Option<bool>,
    tokens: Vec<Token>,
    stages: Vec<Row>,
    total: MoveCounts,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewRow")]
struct Row {
    title: Text,
    /// How many moves come before it.
    start: usize,
    counts: MoveCounts,
    case: Option<CaseLink>,
    shorter: Option<Shorter>,
    is_current: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewShorter")]
struct Shorter {
    stage: usize,
    saving: Text,
    moves: String,
    is_on_show: bool,
}

impl Review {
    pub fn view(&self, hold: Hold) -> View {
        let reviewed = self.reviewed.as_ref();
        let report = || Report {
            verdict: match reviewed {
                Some(reviewed) => self.verdict(reviewed),
                None if self.call.is_open() => texts::analyse_reviewing(),
                None if self.reconstruction.scramble.is_empty() => texts::analyse_needs_scramble(),
                None => Text::default(),
            },
            is_solved: reviewed.map(|reviewed| reviewed.solved),
            tokens: self.reconstruction.tokens(self.marked()),
            stages: reviewed.map(|reviewed| self.rows(&reviewed.stages)).unwrap_or_default(),
            total: count(&written(self.moves())),
        };
        View {
            scramble: self.scramble.clone(),
            solve: self.solve.clone(),
            note: self.reconstruction.note.clone().then(hold.instruction()),
            mistake: self.mistake.clone(),
            can_put_back: self.replaced.is_some(),
            report: (!self.moves().is_empty()).then(report),
        }
    }

    fn marked(&self) -> Option<usize> {
        self.current.filter(|_| self.detour.is_none())
    }

    fn rows(&self, stages: &[Stage]) -> Vec<Row> {
        let mut end = 0;
        let row = |(index, stage): (usize, &Stage)| {
            let (moves, start) = (moves_in(&stage.moves), end);
            end += moves.len();
            let counts = count(&written(&moves));
            let shorter = |moves: &String| Shorter {
                stage: index,
                saving: texts::analyse_saving(Metric::Stm.length(&moves_in(moves)), counts.stm),
                moves: moves.clone(),
                is_on_show: self.detour == Some(index),
            };
            Row {
                title: title(stage),
                start,
                case: case_link(stage),
                shorter: stage.shorter.as_ref().map(shorter),
                counts,
                is_current: self.marked().is_some_and(|marked| (start..end).contains(&marked)),
            }
        };
        let is_listed = |(index, stage): &(usize, &Stage)| *index > 0 || !stage.moves.is_empty();
        stages.iter().enumerate().filter(is_listed).map(row).collect()
    }

    fn verdict(&self, Reviewed { solved, method, stages }: &Reviewed) -> Text {
        let end =
            Paint::usual(Size::Three).after(&self.reconstruction.scramble).after(self.moves());
        let finishes =
            |&turn: &Turn| end.after(&[turn]).cube().is_some_and(|cube| cube.is_solved());
        let reached = stages.iter().skip(1).rfind(|stage| stage.name != "rest");
        let outcome = match (Turn::all().find(finishes), reached) {
            _ if *solved => texts::analyse_solved(),
            (Some(turn), _) => texts::analyse_one_turn_short(turn.to_string()),
            (None, Some(stage)) => texts::analyse_unsolved_after(title(stage)),
            (None, None) => texts::analyse_unsolved(),
        };
        outcome.then(texts::analyse_method(method.as_deref().unwrap_or_default()))
    }

    pub fn picture(&self, legend: &Legend) -> Picture {
        let cube = Paint::usual(Size::Three).after(&self.reconstruction.scramble);
        match self.detour.and_then(|stage| self.shorter(stage)) {
            Some([before, shorter]) => Picture::new(&cube.after(&before), &shorter, legend),
            None => Picture::new(&cube, self.moves(), legend),
        }
    }
}

fn title(Stage { name, .. }: &Stage) -> Text {
    ::review::title(name).unwrap_or_else(|| name.as_str().into())
}

/// To the case on the Algorithms page.
fn case_link(Stage { name, case, .. }: &Stage) -> Option<CaseLink> {
    let set = Set::named(name).unwrap_or(if name == "ocll" { Set::Oll } else { Set::F2l });
    CaseLink::new(set, case.as_deref()?)
}
