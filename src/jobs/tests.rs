use super::*;
use puzzle::cube::{Cube, Size, Turn, testing::solves};
use std::cell::Cell;

fn random(size: Size, seed: u64) -> Cube {
    Cube::random(size, &mut fastrand::Rng::with_seed(seed))
}

fn staged(cube: Cube, macros: bool) -> Box<dyn Job> {
    Basic::Staged { cube, macros }.start().unwrap()
}

/// Sets deadlines that have passed whenever a job looks, and lists the jobs as they end.
fn drain(queue: &mut Queue) -> Vec<(u32, Answer)> {
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    let steps = std::iter::from_fn(|| queue.step(&Deadline::new(&clock, 1.0)));
    let answers = steps.filter_map(|(id, step)| match step.unwrap() {
        Step::Done(answer) => Some((id, answer)),
        Step::Working(_) => None,
    });
    answers.collect()
}

#[test]
fn a_quick_job_overtakes_a_slow_one_and_a_cancelled_one_never_ends() {
    let mut queue = Queue::default();
    queue.add(1, staged(random(Size::Three, 1), true));
    queue.add(2, staged(random(Size::Three, 2), true));
    queue.add(3, staged(Cube::SOLVED, true));
    queue.cancel(2);
    assert_eq!(drain(&mut queue).iter().map(|&(id, _)| id).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn two_heavy_jobs_run_at_a_time_and_quick_ones_pass_those_that_wait() {
    let mut queue = Queue::default();
    for id in 1..=5 {
        queue.add(id, staged(random(Size::Three, id.into()), false));
    }
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    let phases = |queue: &mut Queue, count| -> Vec<String> {
        let phase = |_| match queue.step(&Deadline::new(&clock, 12.0)).unwrap() {
            (id, Ok(Step::Working(Some(progress)))) => {
                format!("{id} {:?}", progress.phase).to_lowercase()
            }
            (id, step) => format!("{id} {}", if step.is_ok() { "done" } else { "failed" }),
        };
        (0..count).map(phase).collect()
    };
    let first = ["1 search", "2 search", "3 waiting", "4 waiting", "5 waiting", "1 search"];
    assert_eq!(phases(&mut queue, 6), first);

    let near = Cube::SOLVED.after(&Turn::sequence("R").unwrap());
    queue.add(6, staged(near, false));
    assert_eq!(phases(&mut queue, 4), ["2 search", "1 search", "6 done", "2 search"]);

    [3, 1, 2].into_iter().for_each(|id| queue.cancel(id));
    let answers = drain(&mut queue);
    assert_eq!(answers.len(), 2);
    for (id, answer) in answers {
        let Answer::Solution(solution) = answer else { panic!("no solution") };
        let turns = Turn::sequence(&solution.moves).unwrap();
        assert!(solves(random(Size::Three, id.into()).facelets(Size::Three), &turns));
    }
}

#[test]
fn scrambles_the_2x2x2_and_long_lists_of_moves_stop_at_a_deadline() {
    let (cube, max_length) = (random(Size::Two, 1), DEFAULT_MAX_LENGTH);
    let requests = [
        Request::Basic(Basic::Scramble { size: Size::Two, seed: 1 }),
        // Most are found in the first step.
        Request::Basic(Basic::Scramble { size: Size::Three, seed: 202 }),
        Request::Basic(Basic::Pocket { cube, max_length }),
        Request::PocketInFaces { cube, faces: solve::optimal::Faces::ALL, max_length },
        Request::Circuit(circuit::Request::MovesFrom { index: 0, count: 100_000 }),
    ];
    for (i, request) in requests.into_iter().enumerate() {
        let mut job = request.start(&Default::default()).unwrap();
        assert!(matches!(job.step(&Deadline::new(&|| 0.0, 0.0)), Ok(Step::Working(None))), "{i}");
        assert!(matches!(job.step(&Deadline::NEVER), Ok(Step::Done(_))), "{i}");
    }
}

#[test]
fn big_cubes_are_searched_one_at_a_time() {
    let (mut queue, puzzle) = (Queue::default(), puzzle::Puzzle::new(4).unwrap());
    for id in 0..2 {
        let cube = nxn::Cube::random(puzzle, &mut fastrand::Rng::with_seed(id.into()));
        let goal = nxn::Cube::solved(puzzle);
        queue.add(id, big::Request::Solve { cube, goal, time_ms: 0.0 }.start());
    }
    let state = |(id, step): (u32, Result<Step, _>)| match step.unwrap() {
        Step::Working(Some(Progress { phase: Phase::Waiting, .. })) => (id, "waiting"),
        Step::Working(progress) => {
            (id, progress.and_then(|it| it.best).map_or("none", |_| "first"))
        }
        Step::Done(_) => (id, "done"),
    };
    let steps: Vec<_> = std::iter::from_fn(|| queue.step(&Deadline::NEVER).map(state)).collect();
    assert_eq!(steps, [(0, "first"), (1, "waiting"), (0, "done"), (1, "done")]);
}
