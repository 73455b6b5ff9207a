//! One pass through a method's tasks. After each, it keeps the few lines that have cost the least.

use crate::algorithms::ways;
use crate::effort::{TURN, effort, tangle};
use crate::held::{Held, is_rotation, rotation};
use crate::task::Task;
use crate::{Outcome, Stage};
use cases::Set;
use puzzle::cube::{Face, Move};
use solve::step::{self, Bounds, Search, Tables};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

/// A task is searched until no easier line can come, or it has given so many for each that is kept.
const MOST_CHOICE: usize = 12;

/// The start of a solve.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Move>,
    cube: Held,
    effort: usize,
}

impl Line {
    /// `cube` is as the `hold` leaves it.
    pub fn new(hold: Vec<Move>, cube: Held) -> Self {
        Self { effort: if hold.is_empty() { 0 } else { TURN }, moves: hold, cube }
    }

    pub fn length(&self) -> usize {
        self.moves.iter().filter(|next| !is_rotation(next)).count()
    }

    fn then(&self, moves: &[Move]) -> Self {
        Self {
            moves: [&self.moves, moves].concat(),
            cube: self.cube.after(moves),
            effort: self.effort + effort(self.moves.last().copied(), moves),
        }
    }

    /// Before the first turn, that is a matter of the hold.
    fn may_spin(&self, task: Task) -> bool {
        task.may_spin() && self.length() > 0
    }

    fn spun(&self, quarters: i8) -> Self {
        let spin = [rotation(Face::U, quarters)];
        Self { cube: self.cube.rotated(&spin), ..self.then(&spin) }
    }
}

pub struct Beam {
    tables: Rc<Tables>,
    /// The one in hand is first.
    tasks: &'static [(Stage, Task)],
    width: usize,
    /// The lines that the task has not been begun for, the best last.
    waiting: Vec<Line>,
    branches: Vec<(Line, Search)>,
    /// The branches, by the least effort that their next solutions can bring them to. So a line
    /// with a hard case is left before its search gets deep.
    order: BinaryHeap<Reverse<(usize, usize)>>,
    /// The easiest first, each with the look of its cube.
    found: Vec<(Vec<Face>, Line)>,
    tried: usize,
}

impl Beam {
    pub fn new(
        tables: &Rc<Tables>,
        tasks: &'static [(Stage, Task)],
        width: usize,
        mut waiting: Vec<Line>,
    ) -> Self {
        waiting.reverse();
        let (branches, order, found) = Default::default();
        Self { tables: tables.clone(), tasks, width, waiting, branches, order, found, tried: 0 }
    }

    /// Once the last task is done.
    pub fn best(&self) -> Option<&Line> {
        self.waiting.last().filter(|_| self.tasks.is_empty())
    }

    pub fn advance(&mut self) -> Outcome {
        let Some(&(_, task)) = self.tasks.first() else { return Outcome::Exhausted };
        match (self.waiting.pop(), task) {
            (Some(line), Task::Algorithm(set)) => self.look_up(set, &line),
            (Some(line), _) => self.branch(task, &line),
            (None, _) if self.has_enough() => self.choose(),
            (None, _) => return self.search(task),
        }
        Outcome::Planning
    }

    fn has_enough(&self) -> bool {
        let Some(&Reverse((least, _))) = self.order.peek() else { return true };
        let hardest = self.found.get(self.width - 1);
        self.tried >= MOST_CHOICE * self.width
            || hardest.is_some_and(|(_, line)| line.effort <= least)
    }

    /// Of lines that leave the same to do, only the easiest is kept.
    fn offer(&mut self, line: Line) {
        let may_spin = self.tasks.get(1).is_some_and(|&(_, task)| line.may_spin(task));
        self.tried += 1;
        let at = self.found.partition_point(|(_, other)| other.effort <= line.effort);
        let look = line.cube.look(may_spin);
        if at < self.width && self.found[..at].iter().all(|(other, _)| *other != look) {
            self.found.retain(|(other, _)| *other != look);
            self.found.insert(at, (look, line));
            self.found.truncate(self.width);
        }
    }

    fn look_up(&mut self, set: Set, line: &Line) {
        ways(set, &line.cube).iter().for_each(|way| self.offer(line.then(&way.moves())));
    }

    fn branch(&mut self, task: Task, line: &Line) {
        let spun =
            [1, -1].into_iter().filter(|_| line.may_spin(task)).map(|by| (line.spun(by), true));
        for (line, has_spun) in [(line.clone(), false)].into_iter().chain(spun) {
            let Some(target) = task.target(&line.cube, has_spun) else { continue };
            let bounds = Bounds { extra: task.extra(), ..Bounds::SHORTEST };
            let search = Search::new(&self.tables, &target.step, line.cube.position(), bounds);
            self.order.push(Reverse((line.effort, self.branches.len())));
            self.branches.push((line, search));
        }
    }

    fn search(&mut self, task: Task) -> Outcome {
        let Some(Reverse((_, at))) = self.order.pop() else { return Outcome::Planning };
        let (line, search) = &mut self.branches[at];
        let outcome = search.advance().unwrap_or(step::Outcome::Exhausted);
        if outcome != step::Outcome::Exhausted {
            self.order.push(Reverse((line.effort + TURN * search.depth(), at)));
        }
        match outcome {
            step::Outcome::Building(fraction) => return Outcome::Building(fraction),
            step::Outcome::Found(moves) => {
                let has_spun = line.moves.last().is_some_and(is_rotation);
                let mut line = line.then(&moves);
                line.effort += if task.may_spin() { tangle(has_spun, &moves) } else { 0 };
                self.offer(line);
            }
            step::Outcome::Searching | step::Outcome::Exhausted => {}
        }
        Outcome::Planning
    }

    fn choose(&mut self) {
        let kept = self.found.drain(..).map(|(_, line)| line).collect();
        *self = Self::new(&self.tables, &self.tasks[1..], self.width, kept);
    }
}
