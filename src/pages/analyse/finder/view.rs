//! The finder's form and its list of solutions.

use super::results::{Results, Solution, Status};
use super::{Finder, Goal, Net, Setting, goal};
use crate::analyse::view::Picture;
use crate::texts;
use puzzle::Text;
use puzzle::cube::spell;
use serde::Serialize;
use ts_rs::TS;
use ui::editor::EditorView;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderView")]
pub struct View {
    case: NetView,
    is_solution: bool,
    goals: Vec<Offer>,
    /// There unless the goal is a name.
    goal: Option<NetView>,
    moves: String,
    metrics: Vec<Offer>,
    extras: Vec<Offer>,
    limits: Vec<Offer>,
    sorts: Vec<Offer>,
    mistake: Option<Text>,
    status: Text,
    is_searching: bool,
    rows: Vec<Row>,
    has_more: bool,
    chosen: Option<Chosen>,
}

#[derive(Serialize, TS)]
#[ts(rename = "FinderNet")]
struct NetView {
    text: String,
    editor: EditorView,
}

/// An option of a `<select>`.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderOffer")]
struct Offer {
    value: &'static str,
    label: Text,
    is_chosen: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderRow")]
struct Row {
    index: usize,
    moves: Text,
    /// In htm, qtm and stm.
    counts: [usize; 3],
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderChosen")]
struct Chosen {
    index: usize,
    moves: String,
    is_inverted: bool,
    is_mirrored: bool,
    /// What the moves are, unless they are the solution as it was found.
    variant: Option<Text>,
    note: Option<Text>,
}

impl Finder {
    pub fn view(&self) -> View {
        let net = |net: &Net| NetView { text: net.text.clone(), editor: net.view() };
        let goal = |goal: Goal| Offer {
            value: goal.id(),
            label: goal::title(goal.id()),
            is_chosen: goal == self.goal,
        };
        let results = self.results.as_ref();
        let failure = results.and_then(|results| match &results.status {
            Status::Failed(reason) => Some(reason.clone()),
            _ => None,
        });
        View {
            case: net(&self.case),
            is_solution: self.case.is_solution,
            goals: Goal::all().map(goal).collect(),
            goal: (!matches!(self.goal, Goal::Named(_))).then(|| net(&self.painted)),
            moves: self.moves.clone(),
            metrics: self.offers(Setting::Metric, texts::analyse_metric),
            extras: self.offers(Setting::Extra, texts::analyse_extra),
            limits: self.offers(Setting::Limit, texts::analyse_limit),
            sorts: self.offers(Setting::Sort, texts::analyse_sort),
            mistake: self.query().err().or(failure),
            status: results.map(status).unwrap_or_default(),
            is_searching: results.is_some_and(|results| results.call.is_open()),
            rows: results.map(|results| self.rows(results)).unwrap_or_default(),
            has_more: results.is_some_and(|results| results.solutions.len() > results.listed),
            chosen: results.and_then(|results| self.chosen(results)),
        }
    }

    fn offers(&self, setting: Setting, label: fn(&'static str) -> Text) -> Vec<Offer> {
        let chosen = self.settings.get(setting);
        let offer = |&value| Offer { value, label: label(value), is_chosen: value == chosen };
        setting.values().iter().map(offer).collect()
    }

    fn rows(&self, results: &Results) -> Vec<Row> {
        let row = |index: usize| {
            let Solution { moves, counts, .. } = &results.solutions[index];
            let moves =
                if moves.is_empty() { texts::analyse_at_goal() } else { spell(moves).into() };
            Row { index, moves, counts: [counts.htm, counts.qtm, counts.stm] }
        };
        results.sorted(self.settings.get(Setting::Sort)).into_iter().map(row).collect()
    }

    fn chosen(&self, results: &Results) -> Option<Chosen> {
        let (choice, (_, moves)) = (results.choice?, results.chosen(&self.case.paint())?);
        let note = |is_copied| {
            if is_copied { texts::analyse_copied() } else { texts::analyse_not_copied() }
        };
        Some(Chosen {
            index: choice.index,
            moves: spell(&moves),
            is_inverted: choice.is_inverted,
            is_mirrored: choice.is_mirrored,
            variant: match (choice.is_inverted, choice.is_mirrored) {
                (false, false) => None,
                (true, false) => Some(texts::analyse_variant("inverse")),
                (false, true) => Some(texts::analyse_variant("mirror")),
                (true, true) => Some(texts::analyse_variant("both")),
            },
            note: choice.is_copied.map(note),
        })
    }

    pub fn picture(&self) -> Picture {
        let chosen = self.results.as_ref().and_then(|results| results.chosen(&self.case.paint()));
        let (cube, moves) = chosen.unwrap_or((self.case.paint(), Vec::new()));
        Picture::new(&cube, &moves, self.case.legend())
    }
}

fn status(Results { status, solutions, query, .. }: &Results) -> Text {
    let count = solutions.len();
    match *status {
        Status::Searching(None) => texts::analyse_searching(),
        Status::Searching(Some(depth)) => texts::analyse_searching_at(depth, count),
        Status::Done { is_complete: true } => texts::analyse_found_all(count, query.extra),
        Status::Done { .. } if count >= query.limit => texts::analyse_found_limit(count),
        Status::Done { .. } => texts::analyse_found_one(),
        Status::Stopped => texts::analyse_stopped(count),
        Status::Failed(_) => Text::default(),
    }
}
