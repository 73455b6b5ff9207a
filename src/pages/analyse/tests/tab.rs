//! A browser's tab with the page in it. Its calls wait until a test has the real engines answer them.

use crate::analyse::calls::{Query, Ticket};
use crate::analyse::reading::moves_in;
use crate::analyse::{AnalysePage, Effect};
use jobs::search::Question;
use jobs::{Answer, Coach, Deadline, Step};
use puzzle::cube::{Paint, spell};
use puzzle::notation::{Hue, Legend, Order};
use serde_json::{Value, json};
use solve::step::{Bounds, Metric, Tables};
use std::rc::Rc;

pub const SCRAMBLE: &str = "D2 R U2 L D' B L2 D R2 B2 R2 F' U L' D B2 U F";
pub const YELLOW_ON_TOP: &str = "v=1&top=yellow&front=green";

thread_local!(static TABLES: Rc<Tables> = Rc::default());

pub struct Tab {
    pub page: AnalysePage,
    pub view: Value,
    /// The calls that have had no answer. Those that were cancelled stay, as they may in a worker.
    pub calls: Vec<Effect>,
    pub cancelled: Vec<Ticket>,
    pub clipboard: String,
    /// Keeps a search within a test's time.
    pub max_length: usize,
    pub sent: Vec<Value>,
}

impl Tab {
    pub fn open(address: &str) -> Self {
        Self::of(AnalysePage::open(address, &[]))
    }

    pub fn reloaded(&self) -> Self {
        let others: Vec<String> = serde_json::from_value(self.view["others"].clone()).unwrap();
        Self::of(AnalysePage::open(self.says("/address"), &others))
    }

    fn of(page: AnalysePage) -> Self {
        let mut tab = Self {
            page,
            view: Value::Null,
            calls: Vec::new(),
            cancelled: Vec::new(),
            clipboard: String::new(),
            max_length: 20,
            sent: Vec::new(),
        };
        tab.send(json!({ "hold": null }));
        tab
    }

    pub fn send(&mut self, message: Value) {
        self.page.update(serde_json::from_value(message.clone()).unwrap());
        self.sent.push(message);
        for effect in self.page.take_effects() {
            match effect {
                Effect::Cancel { ticket } => self.cancelled.push(ticket),
                Effect::Copy { text } => self.clipboard = text,
                Effect::Play | Effect::Seek { .. } => {}
                call => self.calls.push(call),
            }
        }
        self.view = serde_json::to_value(self.page.view()).unwrap();
    }

    pub fn tell(&mut self, ticket: Ticket, news: Value) {
        self.send(json!({ "news": { "ticket": ticket, "news": news } }));
    }

    pub fn answer(&mut self, call: usize) {
        match self.calls.remove(call) {
            Effect::Scramble { ticket } => self.tell(ticket, json!({ "scrambled": SCRAMBLE })),
            Effect::Review { ticket, scramble, solution } => {
                self.tell(ticket, review(&scramble, &solution))
            }
            Effect::Search { ticket, query } => match search(&query, self.max_length) {
                Ok((solutions, complete)) => {
                    self.tell(ticket, json!({ "found": solutions[..solutions.len() / 2] }));
                    self.tell(
                        ticket,
                        json!({ "searched": { "solutions": solutions, "complete": complete } }),
                    );
                }
                Err(error) => self.tell(ticket, json!({ "failed": error.message })),
            },
            _ => unreachable!(),
        }
    }

    pub fn answer_all(&mut self) {
        while !self.calls.is_empty() {
            self.answer(0);
        }
    }

    pub fn at(&self, pointer: &str) -> &Value {
        self.view.pointer(pointer).unwrap_or(&Value::Null)
    }

    pub fn says(&self, pointer: &str) -> &str {
        self.at(pointer).as_str().unwrap_or_default()
    }

    pub fn list(&self, pointer: &str) -> &[Value] {
        self.at(pointer).as_array().map_or(&[], Vec::as_slice)
    }

    /// The element's cube before its moves, in the usual palette: white is `U`.
    pub fn start(&self) -> Paint {
        Hue::read_words(self.says("/cube/stickers"), Legend::default().hues()).unwrap().0.skeleton()
    }

    pub fn end(&self) -> Paint {
        self.start().after(&moves_in(self.says("/cube/alg")))
    }
}

pub fn is_solved(cube: &Paint) -> bool {
    cube.cube().is_some_and(|cube| cube.is_solved())
}

fn search(query: &Query, max_length: usize) -> Result<(Vec<String>, bool), puzzle::Error> {
    let question = Question {
        cube: &query.cube,
        order: Some(Order::Standard),
        goal: Some(&query.goal),
        moves: Some(&query.moves),
        metric: Metric::named(query.metric).unwrap(),
        limit: query.limit,
        bounds: Bounds { extra: query.extra, max_length },
    };
    let request = Coach::Search(Box::new(question.read()?));
    match TABLES.with(|tables| request.start(tables))?.step(&Deadline::NEVER)? {
        Step::Done(Answer::Search(found)) => Ok((found.solutions, found.complete)),
        _ => unreachable!("a search with no deadline ends in one step"),
    }
}

fn review(scramble: &str, solution: &str) -> Value {
    let (scramble, solution) = (moves_in(scramble), moves_in(solution));
    let mut reviewer = TABLES.with(|tables| review::Reviewer::new(tables, &scramble, &solution));
    let found = std::iter::repeat_with(|| reviewer.advance()).flatten().next().unwrap();
    let stage = |review::Stage { name, moves, case, shorter, .. }: &review::Stage| json!({ "name": name, "moves": spell(moves), "case": case, "shorter": shorter.as_deref().map(spell) });
    let stages = Vec::from_iter(found.stages.iter().map(stage));
    json!({ "reviewed": { "solved": found.solved, "method": found.method, "stages": stages } })
}
