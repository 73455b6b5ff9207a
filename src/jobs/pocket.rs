//! The 2x2x2, whose solution is a shortest one whatever the method.

use crate::answer::{none_in, none_within};
use crate::job::repeating;
use crate::{Answer, Job, Solution, texts};
use puzzle::cube::{Cube, Turn};
use puzzle::{Code, Error};
use solve::optimal::Faces;
use solve::pocket::{self, State};

pub fn state(cube: &Cube) -> Result<State, Error> {
    State::of(cube).ok_or_else(|| Error::new(Code::InvalidCube, texts::not_named_by_dbl()))
}

pub fn start(cube: &Cube, max_length: usize) -> Result<Box<dyn Job>, Error> {
    Ok(search(pocket::attempts(state(cube)?), max_length, move || none_within(max_length)))
}

pub fn start_in_faces(cube: &Cube, faces: Faces, max_length: usize) -> Result<Box<dyn Job>, Error> {
    Ok(search(pocket::attempts_in(state(cube)?, faces), max_length, move || none_in(faces)))
}

fn search(
    mut attempts: impl Iterator<Item = Option<Vec<Turn>>> + 'static,
    max_length: usize,
    unsolvable: impl Fn() -> Error + 'static,
) -> Box<dyn Job> {
    repeating(move || match attempts.next().ok_or_else(&unsolvable)? {
        Some(turns) if turns.len() > max_length => Err(none_within(max_length)),
        found => Ok(found.map(|turns| Answer::Solution(Solution::new(&turns, true)))),
    })
}
