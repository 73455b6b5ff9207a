//! What the page asks of the module and the browser. Each call has a ticket, and news under a ticket
//! that nobody holds any more is dropped, so no answer is ever shown for a changed question.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub type Ticket = u32;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase", tag = "type")]
#[ts(rename = "AnalyseEffect")]
pub enum Effect {
    /// Answered by `Progress` and `Found` as it goes, and then by `Searched`.
    Search {
        ticket: Ticket,
        query: Query,
    },
    Review {
        ticket: Ticket,
        scramble: String,
        solution: String,
    },
    Scramble {
        ticket: Ticket,
    },
    Cancel {
        ticket: Ticket,
    },
    /// From the start.
    Play,
    Seek {
        index: usize,
    },
    /// Answered by the finder's `Copied`.
    Copy {
        text: String,
    },
}

/// The arguments of `search`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "AnalyseQuery")]
pub struct Query {
    pub cube: String,
    pub goal: String,
    pub moves: String,
    #[ts(as = "solve::step::Metric")]
    pub metric: &'static str,
    pub extra: usize,
    pub limit: usize,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AnalyseNews")]
pub enum News {
    /// The length that the search has come to.
    Progress(usize),
    /// The solutions since the last such news.
    Found(Vec<String>),
    Searched {
        solutions: Vec<String>,
        complete: bool,
    },
    Reviewed(Reviewed),
    Scrambled(String),
    Failed(String),
}

/// What `review` resolves to.
#[derive(Debug, Deserialize, TS)]
#[ts(rename = "AnalyseReviewed")]
pub struct Reviewed {
    pub solved: bool,
    pub method: Option<String>,
    pub stages: Vec<Stage>,
}

#[derive(Debug, Deserialize, TS)]
#[ts(rename = "AnalyseReviewedStage")]
pub struct Stage {
    pub name: String,
    pub moves: String,
    #[ts(optional)]
    pub case: Option<String>,
    #[ts(optional)]
    pub shorter: Option<String>,
}

#[derive(Default)]
pub struct Calls {
    last: Ticket,
    pub effects: Vec<Effect>,
}

/// A part of the page waits for at most one call.
#[derive(Default)]
pub struct Call(Option<Ticket>);

impl Call {
    pub fn make(&mut self, calls: &mut Calls, effect: impl FnOnce(Ticket) -> Effect) {
        self.cancel(calls);
        calls.last += 1;
        self.0 = Some(calls.last);
        calls.effects.push(effect(calls.last));
    }

    pub fn cancel(&mut self, calls: &mut Calls) {
        calls.effects.extend(self.0.take().map(|ticket| Effect::Cancel { ticket }));
    }

    pub fn end(&mut self) {
        self.0 = None;
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.0 == Some(ticket)
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}
