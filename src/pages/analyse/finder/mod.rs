//! The algorithm finder: a case, a goal and moves, and the solutions of just that question.

mod goal;
mod link;
mod net;
mod results;
mod settings;
mod view;

pub use goal::title as goal_title;
pub use view::View;

use super::calls::{Calls, Effect, News, Query, Ticket};
use super::reading::check_length;
use crate::texts;
use goal::Goal;
use net::Net;
use puzzle::Text;
use puzzle::cube::{Layers, spell};
use puzzle::notation::{Legend, read_moves};
use results::{Choice, PAGE, Results};
use serde::Deserialize;
use settings::{Setting, Settings};
use ts_rs::TS;
use ui::editor::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderSide")]
pub enum Side {
    Case,
    Goal,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FinderMessage")]
pub enum Message {
    Text(Side, String),
    /// Whether the case's text is an algorithm that solves it.
    IsSolution(bool),
    Edit(Side, Edit),
    Goal(String),
    Moves(String),
    Set(Setting, String),
    Find,
    Stop,
    More,
    Choose(usize),
    Invert,
    Mirror,
    Copy,
    Copied(bool),
}

pub struct Finder {
    case: Net,
    goal: Goal,
    /// It follows a preset, until it is painted on.
    painted: Net,
    moves: String,
    settings: Settings,
    results: Option<Results>,
}

impl Finder {
    /// Other ways to do the Sune.
    pub fn example() -> Self {
        let mut case = Net::new();
        case.enter("R U R' U R U2 R'".into(), true);
        let (goal, painted, moves) = (Goal::Named("oll"), Net::new(), "R U F".into());
        Self { case, goal, painted, moves, settings: Settings::USUAL, results: None }
    }

    pub fn update(&mut self, message: Message, calls: &mut Calls) {
        match message {
            Message::Text(side, text) => self.change(side, |net| net.enter(text, net.is_solution)),
            Message::IsSolution(is_solution) if self.case.text.is_empty() => {
                self.case.is_solution = is_solution;
            }
            Message::IsSolution(is_solution) => {
                self.case.enter(self.case.text.clone(), is_solution)
            }
            Message::Edit(side, edit) => self.change(side, |net| net.edit(edit)),
            Message::Goal(id) => {
                self.goal = Goal::with_id(&id).unwrap_or(self.goal);
                if matches!(self.goal, Goal::Preset(_)) {
                    self.painted.remember();
                }
            }
            Message::Moves(text) => self.moves = text,
            Message::Set(setting, value) => drop(self.settings.set(setting, &value)),
            Message::Find => {
                self.results.iter_mut().for_each(|results| results.stop(calls));
                self.results = self.query().ok().map(|query| Results::ask(query, calls));
            }
            message => self.browse(message, calls),
        }
        self.settle(calls);
    }

    fn browse(&mut self, message: Message, calls: &mut Calls) {
        let Some(results) = &mut self.results else { return };
        let effect = match (message, &mut results.choice) {
            (Message::Stop, _) => return results.stop(calls),
            (Message::More, _) => return results.listed += PAGE,
            (Message::Copied(is_copied), Some(choice)) => {
                return choice.is_copied = Some(is_copied);
            }
            (Message::Choose(index), choice) if index < results.solutions.len() => {
                *choice =
                    Some(Choice { index, is_inverted: false, is_mirrored: false, is_copied: None });
                Effect::Play
            }
            (Message::Invert, Some(choice)) => {
                (choice.is_inverted, choice.is_copied) = (!choice.is_inverted, None);
                Effect::Play
            }
            (Message::Mirror, Some(choice)) => {
                (choice.is_mirrored, choice.is_copied) = (!choice.is_mirrored, None);
                Effect::Play
            }
            (Message::Copy, _) => match results.chosen(&self.case.paint()) {
                Some((_, moves)) => Effect::Copy { text: spell(&moves) },
                None => return,
            },
            _ => return,
        };
        calls.effects.push(effect);
    }

    pub fn press(&mut self, side: Side, key: &str, calls: &mut Calls) -> bool {
        let is_meant = self.change(side, |net| net.press(key));
        self.settle(calls);
        is_meant
    }

    pub fn recolor(&mut self, legend: &Legend, calls: &mut Calls) {
        self.case.recolor(legend);
        self.painted.recolor(legend);
        self.settle(calls);
    }

    pub fn hear(&mut self, ticket: Ticket, news: News) {
        if let Some(results) = self.results.as_mut().filter(|it| it.call.awaits(ticket)) {
            results.hear(news);
        }
    }

    fn change<T>(&mut self, side: Side, change: impl FnOnce(&mut Net) -> T) -> T {
        let before = (self.painted.letters(), self.painted.text.clone());
        let outcome = change(if side == Side::Case { &mut self.case } else { &mut self.painted });
        if (self.painted.letters(), self.painted.text.clone()) != before {
            self.goal = Goal::Painted;
        }
        outcome
    }

    /// A preset follows the case, and solutions last only as long as their question.
    fn settle(&mut self, calls: &mut Calls) {
        self.goal
            .stickers_for(&self.case.paint())
            .into_iter()
            .for_each(|it| self.painted.replace(it));
        let query = self.query().ok();
        if let Some(mut outdated) = self.results.take_if(|it| Some(&it.query) != query.as_ref()) {
            outdated.stop(calls);
        }
    }

    fn query(&self) -> Result<Query, Text> {
        let stickers = |net: &Net| net.mistake.clone().map_or(Ok(net.letters()), Err);
        Ok(Query {
            cube: stickers(&self.case).map_err(texts::analyse_in_case)?,
            goal: match self.goal {
                Goal::Named(name) => name.into(),
                _ => stickers(&self.painted).map_err(texts::analyse_in_goal)?,
            },
            moves: read_move_set(&self.moves).map_err(texts::analyse_in_moves)?,
            metric: self.settings.get(Setting::Metric),
            extra: self.settings.number(Setting::Extra),
            limit: self.settings.number(Setting::Limit),
        })
    }
}

/// Reads `R U` or `<R, U>`, and writes each move once.
fn read_move_set(text: &str) -> Result<String, Text> {
    check_length(text)?;
    let alg = read_moves(&text.replace(['<', ',', '>'], " ")).map_err(|fault| fault.text())?;
    let mut set = Vec::new();
    for next in alg.moves {
        if next.layers == Layers::Whole {
            return Err(texts::analyse_no_rotation(next.to_string()));
        } else if !set.contains(&next) {
            set.push(next);
        }
    }
    if set.is_empty() { Err(texts::analyse_no_moves()) } else { Ok(spell(&set)) }
}
