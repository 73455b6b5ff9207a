//! The requests of the module for big cubes. They are apart from the others, so that no other module links them.

use crate::job::{in_one_step, repeating};
use crate::optimal::Bytes;
use crate::{Answer, Deadline, Job, Phase, Progress, Scramble, Solution, Stage, Step, texts};
use nxn::{Activity, Cube, Solver, Work, tables};
use puzzle::cube::spell;
use puzzle::{Error, Puzzle, Text};
use serde::Serialize;
use ts_rs::TS;

pub enum Request {
    /// It goes on improving its answer for `time_ms`, which the building of tables does not use up.
    Solve {
        cube: Cube,
        goal: Cube,
        time_ms: f64,
    },
    Scramble {
        puzzle: Puzzle,
        seed: u64,
    },
    MissingTables(Puzzle),
    ReadTables {
        part: u8,
    },
    LoadTables {
        part: u8,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "BigTablesAnswer")]
pub enum Tables {
    Missing(Missing),
    Read(Option<Bytes>),
    Loaded(bool),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "MissingTables")]
pub struct Missing {
    pub format: u8,
    pub parts: Vec<u32>,
}

pub fn no_such_method() -> Text {
    texts::method_not_for_big_cubes()
}

impl Request {
    pub fn start(self) -> Box<dyn Job> {
        let answer = |tables| Ok(Answer::BigTables(tables));
        match self {
            Self::Solve { cube, goal, time_ms } => Box::new(Solve {
                solver: Solver::new(cube, goal),
                time_ms,
                answer_at: None,
                told: None,
            }),
            Self::Scramble { puzzle, seed } => {
                let mut work = Work::new(nxn::scramble(puzzle, seed));
                repeating(move || {
                    Ok(work.step().map(|moves| {
                        let facelets = Cube::solved(puzzle).after(&moves).to_string();
                        Answer::Scramble(Scramble { moves: spell(&moves), facelets })
                    }))
                })
            }
            Self::MissingTables(puzzle) => in_one_step(move || {
                let parts = tables::missing(puzzle).into_iter().map(u32::from).collect();
                answer(Tables::Missing(Missing { format: tables::FORMAT, parts }))
            }),
            Self::ReadTables { part } => {
                in_one_step(move || answer(Tables::Read(tables::stored(part).map(Bytes))))
            }
            Self::LoadTables { part, mut bytes } => repeating(move || {
                answer(Tables::Loaded(tables::load(part, std::mem::take(&mut bytes)))).map(Some)
            }),
        }
    }
}

struct Solve {
    solver: Solver,
    time_ms: f64,
    answer_at: Option<f64>,
    /// What the last report said: the activity, and the length of the best answer.
    told: Option<(Activity, Option<usize>)>,
}

impl Solve {
    fn best(&self) -> Option<Solution> {
        let best = self.solver.best()?;
        let stage = |it: &nxn::Stage| Stage { name: it.name, moves: spell(&it.moves) };
        Some(Solution {
            moves: spell(&best.moves()),
            length: best.length(),
            optimal: best.is_shortest,
            stages: best.stages.iter().map(stage).collect(),
        })
    }

    fn news(&mut self, activity: Activity) -> Option<Progress> {
        let length = self.solver.best_length();
        let told = self.told.replace((activity, length));
        let (phase, fraction) = match activity {
            _ if told == self.told => return None,
            Activity::Tables(done) => (Phase::Tables, Some(done)),
            Activity::Search(done) => (Phase::Search, Some(done)),
            Activity::Improving | Activity::Done => (Phase::Search, None),
        };
        // A long answer is sent only once.
        let best = if told.is_some_and(|told| told.1 == length) { None } else { self.best() };
        Some(Progress { phase, fraction, best, ..Progress::default() })
    }
}

impl Job for Solve {
    fn step(&mut self, deadline: &Deadline) -> Result<Step, Error> {
        let was_heavy = self.is_heavy();
        loop {
            let (activity, now) = (self.solver.step(), deadline.now());
            if matches!(activity, Activity::Tables(_)) {
                self.answer_at = None;
            }
            let answer_at = *self.answer_at.get_or_insert(now + self.time_ms);
            let is_over =
                activity == Activity::Done || (activity == Activity::Improving && now >= answer_at);
            if let Some(best) = is_over.then(|| self.best()).flatten() {
                return Ok(Step::Done(Answer::Solution(best)));
            } else if deadline.has_passed() || self.is_heavy() != was_heavy {
                return Ok(Step::Working(self.news(activity)));
            }
        }
    }

    fn is_heavy(&self) -> bool {
        self.solver.best_length().is_some()
    }

    /// A worker has the memory for the tables and one search.
    fn most_heavy(&self) -> usize {
        1
    }
}
