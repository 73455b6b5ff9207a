//! Solving, searching and scrambling. The flags become a worker's options, so that the command
//! accepts and refuses just what the module does.

use crate::batch::{Answer, Lines};
use crate::big::with_tables;
use crate::flags::{Scramble, Search, Solve};
use crate::proof::Team;
use jobs::{Deadline, Job, Request, Solution, Step, none_within, optimal};
use puzzle::calls::ReadCube;
use puzzle::{Error, Puzzle};
use serde::Serialize;
use serde_json::json;
use solve::Method;
use std::rc::Rc;
use std::time::Instant;
use worker::{Options, Value, read_big, read_coach, read_request};

thread_local! {
    static TABLES: Rc<solve::step::Tables> = Rc::default();
}

/// Those of `flags`, unless they are among `first`.
fn options(first: serde_json::Value, flags: impl Serialize) -> Options {
    let read = |(name, value): (&String, &serde_json::Value)| {
        let value = (value.as_bool().map(Value::Flag))
            .or(value.as_f64().map(Value::Number))
            .or(value.as_str().map(|text| Value::Text(text.into())))?;
        Some((name.clone(), value))
    };
    Options(
        [first, json!(flags)]
            .iter()
            .filter_map(|it| it.as_object())
            .flatten()
            .filter_map(read)
            .collect(),
    )
}

fn finish(mut job: Box<dyn Job>) -> Result<jobs::Answer, Error> {
    let start = Instant::now();
    let clock = || start.elapsed().as_secs_f64() * 1000.0;
    loop {
        if let Step::Done(answer) = job.step(&Deadline::new(&clock, f64::INFINITY))? {
            return Ok(answer);
        }
    }
}

fn run(call: &str, options: &Options) -> Result<jobs::Answer, Error> {
    finish(read_request(call, options)?.start(&Rc::default())?)
}

fn big(call: &str, options: &Options) -> Result<jobs::Answer, Error> {
    finish(read_big(call, options)?.start())
}

fn coach(call: &str, options: &Options) -> Result<jobs::Answer, Error> {
    finish(TABLES.with(|tables| read_coach(call, options)?.start(tables))?)
}

/// No solution of more than `most` turns will do.
fn prove(options: &Options, most: usize, team: &Team) -> Result<Solution, Error> {
    let Request::Optimal(optimal::Request::Solve(asked)) = read_request("proof.lead", options)?
    else {
        unreachable!("that call is a proof")
    };
    let turns = team.prove(&asked.cube, asked.faces, most)?.ok_or_else(|| none_within(most))?;
    Ok(Solution::new(&turns, true))
}

fn with_moves(answer: impl Serialize) -> Answer {
    let answer = json!(answer);
    Answer::new(answer["moves"].as_str().unwrap_or_default(), &answer)
}

impl Solve {
    fn counts_half_turns(&self) -> bool {
        self.metric.as_deref().is_none_or(|metric| metric == "htm")
    }

    pub fn is_proof(&self) -> bool {
        self.method == Method::Optimal.name() && self.counts_half_turns()
    }

    pub fn answer(&self, text: &str, team: &Team) -> Result<Answer, Error> {
        if Method::named(&self.method).is_some_and(Method::is_for_people) {
            let (cube, order) = self.cubes.stickers(text)?;
            let asked = json!({ "cube": cube, "order": order, "goal": self.goal });
            let mut lesson = json!(coach("lesson", &options(asked, self))?);
            lesson.as_object_mut().and_then(|fields| fields.remove("cube"));
            return Ok(with_moves(lesson));
        }
        let ReadCube { facelets: cube, order } = self.cubes.real(text)?;
        let in_goal = |error: Error| Error { message: format!("--goal: {error}").into(), ..error };
        let goal = self.goal.as_ref().map(|goal| self.cubes.goal(goal, text));
        let goal = goal.transpose().map_err(in_goal)?.map(|goal| goal.facelets);
        let puzzle = Puzzle::with_stickers(cube.len()).unwrap_or(Puzzle::THREE);
        let options = options(
            json!({ "cube": cube, "goal": goal, "size": puzzle.width(), "earlierMs": 0 }),
            self,
        );
        let mut solution = match (self.is_proof(), cube.len()) {
            _ if puzzle.is_big() => {
                json!(with_tables(puzzle, team.folder.as_deref(), || big("big.solve", &options))?)
            }
            (true, 54) => json!(prove(&options, usize::MAX, team)?),
            (true, _) if self.faces.is_some() => json!(run("pocket.solveInFaces", &options)?),
            _ if self.counts_half_turns() => json!(run("solve", &options)?),
            _ => {
                let found = json!(coach("search.solve", &options)?);
                let (moves, length) = (&found["solutions"][0], &found["length"]);
                let stages = json!([{ "name": "solution", "moves": moves }]);
                json!({ "moves": moves, "length": length, "optimal": true, "stages": stages })
            }
        };
        solution["order"] = order.into();
        Ok(with_moves(solution))
    }
}

impl Search {
    pub fn answer(&self, text: &str, team: &Team) -> Result<Answer, Error> {
        let (cube, order) = self.cubes.stickers(text)?;
        let asked = options(json!({ "cube": cube, "order": order }), self);
        let jobs::Answer::Search(mut found) = coach("search", &asked)? else {
            unreachable!("that call is a search")
        };
        if let Some(handover) = found.handover {
            let asked = options(json!({ "cube": found.cube, "earlierMs": 0 }), handover);
            let most = self.max_length.map_or(usize::MAX, |most| most as usize);
            let Solution { moves, length, .. } = prove(&asked, most, team)?;
            (found.solutions, found.length) = (vec![moves], length);
        }
        let answer = json!({ "solutions": found.solutions, "length": found.length, "complete": found.complete });
        Ok(Answer::new(&found.solutions.join("\n"), answer))
    }
}

impl Scramble {
    pub fn seeds(&self) -> Lines<i64> {
        let first = self.seed.unwrap_or_else(|| fastrand::i64(0..1 << 52));
        Lines { noun: "scramble", each: Box::new((first..).take(self.count as usize).map(Ok)) }
    }

    pub fn answer(&self, seed: i64) -> Result<Answer, Error> {
        let options = options(json!({ "seed": seed }), self);
        let is_big = self.size > Some(3) && self.set.is_none();
        if is_big { big("big.scramble", &options) } else { run("scramble", &options) }
            .map(with_moves)
    }
}
