use super::Reply;
use crate::{Answer, Code, Failure, Options, Progress, Slice, Step, Tables, Value};
use puzzle::cube::{Facelets, Size, Turn, testing::*};
use std::cell::Cell;

fn text(value: impl ToString) -> Value {
    Value::Text(value.to_string())
}

/// A cube that needs exactly `length` turns.
fn cube(length: usize) -> Facelets {
    Facelets::solved(Size::Three).after(&published().next().unwrap().2[..length])
}

fn options(cube: Facelets, more: &[(&str, Value)]) -> Options {
    let entries = more.iter().cloned().chain([("cube", text(cube)), ("method", text("optimal"))]);
    Options(entries.map(|(name, value)| (name.into(), value)).collect())
}

/// Runs `solve` until it answers, or until `stops` a report.
fn solve(
    tables: &mut Tables,
    cube: Facelets,
    more: &[(&str, Value)],
    mut stops: impl FnMut(&Progress) -> bool,
) -> Result<Option<Answer>, Failure> {
    let mut job = crate::start("solve", &options(cube, more))?;
    loop {
        match job.step(tables, &Slice::new(&|| 0.0, f64::INFINITY))? {
            Step::Done(answer) => return Ok(Some(answer)),
            Step::Working(Some(progress)) if stops(&progress) => return Ok(None),
            Step::Working(_) => {}
        }
    }
}

#[test]
fn a_stopped_proof_resumes_and_a_shallow_one_builds_only_the_small_table() {
    let mut tables = Tables::default();
    let stopped = solve(&mut tables, cube(14), &[], |progress| progress.depth == Some(13));
    assert!(matches!(stopped, Ok(None)));

    let mut depths = Vec::new();
    let answer = solve(&mut tables, cube(14), &[], |progress| {
        depths.extend(progress.depth);
        false
    });
    let Ok(Some(Answer::Solution(solution))) = answer else { panic!("no solution") };
    assert!(solves(cube(14), &Turn::sequence(&solution.moves).unwrap()));
    assert_eq!((solution.length, solution.optimal, depths[0]), (14, true, 13));
    assert_eq!(tables.optimal.shelf.table().unwrap().size().megabytes(), 32);
    assert!(tables.optimal.provers.is_empty());
}

/// The first report that `is_wanted` and has a checkpoint, on a clock that makes each slice a second.
fn report(
    tables: &mut Tables,
    cube: Facelets,
    more: &[(&str, Value)],
    is_wanted: impl Fn(&Progress) -> bool,
) -> Progress {
    let mut job = crate::start("solve", &options(cube, more)).unwrap();
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 100.0);
    loop {
        match job.step(tables, &Slice::new(&clock, 1000.0)).unwrap() {
            Step::Working(Some(report)) if report.checkpoint.is_some() && is_wanted(&report) => {
                return report;
            }
            Step::Working(_) => {}
            Step::Done(_) => panic!("no such report"),
        }
    }
}

fn resuming(report: &Progress) -> [(&'static str, Value); 1] {
    [("resume", text(report.checkpoint.as_ref().unwrap()))]
}

#[test]
fn a_checkpoint_is_taken_up_unless_it_is_foreign_or_the_thread_has_got_further() {
    let past = |fraction| move |p: &Progress| p.depth == Some(14) && p.fraction > Some(fraction);
    let place = |p: &Progress| (p.depth, p.fraction.map(|part| (part * 1e9).round()), p.nodes);
    let mut tables = Tables::default();
    let early = report(&mut tables, cube(16), &[], |p| p.depth == Some(14));
    let late = report(&mut tables, cube(16), &[], past(0.1));

    let held = report(&mut tables, cube(16), &resuming(&early), |_| true);
    assert_eq!(place(&held), place(&late));

    let mut fresh = Tables::default();
    for stopped in [&early, &late] {
        let resumed = report(&mut fresh, cube(16), &resuming(stopped), |_| true);
        assert_eq!((place(&resumed), &resumed.best), (place(stopped), &stopped.best));
    }

    let [resume] = resuming(&late);
    let others = [("goal", text(cube(1))), ("faces", text("URFDL")), ("cube", text(cube(15)))];
    for other in others {
        let first = report(&mut tables, cube(16), &[other, resume.clone()], |_| true);
        assert!(first.depth < Some(2));
    }
}

#[test]
fn a_caller_that_supplies_tables_is_asked_only_when_one_is_needed() {
    let supplied = [("supplied", Value::Flag(true))];
    let answer = |length| solve(&mut Tables::default(), cube(length), &supplied, |_| false);
    assert!(matches!(answer(7), Ok(Some(Answer::Solution(solution))) if solution.length == 7));
    assert!(matches!(answer(16), Ok(Some(Answer::Optimal(Reply::Needs { needs: 32 })))));
}

#[test]
fn refusals_come_before_any_table() {
    let refused = [
        ("faces", text("RU"), Code::NoSolution),
        ("faces", text("RUX"), Code::BadOption),
        ("faces", text(""), Code::BadOption),
        ("tableMB", Value::Number(31.0), Code::BadOption),
        ("workers", Value::Number(0.0), Code::BadOption),
        ("cache", text("yes"), Code::BadOption),
        ("resume", Value::Number(1.0), Code::BadOption),
    ];
    for (name, value, code) in refused {
        let mut tables = Tables::default();
        let failure = solve(&mut tables, cube(12), &[(name, value)], |_| true).unwrap_err();
        assert_eq!(failure.code, code, "{name}");
        assert!(tables.optimal.shelf.table().is_none());
    }
}
