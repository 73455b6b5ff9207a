//! Questions about the sets of cases.

use crate::job::in_one_step;
use crate::{Job, scramble};
use cases::{Case, Set};
use puzzle::cube::{Facelets, spell};
use serde::Serialize;
use ts_rs::TS;

pub enum Request {
    Cases(Set),
    Identify(Set, Facelets),
    /// With no case, any of the set's.
    Scramble {
        set: Set,
        case: Option<&'static Case>,
        seed: u64,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "AlgorithmsAnswer")]
pub enum Answer {
    Cases(Vec<Entry>),
    Identity(Option<Identity>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "JobMatch")]
pub struct Identity {
    name: &'static str,
    before: String,
    after: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "JobCase")]
pub struct Entry {
    name: &'static str,
    facelets: String,
    probability: f64,
    algorithms: Vec<String>,
}

impl Request {
    pub(crate) fn start(self) -> Box<dyn Job> {
        let answer = |answer| Ok(crate::Answer::Algorithms(answer));
        match self {
            Self::Cases(set) => {
                in_one_step(move || answer(Answer::Cases(set.cases().iter().map(entry).collect())))
            }
            Self::Identify(set, cube) => {
                in_one_step(move || answer(Answer::Identity(identify(set, &cube))))
            }
            Self::Scramble { set, case, seed } => scramble::start_with_case(set, case, seed),
        }
    }
}

fn entry(case: &Case) -> Entry {
    Entry {
        name: case.name,
        facelets: case.facelets.to_string(),
        probability: case.probability,
        algorithms: case.algorithms.iter().map(|algorithm| spell(&algorithm.written())).collect(),
    }
}

fn identify(set: Set, cube: &Facelets) -> Option<Identity> {
    let found = set.identify(cube)?;
    let (before, after) = (spell(found.fit.before.as_slice()), spell(found.fit.after.as_slice()));
    Some(Identity { name: found.name(), before, after })
}
