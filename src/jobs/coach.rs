//! The requests of the coach module. They are apart from the others, so that no other module links them.

use crate::Job;
use puzzle::Error;

pub enum Coach {}

impl Coach {
    pub fn start(self) -> Result<Box<dyn Job>, Error> {
        match self {}
    }
}
