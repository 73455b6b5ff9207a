//! The requests of the coach module. They are apart from the others, so that no other module links them.

use crate::{Job, search};
use puzzle::Error;
use solve::step::Tables;
use std::rc::Rc;

pub enum Coach {
    Search(Box<search::Request>),
}

impl Coach {
    pub fn start(self, tables: &Rc<Tables>) -> Result<Box<dyn Job>, Error> {
        match self {
            Self::Search(request) => Ok(request.start(tables.clone())),
        }
    }
}
