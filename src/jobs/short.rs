//! The short method as a job: it answers once it has a solution and its time is used.

use crate::answer::none_within;
use crate::{Answer, Deadline, Job, Phase, Progress, Solution, Step};
use puzzle::cube::Cube;
use solve::short::{Outcome, Search};

pub fn start(cube: Cube, max_length: usize, time_ms: f64) -> Box<dyn Job> {
    let mut begun = None;
    Box::new(move |deadline: &Deadline| {
        // The first search builds tables, which is no part of its time.
        let begin = || (Search::new(&cube, max_length), deadline.now() + time_ms);
        let (search, answer_at) = begun.get_or_insert_with(begin);
        loop {
            let outcome = search.step();
            let (has_answer, is_exhausted) =
                (search.best().is_some(), outcome == Outcome::Exhausted);
            if is_exhausted || (has_answer && deadline.now() >= *answer_at) {
                let turns = search.best().ok_or_else(|| none_within(max_length))?;
                return Ok(Step::Done(Answer::Solution(Solution::new(turns, is_exhausted))));
            } else if outcome == Outcome::Improved || deadline.has_passed() {
                // Once there is an answer, only a shorter one is news.
                let is_news = outcome == Outcome::Improved || !has_answer;
                return Ok(Step::Working(is_news.then(|| progress(search))));
            }
        }
    })
}

fn progress(search: &Search) -> Progress {
    Progress {
        phase: Phase::Search,
        depth: search.depth().try_into().ok(),
        nodes: Some(search.nodes() as f64),
        best: search.best().map(|turns| Solution::new(turns, false)),
        ..Progress::default()
    }
}
