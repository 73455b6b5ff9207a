//! The solvers in turn: each later one may shorten the answer, and none is needed after the first.

use crate::insertion::Scaffold;
use crate::shuffle::after;
use crate::solution::WIDEST_IN_BLOCKS;
use crate::{Cube, Solution, Stage, Work, near, reduction, shell};
use puzzle::cube::Rotation;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// So many reductions may get stuck before the first answer has to do.
const MOST_STUCK: usize = 3;

/// What a solver is busy with, and the fraction of that which is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Tables(f64),
    Search(f64),
    /// It has made its usual effort, and looks for more only while it is given time.
    Improving,
    Done,
}

struct News {
    activity: Cell<Activity>,
    best: RefCell<Option<Solution>>,
}

impl News {
    fn offer(&self, solution: Solution) {
        let mut best = self.best.borrow_mut();
        if best.as_ref().is_none_or(|best| solution.length() < best.length()) {
            *best = Some(solution);
        }
    }
}

/// A search for ever shorter solutions, in steps of a few milliseconds at most.
pub struct Solver {
    news: Rc<News>,
    work: Work<'static, ()>,
}

impl Solver {
    /// Both must be real, and of one size. An even cube may end as the goal held in another way.
    pub fn new(cube: Cube, goal: Cube) -> Self {
        let news = Rc::new(News { activity: Activity::Search(0.0).into(), best: None.into() });
        let told = news.clone();
        Self { news, work: Work::new(async move { solve(&cube, &goal, &told).await }) }
    }

    pub fn step(&mut self) -> Activity {
        if self.news.activity.get() != Activity::Done && self.work.step().is_some() {
            self.news.activity.set(Activity::Done);
        }
        self.news.activity.get()
    }

    pub fn best(&self) -> Option<Solution> {
        self.news.best.borrow().clone()
    }

    pub fn best_length(&self) -> Option<usize> {
        self.news.best.borrow().as_ref().map(Solution::length)
    }
}

async fn solve(cube: &Cube, goal: &Cube, news: &News) {
    let (puzzle, tell) = (cube.puzzle(), |activity| news.activity.set(activity));
    if let Some(twists) = near::solve(cube, goal).await {
        // Above, an inner layer is one move too, which that search does not know.
        let is_shortest = puzzle.width() <= WIDEST_IN_BLOCKS || twists.len() <= 1;
        return news.offer(Solution { is_shortest, ..Solution::whole(puzzle, twists) });
    }
    let quickly = async |it: &Cube, _: &dyn Fn(f64)| {
        Some(Scaffold::of_skeleton(it).await.fill_quickly().await)
    };
    to_goal(cube, goal, quickly, &|_| ()).await.into_iter().for_each(|it| news.offer(it));
    if let Some(shell) = shell::size(puzzle) {
        reduction::prepare(shell, |done| tell(Activity::Tables(done))).await;
    }
    let mut is_settled = false;
    for round in 0..reduction::ROUNDS {
        let report =
            |done| tell(if is_settled { Activity::Improving } else { Activity::Search(done) });
        report(0.0);
        let solve = async |it: &Cube, report: &dyn Fn(f64)| solve_once(it, round, report).await;
        let found = to_goal(cube, goal, solve, &report).await;
        is_settled |= found.is_some() || round + 1 == MOST_STUCK;
        found.into_iter().for_each(|it| news.offer(it));
    }
}

/// Each round gives another solution, or nothing if its reduction gets stuck.
async fn solve_once(cube: &Cube, round: usize, report: &dyn Fn(f64)) -> Option<Solution> {
    let seed = round as u64;
    match shell::size(cube.puzzle()) {
        Some(shell) if shell == cube.puzzle() => reduction::solve(cube, round, report).await,
        Some(_) => {
            let shell =
                reduction::solve(&shell::of(cube), round, |done| report(done / 2.0)).await?;
            Some(Scaffold::of_shell(cube, &shell).fill(seed, |done| report(0.5 + done / 2.0)).await)
        }
        None => Some(Scaffold::of_skeleton(cube).await.fill(seed, report).await),
    }
}

/// Like centres cannot be told apart, so no one cube stands for the way from one to another. The
/// way leads through the solved cube.
async fn to_goal(
    cube: &Cube,
    goal: &Cube,
    solve: impl AsyncFn(&Cube, &dyn Fn(f64)) -> Option<Solution>,
    report: &dyn Fn(f64),
) -> Option<Solution> {
    if goal.is_solved() {
        return solve(cube, report).await;
    }
    let puzzle = cube.puzzle();
    let mut solution = solve(cube, &|done| report(done / 2.0)).await?;
    let there = solution.twists(puzzle);
    let back: Vec<_> = solve(goal, &|done| report(0.5 + done / 2.0)).await?.twists(puzzle);
    let (halfway, other_end) = (after(cube, &there), after(goal, &back));
    let hold = Rotation::all().find(|&hold| other_end.rotated(hold) == halfway)?;
    let back = back.into_iter().rev().map(|twist| twist.inverse().rotated(puzzle, hold));
    if solution.stages.len() == 1 {
        return Some(Solution::whole(puzzle, there.into_iter().chain(back)));
    }
    // No moves are merged, so that the cube is seen to be solved on the way.
    solution.stages.push(Stage { name: "goal", moves: Solution::whole(puzzle, back).moves() });
    Some(solution)
}
