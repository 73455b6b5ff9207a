//! Questions about the permutations of the last layer.

use crate::Job;
use crate::job::in_one_step;
use puzzle::cube::{Cube, Size, spell};
use serde::Serialize;
use solve::explore::pll::{self, Case};
use ts_rs::TS;

pub enum Request {
    Cases,
    Identify { cube: Cube, size: Size },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "PllAnswer")]
pub enum Answer {
    Cases(Vec<Entry>),
    Identity(Option<Identity>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JobPllCase")]
pub struct Entry {
    name: &'static str,
    facelets: String,
    cycles: Vec<Vec<&'static str>>,
    class_size: usize,
    solution: &'static str,
    #[serde(rename = "solutionRUF")]
    solution_ruf: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "JobPllMatch")]
pub struct Identity {
    name: &'static str,
    before: String,
    after: String,
}

impl Request {
    pub(crate) fn start(self) -> Box<dyn Job> {
        in_one_step(move || {
            Ok(crate::Answer::Pll(match &self {
                Self::Cases => Answer::Cases(Case::all().iter().map(entry).collect()),
                Self::Identify { cube, size } => {
                    Answer::Identity(identify(cube).filter(|_| *size == Size::Three))
                }
            }))
        })
    }
}

fn entry(case: &Case) -> Entry {
    Entry {
        name: case.name,
        facelets: Cube::from(case.cube).facelets(Size::Three).to_string(),
        cycles: pll::cycles(case.cube),
        class_size: pll::class(case.cube).len(),
        solution: case.shortest,
        solution_ruf: case.shortest_ruf,
    }
}

fn identify(cube: &Cube) -> Option<Identity> {
    let (name, fit) = pll::identify(cube.into())?;
    Some(Identity {
        name,
        before: spell(fit.before.as_slice()),
        after: spell(fit.after.as_slice()),
    })
}
