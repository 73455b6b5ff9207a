//! The methods side by side, and the moves by stage.

use super::lesson::ListedTask;
use super::speed::stm;
use crate::page::solutions::Method;
use crate::page::speedcubing::SPEED_METHODS;
use crate::page::{Page, solution};
use crate::proof::{ALL_FACES, amounts};
use crate::texts;
use puzzle::Text;
use puzzle::geometry::WrittenMove;
use serde::Serialize;
use std::ops::Range;
use ts_rs::TS;

/// As many as can be printed. A longer solution is listed a page at a time.
pub const MOST_LISTED: usize = 400;
const PAGE: usize = 120;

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
    page: Option<ListedPage>,
}

#[derive(Serialize, TS)]
struct ListedPage {
    title: Text,
    /// Where to seek to, for the pages on either side.
    earlier: Option<usize>,
    later: Option<usize>,
}

impl ListedPage {
    fn of(listed: &Range<usize>, length: usize) -> Option<Self> {
        (listed.len() < length).then(|| Self {
            title: texts::moves_listed(listed.start + 1, listed.end),
            earlier: listed.start.checked_sub(PAGE).map(|first| first + 1),
            later: (listed.end < length).then_some(listed.end + 1),
        })
    }
}

/// The moves to list, which have the `current` one among them.
fn listed_moves(length: usize, current: usize) -> Range<usize> {
    let first = current.min(length.saturating_sub(1)) / PAGE * PAGE;
    if length <= MOST_LISTED { 0..length } else { first..length.min(first + PAGE) }
}

#[derive(Serialize, TS)]
#[ts(rename = "StageView")]
struct Stage {
    title: Option<Text>,
    /// Of a speedcuber's stage.
    length: Option<Text>,
    aim: Text,
    /// A lesson's moves are in its tasks instead.
    moves: Vec<Chip>,
    tasks: Vec<ListedTask>,
}

#[derive(Serialize, TS)]
pub struct Chip {
    text: String,
    seek: usize,
    current: bool,
    tabindex: i8,
}

fn length(method: Method, moves: &[WrittenMove]) -> usize {
    if SPEED_METHODS.contains(&method) { stm(moves) } else { moves.len() }
}

impl Page {
    /// Only methods that differ on this cube.
    pub(super) fn cards(&self) -> Vec<MethodCard> {
        let methods = [Method::Short, Method::Beginner, Method::Optimal, Method::Staged];
        let distinct = methods.into_iter().filter(|&method| self.work.method_for(method) == method);
        let cards: Vec<_> = distinct.map(|method| self.card(method)).collect();
        if cards.len() > 1 { cards } else { Vec::new() }
    }

    /// None where they would all fall back on another.
    pub(super) fn speed_cards(&self) -> Vec<MethodCard> {
        let usable = SPEED_METHODS.into_iter().filter(|&it| self.work.method_for(it) == it);
        usable.map(|method| self.card(method)).collect()
    }

    fn card(&self, method: Method) -> MethodCard {
        let width = self.work.puzzle().width();
        let (title, pitch, usually) = match method {
            Method::Cfop | Method::Roux | Method::Zz => (
                texts::method_speed(method.name()),
                texts::method_speed_pitch(method.name()),
                texts::method_speed_length(method.name()),
            ),
            Method::Beginner => (
                texts::teach_me(),
                texts::method_beginner_pitch(),
                texts::method_beginner_length(width),
            ),
            Method::Short if width == 2 => (
                texts::method_optimal(),
                texts::method_short_pitch(),
                texts::method_pocket_length(),
            ),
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
        let chosen = method == self.work.method_in_use();
        let listed = self.work.solution_by(method).map(|it| length(method, it.moves()));
        let finding = self.work.task(method).and_then(|task| self.findings.of(&task));
        let best = finding.and_then(|finding| finding.best.as_ref()).map(Vec::len);
        let known = match method {
            // Another method would go on from the cube in hand, which has not been solved yet.
            _ if self.work.followed > 0 && !chosen => None,
            Method::Staged | Method::Beginner | Method::Cfop | Method::Roux | Method::Zz => {
                listed.map(amounts::moves)
            }
            Method::Short => if chosen { listed } else { best }.map(amounts::moves),
            Method::Optimal => match finding.and_then(|finding| finding.proven()) {
                Some(proven) => Some(amounts::moves(proven)),
                None => best.map(texts::or_fewer),
            },
        };
        MethodCard { method, title, pitch, length: known.unwrap_or(usually), chosen }
    }

    pub(super) fn solution_view(&self) -> Option<SolutionView> {
        let (work, solution) = (&self.work, self.work.solution()?);
        let current = self.playing.or(work.shown.checked_sub(1));
        let listed = listed_moves(solution.moves().len(), current.unwrap_or(0));
        let stage = |(first, stage): (usize, &solution::Stage)| {
            let briefing = self.briefing_of(stage);
            let (title, aim) = briefing.map(|briefing| (briefing.title, briefing.aim)).unzip();
            let chip = |index: usize| Chip {
                text: solution.moves()[index].to_string(),
                seek: index + 1,
                current: current == Some(index),
                // One tab stop a stage: the player's buttons reach the moves between.
                tabindex: if index == first.max(listed.start) { 0 } else { -1 },
            };
            let mut tasks = self.listed_tasks(&stage.id, &chip);
            tasks.extend(self.listed_steps(&stage.id, &chip));
            let own = first.max(listed.start)..listed.end.min(first + stage.moves.len());
            let plain = own.filter(|_| tasks.is_empty());
            let is_speed = work.speed_method().is_some();
            Stage {
                title,
                length: Some(stm(&stage.moves)).filter(|&n| is_speed && n > 0).map(amounts::moves),
                // A speedcuber knows what a stage is for.
                aim: aim.filter(|_| !is_speed).unwrap_or_default(),
                moves: plain.map(chip).collect(),
                tasks,
            }
        };
        let method = work.method_in_use();
        let moves = amounts::moves(length(method, solution.moves()));
        let title = match (solution.moves().len(), work.faces_of(method)) {
            (0, _) if work.solutions.as_ref()?.advice.is_empty() => texts::already_there(),
            (0, _) => texts::no_turns_needed(),
            _ if !self.keeps_to_faces() => texts::with_other_faces(moves),
            _ if !self.is_shortest(method) => moves,
            (_, ALL_FACES) => texts::proven_shortest(moves),
            (_, faces) => texts::proven_shortest_in(moves, faces),
        };
        let is_listed =
            |(first, stage): &(usize, &solution::Stage)| match teach::Stage::named(&stage.id) {
                _ if !stage.moves.is_empty() => {
                    *first < listed.end && listed.start < first + stage.moves.len()
                }
                // Only a skip is news to a speedcuber.
                _ if *first == 0 && work.speed_method().is_some() => false,
                Some(teach::Stage::Hold) => false,
                named => {
                    !solution.moves().is_empty()
                        && named.is_none_or(|at| at.applies_to(work.start.skeleton().size()))
                }
            };
        let stages = solution.stages().filter(is_listed);
        let page = ListedPage::of(&listed, solution.moves().len());
        Some(SolutionView { title, stages: stages.map(stage).collect(), page })
    }
}
