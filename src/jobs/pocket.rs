//! The 2x2x2, which is solved at once whatever the method.

use super::{Answer, Code, Failure, Job, Options, Solution, answered};
use puzzle::cube::{Cube, Turn};
use solve::pocket::{self, State};

pub fn state(cube: &Cube) -> Result<State, Failure> {
    let message = "A 2x2x2's colours must be named by its DBL corner";
    State::of(cube).ok_or_else(|| Failure::new(Code::InvalidCube, message))
}

pub fn start(cube: &Cube, options: &Options) -> Result<Box<dyn Job>, Failure> {
    within_max_length(&pocket::solve(state(cube)?), options)
}

pub fn start_in_faces(cube: &Cube, options: &Options) -> Result<Box<dyn Job>, Failure> {
    let faces = super::optimal::faces(options)?;
    let turns = pocket::solve_in(state(cube)?, faces).ok_or_else(|| Failure::not_in(faces))?;
    within_max_length(&turns, options)
}

fn within_max_length(shortest: &[Turn], options: &Options) -> Result<Box<dyn Job>, Failure> {
    match super::short::max_length(options)? {
        max_length if shortest.len() > max_length => Err(Failure::none_within(max_length)),
        _ => Ok(answered(Answer::Solution(Solution::new(shortest, true)))),
    }
}
