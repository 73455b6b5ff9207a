//! The review of a solve, as a job.

use crate::job::repeating;
use crate::{Answer, Job, texts};
use puzzle::cube::{Move, spell};
use puzzle::notation::read_moves;
use puzzle::{Error, Text};
use review::Reviewer;
use serde::Serialize;
use solve::step::Tables;
use std::rc::Rc;
use ts_rs::TS;

pub struct Request {
    scramble: Vec<Move>,
    solution: Vec<Move>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ReviewAnswer")]
pub struct Review {
    pub solved: bool,
    pub method: Option<&'static str>,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "ReviewAnswerStage", optional_fields)]
pub struct Stage {
    pub name: &'static str,
    pub moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shorter: Option<String>,
}

fn read(text: &str, naming: fn(Text) -> Text) -> Result<Vec<Move>, Error> {
    let named = |error: Error| Error { message: naming(error.message.clone()), ..error };
    read_moves(text).map(|alg| alg.moves).map_err(|unreadable| named(unreadable.into()))
}

impl Request {
    pub fn read(scramble: &str, solution: &str) -> Result<Self, Error> {
        Ok(Self {
            scramble: read(scramble, texts::in_scramble)?,
            solution: read(solution, texts::in_solution)?,
        })
    }

    pub(crate) fn start(self, tables: Rc<Tables>) -> Box<dyn Job> {
        let mut begun = None;
        repeating(move || {
            let begin = || Reviewer::new(&tables, &self.scramble, &self.solution);
            Ok(begun.get_or_insert_with(begin).advance().map(answer))
        })
    }
}

fn answer(review::Review { solved, method, stages }: review::Review) -> Answer {
    let stage = |stage: review::Stage| Stage {
        name: stage.name,
        moves: spell(&stage.moves),
        case: stage.case,
        shorter: stage.shorter.as_deref().map(spell),
    };
    Answer::Review(Review { solved, method, stages: stages.into_iter().map(stage).collect() })
}
