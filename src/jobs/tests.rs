use super::*;
use puzzle::cube::{Cube, Facelets, Size, Turn};
use std::cell::Cell;

fn random(size: Size, seed: u64) -> Facelets {
    Cube::random(size, &mut fastrand::Rng::with_seed(seed)).facelets(size)
}

fn text(value: impl ToString) -> Value {
    Value::Text(value.to_string())
}

fn solving(cube: Facelets, more: &[(&str, Value)]) -> Result<Box<dyn Job>, Failure> {
    let entries = more.iter().cloned().chain([("cube", text(cube))]);
    start("solve", &Options(entries.map(|(name, value)| (name.into(), value)).collect()))
}

/// Gives out slices that are over whenever a job looks, and lists the jobs as they end.
fn drain(queue: &mut Queue) -> Vec<(u32, Answer)> {
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    let steps = std::iter::from_fn(|| queue.step(&Slice::new(&clock, 1.0)));
    let answers = steps.filter_map(|(id, step)| match step.unwrap() {
        Step::Done(answer) => Some((id, answer)),
        Step::Working(_) => None,
    });
    answers.collect()
}

#[test]
fn a_quick_job_overtakes_a_slow_one_and_a_cancelled_one_never_ends() {
    let mut queue = Queue::default();
    queue.add(1, solving(random(Size::Three, 1), &[]).unwrap());
    queue.add(2, solving(random(Size::Three, 2), &[]).unwrap());
    queue.add(3, solving(Facelets::solved(Size::Three), &[]).unwrap());
    queue.cancel(2);
    assert_eq!(drain(&mut queue).iter().map(|&(id, _)| id).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn two_heavy_jobs_run_at_a_time_and_quick_ones_pass_those_that_wait() {
    let plain = [("macros", Value::Flag(false))];
    let mut queue = Queue::default();
    for id in 1..=5 {
        queue.add(id, solving(random(Size::Three, id.into()), &plain).unwrap());
    }
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    let phases = |queue: &mut Queue, count| -> Vec<String> {
        let phase = |_| match queue.step(&Slice::new(&clock, 12.0)).unwrap() {
            (id, Ok(Step::Working(Some(progress)))) => format!("{id} {}", progress.phase),
            (id, step) => format!("{id} {}", if step.is_ok() { "done" } else { "failed" }),
        };
        (0..count).map(phase).collect()
    };
    let first = ["1 search", "2 search", "3 waiting", "4 waiting", "5 waiting", "1 search"];
    assert_eq!(phases(&mut queue, 6), first);

    let near = Facelets::solved(Size::Three).after(&Turn::sequence("R").unwrap());
    queue.add(6, solving(near, &plain).unwrap());
    assert_eq!(phases(&mut queue, 4), ["2 search", "1 search", "6 done", "2 search"]);

    [3, 1, 2].into_iter().for_each(|id| queue.cancel(id));
    let answers = drain(&mut queue);
    assert_eq!(answers.len(), 2);
    for (id, answer) in answers {
        let Answer::Solution(solution) = answer else { panic!("no solution") };
        let turns = Turn::sequence(&solution.moves).unwrap();
        assert_eq!(random(Size::Three, id.into()).after(&turns), Facelets::solved(Size::Three));
    }
}

#[test]
fn a_solution_reaches_the_goal() {
    let (cube, goal) = (random(Size::Three, 3), random(Size::Three, 4));
    let mut queue = Queue::default();
    queue.add(1, solving(cube, &[("goal", text(goal))]).unwrap());
    let [(_, Answer::Solution(solution))] = &drain(&mut queue)[..] else { panic!("no solution") };
    let turns = Turn::sequence(&solution.moves).unwrap();
    assert_eq!((cube.after(&turns), turns.len()), (goal, solution.length));
}

#[test]
fn a_wrong_option_is_refused_by_name() {
    let wrong = [
        ("method", text("fastest")),
        ("method", Value::Number(1.0)),
        ("macros", text("false")),
        ("goal", text(random(Size::Two, 5))),
        ("goal", Value::Other),
    ];
    for option in wrong {
        let name = option.0;
        let failure = solving(random(Size::Three, 5), &[option]).err().unwrap();
        assert_eq!(failure.code, Code::BadOption);
        assert!(failure.message.contains(name), "{}", failure.message);
    }
}

#[test]
fn numbers_are_checked_for_kind_and_range() {
    let with = |number| Options(vec![("n".into(), Value::Number(number))]);
    assert_eq!(with(3.0).integer("n", 1..=3), Ok(Some(3)));
    assert_eq!(with(3.0).integer("absent", 1..=3), Ok(None));
    assert_eq!(with(0.5).amount("n"), Ok(Some(0.5)));
    for number in [0.0, 4.0, 1.5, f64::NAN, f64::INFINITY] {
        assert!(with(number).integer("n", 1..=3).is_err());
    }
    for number in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(with(number).amount("n").is_err());
    }
}
