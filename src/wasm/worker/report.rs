//! A message for the caller of a job.

use jobs::{Answer, Progress, Step};
use puzzle::Error;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "JobReport")]
pub enum Report {
    Progress { id: u32, progress: Progress },
    Answer { id: u32, answer: Answer },
    Failure { id: u32, failure: Error },
}

impl Report {
    /// `None` if there is no news.
    pub fn of(id: u32, step: Result<Step, Error>) -> Option<Self> {
        match step {
            Ok(Step::Working(progress)) => progress.map(|progress| Self::Progress { id, progress }),
            Ok(Step::Done(answer)) => Some(Self::Answer { id, answer }),
            Err(failure) => Some(Self::Failure { id, failure }),
        }
    }
}
