//! The calls of the coach module, and the request that each becomes.

use crate::calls::no_such;
use crate::options::Options;
use jobs::Coach;
use puzzle::Error;

pub fn read_coach(call: &str, _options: &Options) -> Result<Coach, Error> {
    Err(no_such(call))
}
