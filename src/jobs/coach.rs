//! The requests of the coach module. They are apart from the others, so that no other module links them.

use crate::{Job, beginner, lesson, review, search, speedsolve};
use methods::Method;
use puzzle::Error;
use solve::step::Tables;
use std::rc::Rc;

pub enum Coach {
    Search(Box<search::Request>),
    Beginner(Box<lesson::Request>),
    /// It goes on looking for a shorter solve for `time_ms`.
    Speedsolve {
        request: Box<lesson::Request>,
        method: Method,
        time_ms: f64,
    },
    Review(review::Request),
}

impl Coach {
    pub fn start(self, tables: &Rc<Tables>) -> Result<Box<dyn Job>, Error> {
        match self {
            Self::Search(request) => Ok(request.start(tables.clone())),
            Self::Beginner(request) => Ok(beginner::start(*request)),
            Self::Speedsolve { request, method, time_ms } => {
                speedsolve::start(*request, method, time_ms, tables.clone())
            }
            Self::Review(request) => Ok(request.start(tables.clone())),
        }
    }
}
