//! The 2x2x2, which is solved at once whatever the method.

use super::{Answer, Code, Failure, Job, Solution, answered};
use crate::cube::Cube;
use crate::solve::pocket::{self, State};

pub fn state(cube: &Cube) -> Result<State, Failure> {
    let message = "A 2x2x2's colours must be named by its DBL corner";
    State::of(cube).ok_or_else(|| Failure::new(Code::InvalidCube, message))
}

pub fn start(cube: &Cube) -> Result<Box<dyn Job>, Failure> {
    let turns = pocket::solve(state(cube)?);
    Ok(answered(Answer::Solution(Solution::new(&turns, true))))
}
