use super::{NeedsTable, Request, Shared, Solve};
use crate::{Answer, Deadline, Progress, Step};
use puzzle::cube::{Cube, Size, Turn, testing::*};
use puzzle::{Code, Error};
use solve::optimal::{Faces, TableSize};
use std::cell::Cell;
use std::rc::Rc;

/// A cube that needs exactly `length` turns.
fn cube(length: usize) -> Cube {
    Cube::SOLVED.after(&published().next().unwrap().2[..length])
}

fn proving(length: usize) -> Solve {
    Solve::new(cube(length), TableSize::Medium)
}

fn resuming(report: &Progress) -> Solve {
    Solve { resume: report.checkpoint.clone(), ..proving(16) }
}

/// Runs `solve` until it answers, or until `stops` a report.
fn solve(
    shared: &Rc<Shared>,
    request: Solve,
    mut stops: impl FnMut(&Progress) -> bool,
) -> Result<Option<Answer>, Error> {
    let mut job = Request::Solve(request).start(shared.clone());
    loop {
        match job.step(&Deadline::NEVER)? {
            Step::Done(answer) => return Ok(Some(answer)),
            Step::Working(Some(progress)) if stops(&progress) => return Ok(None),
            Step::Working(_) => {}
        }
    }
}

#[test]
fn a_stopped_proof_resumes_and_a_shallow_one_builds_only_the_small_table() {
    let shared = Rc::default();
    let stopped = solve(&shared, proving(14), |progress| progress.depth == Some(13));
    assert!(matches!(stopped, Ok(None)));

    let mut depths = Vec::new();
    let answer = solve(&shared, proving(14), |progress| {
        depths.extend(progress.depth);
        false
    });
    let Ok(Some(Answer::Solution(solution))) = answer else { panic!("no solution") };
    assert!(solves(cube(14).facelets(Size::Three), &Turn::sequence(&solution.moves).unwrap()));
    assert_eq!((solution.length, solution.optimal, depths[0]), (14, true, 13));
    assert_eq!(shared.tables.borrow().ready().unwrap().size().megabytes(), 32);
    assert!(shared.provers.borrow().is_empty());
}

/// The first report that `is_wanted` and has a checkpoint, on a clock that makes each step a second.
fn report(shared: &Rc<Shared>, request: Solve, is_wanted: impl Fn(&Progress) -> bool) -> Progress {
    let mut job = Request::Solve(request).start(shared.clone());
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 100.0);
    loop {
        match job.step(&Deadline::new(&clock, 1000.0)).unwrap() {
            Step::Working(Some(report)) if report.checkpoint.is_some() && is_wanted(&report) => {
                return report;
            }
            Step::Working(_) => {}
            Step::Done(_) => panic!("no such report"),
        }
    }
}

#[test]
fn a_checkpoint_is_taken_up_unless_it_is_foreign_or_the_thread_has_got_further() {
    let past = |fraction| move |p: &Progress| p.depth == Some(15) && p.fraction > Some(fraction);
    let place = |p: &Progress| (p.depth, p.fraction.map(|part| (part * 1e9).round()), p.nodes);
    let shared = Rc::default();
    let early = report(&shared, proving(16), |p| p.depth == Some(15));
    let late = report(&shared, proving(16), past(0.1));

    let held = report(&shared, resuming(&early), |_| true);
    assert_eq!(place(&held), place(&late));

    let fresh = Rc::default();
    for stopped in [&early, &late] {
        let resumed = report(&fresh, resuming(stopped), |_| true);
        assert_eq!((place(&resumed), &resumed.best), (place(stopped), &stopped.best));
    }

    let others = [
        Solve { cube: cube(16).relative_to(&cube(1)), ..resuming(&late) },
        Solve { faces: Faces::from_letters("URFDL").unwrap(), ..resuming(&late) },
        Solve { cube: cube(15), ..resuming(&late) },
    ];
    for other in others {
        let first = report(&shared, other, |_| true);
        assert!(first.depth < Some(2));
    }
}

#[test]
fn a_caller_that_supplies_tables_is_asked_only_when_one_is_needed() {
    let supplied = |length| Solve { supplied: true, ..proving(length) };
    let answer = |length| solve(&Rc::default(), supplied(length), |_| false);
    assert!(matches!(answer(7), Ok(Some(Answer::Solution(solution))) if solution.length == 7));
    let Ok(Some(Answer::Optimal(asked))) = answer(16) else { panic!("no table was asked for") };
    assert!(matches!(asked, super::Answer::NeedsTable(NeedsTable { needs: 32 })));
}

#[test]
fn a_refusal_comes_before_any_table() {
    let shared = Rc::default();
    let request = Solve { faces: Faces::from_letters("RU").unwrap(), ..proving(12) };
    assert_eq!(solve(&shared, request, |_| true).unwrap_err().code, Code::NoSolution);
    assert!(shared.tables.borrow().ready().is_none());
}
