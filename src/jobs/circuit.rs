//! The `circuit` calls.

use super::{Answer, Code, Failure, Job, Options, Slice, Step, Tables, answered};
use puzzle::cube::{Size, spell};
use solve::explore::circuit::{Census, Circuit};
use solve::pocket::State;

/// As many as the notation reader takes back.
const MOST_MOVES: i64 = 1_000_000;

/// About a tenth of a millisecond.
const MOVES_PER_LOOK_AT_THE_CLOCK: usize = 10_000;

fn whole_number(options: &Options, name: &str, most: i64) -> Result<i64, Failure> {
    options.integer(name, 0..=most)?.ok_or_else(|| Failure::bad_option(name, "given"))
}

fn index(options: &Options) -> Result<usize, Failure> {
    Ok(whole_number(options, "index", Circuit::published().length() as i64)? as usize)
}

pub fn state_at(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let cube = Circuit::published().cube_at(index(options)?);
    Ok(answered(Answer::Text(cube.facelets(Size::Two).to_string())))
}

pub fn moves_from(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let (index, count) = (index(options)?, whole_number(options, "count", Options::MAX_INTEGER)?);
    if count > MOST_MOVES {
        return Err(Failure::new(Code::TooLarge, "Ask for at most 1,000,000 moves at a time"));
    }
    let turns: Vec<_> = Circuit::published().moves_from(index).take(count as usize).collect();
    Ok(answered(Answer::Text(spell(&turns))))
}

fn walk_to(goal: Option<State>, answer: fn(&Census) -> Answer) -> Box<dyn Job> {
    let mut census = Census::new(Circuit::published());
    Box::new(move |_: &mut Tables, slice: &Slice| {
        while !census.advance(MOVES_PER_LOOK_AT_THE_CLOCK, goal) {
            if slice.is_over() {
                return Ok(Step::Working(None));
            }
        }
        Ok(Step::Done(answer(&census)))
    })
}

pub fn index_of(options: &Options) -> Result<Box<dyn Job>, Failure> {
    let Some((cube, Size::Two)) = options.cube("cube")? else {
        return Err(Failure::bad_option("cube", "a 2x2x2"));
    };
    Ok(walk_to(Some(super::pocket::state(&cube)?), |census| Answer::Index(census.moves)))
}

pub fn verify() -> Box<dyn Job> {
    walk_to(None, |census| Answer::Census {
        moves: census.moves,
        distinct: census.distinct(),
        closed: census.state == State::SOLVED,
    })
}
