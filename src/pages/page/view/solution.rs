//! The methods side by side, and the moves by stage.

use crate::page::solutions::Method;
use crate::page::{Page, solution, words};
use crate::proof::{ALL_FACES, amounts};
use crate::texts;
use puzzle::Text;
use puzzle::cube::Move;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct MethodCard {
    method: Method,
    title: Text,
    pitch: Text,
    length: Text,
    chosen: bool,
}

#[derive(Serialize, TS)]
pub struct SolutionView {
    title: Text,
    stages: Vec<Stage>,
}

#[derive(Serialize, TS)]
#[ts(rename = "StageView")]
struct Stage {
    title: Option<Text>,
    aim: Text,
    moves: Vec<Chip>,
}

#[derive(Serialize, TS)]
struct Chip {
    text: String,
    seek: usize,
    current: bool,
    tabindex: i8,
}

impl Page {
    pub(super) fn card(&self, method: Method) -> MethodCard {
        let (title, pitch, usually) = match method {
            Method::Staged => (
                texts::method_staged(),
                texts::method_staged_pitch(),
                texts::method_staged_length(),
            ),
            Method::Short => {
                (texts::method_short(), texts::method_short_pitch(), texts::method_short_length())
            }
            Method::Optimal if self.work.faces != ALL_FACES => (
                texts::method_optimal(),
                texts::method_in_faces_pitch(),
                texts::method_in_faces_length(),
            ),
            Method::Optimal => (
                texts::method_optimal(),
                texts::method_optimal_pitch(),
                texts::method_optimal_length(),
            ),
        };
        let chosen = method == self.work.method;
        let listed = self.work.solution_by(method).map(|solution| solution.moves().len());
        let finding = self.work.task(method).and_then(|task| self.findings.of(&task));
        let best = finding.and_then(|finding| finding.best.as_ref()).map(Vec::len);
        let length = match method {
            // Another method would go on from the cube in hand, which has not been solved yet.
            _ if self.work.followed > 0 && !chosen => None,
            Method::Staged => listed.map(amounts::moves),
            Method::Short => if chosen { listed } else { best }.map(amounts::moves),
            Method::Optimal => match finding.and_then(|finding| finding.proven()) {
                Some(proven) => Some(amounts::moves(proven)),
                None => best.map(texts::or_fewer),
            },
        };
        MethodCard { method, title, pitch, length: length.unwrap_or(usually), chosen }
    }

    pub(super) fn solution_view(&self) -> Option<SolutionView> {
        let (work, solution) = (&self.work, self.work.solution()?);
        let current = self.playing.or(work.shown.checked_sub(1));
        let stage = |(first, stage): (usize, &solution::Stage)| {
            let briefing = words::briefing(&stage.id, work.goal.is_some());
            let (title, aim) = briefing.map(|briefing| (briefing.title, briefing.aim)).unzip();
            let chip = |(index, turn): (usize, &Move)| Chip {
                text: turn.to_string(),
                seek: index + 1,
                current: current == Some(index),
                // One tab stop a stage: the player's buttons reach the moves between.
                tabindex: if index == first { 0 } else { -1 },
            };
            Stage {
                title,
                aim: aim.unwrap_or_default(),
                moves: (first..).zip(&stage.moves).map(chip).collect(),
            }
        };
        let (method, moves) = (work.method_in_use(), amounts::moves(solution.moves().len()));
        let title = match (solution.moves().len(), work.task(method)?.faces.as_str()) {
            (0, _) if work.solutions.as_ref()?.advice.is_empty() => texts::already_there(),
            (0, _) => texts::no_turns_needed(),
            _ if !self.keeps_to_faces() => texts::with_other_faces(moves),
            _ if !self.is_shortest(method) => moves,
            (_, ALL_FACES) => texts::proven_shortest(moves),
            (_, faces) => texts::proven_shortest_in(moves, faces),
        };
        let stages = solution.stages().filter(|_| !solution.moves().is_empty());
        Some(SolutionView { title, stages: stages.map(stage).collect() })
    }
}
