//! The panel in which the proven lower bound rises to meet the best solution.

use super::amounts;
use super::findings::{ALL_FACES, Finding};
use super::progress::{Progress, ProgressView};
use super::setup::{Choice, Setup, SetupView};
use crate::texts;
use puzzle::Text;
use puzzle::cube::Face;
use serde::Serialize;
use ts_rs::TS;

/// All that the panel tells of: one cube, in one set of faces.
pub struct Panel<'a> {
    /// No moves have been followed since.
    pub is_in_hand: bool,
    pub faces: &'a str,
    pub finding: Option<&'a Finding>,
    /// There is some while the search runs.
    pub progress: Option<&'a Progress>,
    pub setback: Option<&'a Setback>,
    pub setup: &'a Setup,
}

#[derive(Clone, Debug)]
pub struct Setback {
    pub message: String,
    /// Otherwise the search is working round it.
    pub is_failure: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PanelView {
    lower_bound: String,
    best: String,
    best_label: Text,
    /// The one line that a screen reader announces.
    status: Text,
    progress: Option<ProgressView>,
    action: Option<Text>,
    setback: Option<String>,
    running: bool,
    shows_cost: bool,
    setup: SetupView,
    faces: Vec<Choice>,
}

impl Panel<'_> {
    pub fn view(&self) -> PanelView {
        let Self { faces, finding, setback, .. } = *self;
        let cube =
            if self.is_in_hand { texts::proof_this_cube() } else { texts::proof_first_cube() };
        let proven = finding.and_then(Finding::proven);
        let progress = self.progress.map(Progress::view);
        let is_stopped = finding.is_some_and(|finding| finding.checkpoint.is_some())
            && setback.is_none_or(|setback| !setback.is_failure);
        let status = match (proven.map(amounts::moves), &progress) {
            (Some(moves), _) if faces == ALL_FACES => texts::proven(cube, moves),
            (Some(moves), _) => texts::proven_in_faces(faces, cube, moves),
            (None, Some(progress)) => texts::proof_ongoing(progress.activity.clone()),
            (None, None) if is_stopped => texts::proof_stopped(),
            (None, None) if faces.is_empty() => texts::proof_no_faces(),
            (None, None) => texts::proof_idle(),
        };
        let action = match (&progress, is_stopped) {
            (Some(_), _) => texts::proof_stop(),
            (None, true) => texts::proof_resume(),
            (None, false) => texts::proof_start(),
        };
        let face = |letter| Choice::new(letter, letter, faces.contains(letter));
        let or_unknown = |length: Option<usize>| length.map_or("?".into(), |n| n.to_string());
        let at_least = finding.map(|finding| finding.at_least).filter(|&length| length > 0);
        PanelView {
            lower_bound: or_unknown(at_least.or(proven)),
            best: or_unknown(finding.and_then(|finding| finding.best.as_ref()).map(Vec::len)),
            best_label: if proven.is_some() {
                texts::proof_shortest()
            } else {
                texts::proof_best()
            },
            status,
            action: (proven.is_none() && !faces.is_empty()).then_some(action),
            setback: setback.map(|setback| setback.message.clone()),
            running: progress.is_some(),
            shows_cost: progress.is_none() && proven.is_none(),
            progress,
            setup: self.setup.view(),
            faces: Face::ALL.map(Face::letter).map(face).into(),
        }
    }
}
