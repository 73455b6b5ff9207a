//! What the methods for people are asked, and what they answer.

use crate::big::no_such_method;
use puzzle::cube::{Face, Move, spell};
use puzzle::diagnosis::{Diagnosis, diagnose};
use puzzle::notation::{Order, Sheet};
use puzzle::{Error, Text};
use serde::Serialize;
use solve::step::Metric;
use teach::Pupil;
use ts_rs::TS;

pub struct Request {
    pub(crate) pupil: Pupil,
    order: Order,
    /// With none, the colour that takes the fewest moves.
    pub(crate) first: Option<Face>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LessonAnswer")]
pub struct Lesson {
    /// In the letters URFDLB, for the moves to be tried on.
    pub cube: String,
    pub moves: String,
    pub length: usize,
    pub optimal: bool,
    pub stages: Vec<LessonStage>,
    #[ts(as = "Order")]
    pub order: &'static str,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonStage {
    pub name: &'static str,
    pub moves: String,
    pub steps: Vec<ExplainedStep>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct ExplainedStep {
    pub moves: String,
    pub text: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<&'static str>,
}

impl Request {
    /// The cube comes as it was written, since its symbols say what the colours are called.
    pub fn read(cube: &str, order: Option<Order>, first: Option<Face>) -> Result<Self, Error> {
        let Diagnosis { reading, problems, .. } = diagnose(&Sheet::read(cube)?, order);
        if problems.is_empty() && reading.paint.puzzle().is_big() {
            return Err(Error::bad_option(no_such_method()));
        }
        match Pupil::with(&reading.paint.skeleton(), &reading.legend) {
            Some(pupil) if problems.is_empty() => Ok(Self { pupil, order: reading.order, first }),
            _ => Err(Error::invalid_cube(problems)),
        }
    }

    pub(crate) fn answer(&self, moves: &[Move], stages: Vec<LessonStage>) -> Lesson {
        let length = Metric::Stm.length(moves);
        Lesson {
            cube: self.pupil.cube.facelets(self.pupil.size).to_string(),
            moves: spell(moves),
            length,
            optimal: length == 0,
            stages,
            order: self.order.name(),
        }
    }
}

impl LessonStage {
    pub(crate) fn new(name: &'static str, steps: Vec<ExplainedStep>) -> Self {
        let moves = steps.iter().map(|step| &*step.moves).collect::<Vec<_>>().join(" ");
        Self { name, moves, steps }
    }
}
