//! The methods side by side, and the moves by stage.

use crate::page::solutions::Method;
use crate::page::{Page, words};
use crate::proof::{ALL_FACES, amounts};
use puzzle::cube::Turn;
use serde::Serialize;

#[derive(Serialize)]
pub struct MethodCard {
    method: Method,
    title: &'static str,
    pitch: &'static str,
    length: String,
    chosen: bool,
}

#[derive(Serialize)]
pub struct SolutionView {
    title: String,
    stages: Vec<Stage>,
}

#[derive(Serialize)]
struct Stage {
    title: Option<&'static str>,
    aim: &'static str,
    moves: Vec<Chip>,
}

#[derive(Serialize)]
struct Chip {
    text: String,
    seek: usize,
    current: bool,
    tabindex: i8,
}

impl Page {
    pub(super) fn card(&self, method: Method) -> MethodCard {
        let (title, pitch, usually) = match method {
            Method::Staged => ("In stages", "Learn how it’s done", "~110 moves"),
            Method::Short => ("Short", "Just fix my cube", "≤ 20 moves"),
            Method::Optimal if self.work.faces != ALL_FACES => {
                ("Shortest", "In the faces you chose", "? moves")
            }
            Method::Optimal => ("Shortest", "Proven, takes longer", "~18 moves"),
        };
        let chosen = method == self.work.method;
        let listed = self.work.solution_by(method).map(|solution| solution.turns.len());
        let finding = self.work.task(method).and_then(|task| self.findings.of(&task));
        let best = finding.and_then(|finding| finding.best.as_ref()).map(Vec::len);
        let length = match method {
            // Another method would go on from the cube in hand, which has not been solved yet.
            _ if self.work.followed > 0 && !chosen => None,
            Method::Staged => listed.map(amounts::moves),
            Method::Short => if chosen { listed } else { best }.map(amounts::moves),
            Method::Optimal => match finding.and_then(|finding| finding.proven()) {
                Some(proven) => Some(amounts::moves(proven)),
                None => best.map(|best| format!("{best} or fewer")),
            },
        };
        MethodCard { method, title, pitch, length: length.unwrap_or(usually.into()), chosen }
    }

    pub(super) fn solution_view(&self) -> Option<SolutionView> {
        let (work, solution) = (&self.work, self.work.solution()?);
        let current = self.playing.or(work.shown.checked_sub(1));
        let stage = |(at, (first, turns)): (usize, (usize, &[Turn]))| {
            let words = (solution.stages.len() > 1).then(|| words::stage(at, work.goal.is_some()));
            let chip = |(index, turn): (usize, &Turn)| Chip {
                text: turn.to_string(),
                seek: index + 1,
                current: current == Some(index),
                // One tab stop a stage: the player's buttons reach the moves between.
                tabindex: if index == first { 0 } else { -1 },
            };
            Stage {
                title: words.map(|words| words.0),
                aim: words.map_or("", |words| words.1),
                moves: (first..).zip(turns).map(chip).collect(),
            }
        };
        let (method, moves) = (work.method_in_use(), amounts::moves(solution.turns.len()));
        let title = match (solution.turns.len(), work.task(method)?.faces.as_str()) {
            (0, _) if work.solutions.as_ref()?.advice.is_empty() => {
                "Nothing to do: the cube is already there".into()
            }
            (0, _) => "No turns are needed".into(),
            _ if !work.task(method)?.is_solved_by(&solution.turns) => {
                format!("{moves}, with faces that you left out")
            }
            _ if !self.is_shortest(method) => moves,
            (_, ALL_FACES) => format!("{moves}, proven shortest"),
            (_, faces) => format!("{moves}, proven shortest in {faces}"),
        };
        let stages = solution.parts().enumerate().filter(|_| !solution.turns.is_empty());
        Some(SolutionView { title, stages: stages.map(stage).collect() })
    }
}
