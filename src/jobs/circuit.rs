//! Questions about the 2x2x2's Hamiltonian circuit.

use crate::job::{in_one_step, repeating};
use crate::{Job, pocket, texts};
use puzzle::cube::{Cube, Size, spell};
use puzzle::{Code, Error};
use serde::Serialize;
use solve::explore::circuit::{Census, Circuit};
use solve::pocket::State;
use ts_rs::TS;

/// It meets each state once.
pub const LENGTH: usize = State::COUNT;

/// As many as the notation reader takes back.
const MOST_MOVES: usize = 1_000_000;

/// About a tenth of a millisecond to walk, and a millisecond to write.
const MOVES_PER_LOOK_AT_THE_CLOCK: usize = 10_000;

/// An `index` is at most [`LENGTH`].
pub enum Request {
    StateAt { index: usize },
    MovesFrom { index: usize, count: usize },
    IndexOf { cube: Cube },
    Verify,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "CircuitAnswer")]
pub enum Answer {
    /// Stickers or moves.
    Written(String),
    Index(usize),
    Count(Count),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "CircuitCount")]
pub struct Count {
    moves: usize,
    distinct: usize,
    closed: bool,
}

impl Request {
    pub(crate) fn start(self) -> Result<Box<dyn Job>, Error> {
        Ok(match self {
            Self::StateAt { index } => in_one_step(move || {
                let stickers = Circuit::published().cube_at(index).facelets(Size::Two);
                Ok(crate::Answer::Circuit(Answer::Written(stickers.to_string())))
            }),
            Self::MovesFrom { count, .. } if count > MOST_MOVES => {
                return Err(Error::new(Code::TooLarge, texts::too_many_circuit_moves(MOST_MOVES)));
            }
            Self::MovesFrom { index, count } => moves_from(index, count),
            Self::IndexOf { cube } => {
                walk_to(Some(pocket::state(&cube)?), |census| Answer::Index(census.moves))
            }
            Self::Verify => walk_to(None, |census| {
                Answer::Count(Count {
                    moves: census.moves,
                    distinct: census.distinct(),
                    closed: census.state == State::SOLVED,
                })
            }),
        })
    }
}

fn moves_from(index: usize, count: usize) -> Box<dyn Job> {
    let (mut moves, mut parts) = (None, Vec::new());
    repeating(move || {
        let moves = moves.get_or_insert_with(|| Circuit::published().moves_from(index).take(count));
        let turns: Vec<_> = moves.take(MOVES_PER_LOOK_AT_THE_CLOCK).collect();
        if turns.is_empty() {
            return Ok(Some(crate::Answer::Circuit(Answer::Written(parts.join(" ")))));
        }
        parts.push(spell(&turns));
        Ok(None)
    })
}

fn walk_to(goal: Option<State>, answer: fn(&Census) -> Answer) -> Box<dyn Job> {
    let mut census = None;
    repeating(move || {
        let census = census.get_or_insert_with(|| Census::new(Circuit::published()));
        let has_ended = census.advance(MOVES_PER_LOOK_AT_THE_CLOCK, goal);
        Ok(has_ended.then(|| crate::Answer::Circuit(answer(census))))
    })
}
