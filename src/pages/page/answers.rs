//! What the solvers are asked, and which of their answers is put on show.

use super::big::{self, Headway};
use super::solutions::{Method, Solution};
use super::work::Mode;
use super::{Activity, Effect, Page};
use crate::proof::{ALL_FACES, Task, amounts};
use crate::texts;
use puzzle::cube::Turn;
use puzzle::{Puzzle, Text};

/// How long the short solver goes on looking for something shorter.
const IMPROVING_MS: u32 = 1500;
/// No cube needs more moves.
const SHORT: usize = 20;
/// A search that passes this many nodes, in a fraction of a second, may go on for seconds.
const HARD_NODES: f64 = 5e5;
/// Even then, an answer this long takes no time.
const MEANWHILE: usize = 22;

#[derive(Debug)]
pub struct Request {
    pub task: Task,
    method: Method,
    /// Nothing more will come of it.
    is_over: bool,
    /// The nodes so far, if the cube has proved hard.
    tried: Option<f64>,
    pub headway: Option<Headway>,
}

impl Page {
    /// An answer says which cube it is for, so a late one does no harm.
    pub(super) fn receive(
        &mut self,
        task: &Task,
        method: Method,
        solution: Solution,
        optimal: bool,
    ) {
        if method.counts_moves() {
            solution
                .face_turns()
                .iter()
                .for_each(|turns| self.findings.learn(task, turns, optimal));
            self.take_offer_unasked(optimal);
        } else if solution.puzzle().is_big() && self.work.task_to_confirm().as_ref() == Some(task) {
            self.foreseen = Some((task.clone(), solution));
            self.close_request(task, method);
        } else if self.work.solution_by(method).is_some() || self.work.list(method, solution) {
            self.close_request(task, method);
        }
    }

    /// For a hard cube, asks once for a longer answer to be going on with.
    pub(super) fn hear_of_search(&mut self, task: Task, nodes: f64) {
        let (method, macros) = (Method::Short, false);
        let is_it = |to: &&mut Request| to.task == task && to.method == method && !to.is_over;
        let request = self.asked.iter_mut().find(is_it).filter(|_| nodes >= HARD_NODES);
        if request.is_some_and(|request| request.tried.replace(nodes).is_none()) {
            let (max_length, time_ms) = (MEANWHILE, 0);
            self.effects.push(Effect::Solve { task, method, macros, max_length, time_ms });
        }
    }

    /// How far the search has got that will improve on the solution on show.
    pub(super) fn hard_search(&self) -> Option<Text> {
        let request = self.asked.iter().find(|to| !to.is_over && to.tried.is_some())?;
        let is_long = self.findings.best(&request.task)?.len() > SHORT;
        let tried = request.tried.filter(|_| is_long && self.work.followed == 0)?;
        let is_shown = self.work.method_in_use().counts_moves() && self.keeps_to_faces();
        is_shown.then(|| texts::hard_cube(amounts::moves(SHORT), amounts::count(tried)))
    }

    pub(super) fn close_request(&mut self, task: &Task, method: Method) {
        let answered = self.asked.iter_mut().filter(|to| to.task == *task && to.method == method);
        answered.for_each(|request| request.is_over = true);
    }

    /// Drops what these methods have found or are looking for, so that they are asked again.
    pub(super) fn forget(&mut self, methods: &[Method]) {
        methods.iter().for_each(|&method| self.unlist(method));
        if self.asked.iter().any(|to| !to.is_over && methods.contains(&to.method)) {
            self.asked.clear();
            self.effects.push(Effect::Abort);
        }
    }

    /// A better solution replaces one that has not begun. A proven one, from either solver, is what
    /// someone who chose Shortest was waiting for, so only following another keeps it off show.
    pub(super) fn take_offer_unasked(&mut self, is_proven: bool) {
        let is_awaited = is_proven && self.work.method_in_use() == Method::Optimal;
        let has_begun = self.work.shown > 0 || self.playing.is_some();
        if self.work.mode == Mode::Watch && (is_awaited || !has_begun) {
            self.take_offer();
        }
    }

    fn listed_turns(&self, method: Method) -> Option<Vec<Turn>> {
        self.work.solution_by(method)?.face_turns()
    }

    /// Whether the solution on show turns only the faces that a proof may.
    pub(super) fn keeps_to_faces(&self) -> bool {
        let method = self.work.method_in_use();
        let is_limited = self.work.faces_of(method) != ALL_FACES;
        let Some(task) = is_limited.then(|| self.work.task(method)).flatten() else { return true };
        self.listed_turns(method).is_some_and(|turns| task.is_solved_by(&turns))
    }

    pub(super) fn is_shortest(&self, method: Method) -> bool {
        let listed = || self.work.task(method).zip(self.listed_turns(method));
        method.counts_moves()
            && listed().is_some_and(|(task, turns)| self.findings.is_shortest(&task, &turns))
    }

    /// A better solution than the one on show. It starts where that does, so one move made rules it out.
    pub(super) fn offer(&self) -> Option<&[Turn]> {
        let (method, listed) = (self.work.method_in_use(), self.work.solution()?);
        let task = method.counts_moves().then(|| self.work.task(method))??;
        let best = self.findings.best(&task).filter(|_| self.work.followed == 0)?;
        (best.len() < listed.moves().len() || !self.keeps_to_faces()).then_some(best)
    }

    pub(super) fn take_offer(&mut self) -> bool {
        let offer = self.offer().map(|turns| Solution::of(self.work.puzzle(), turns));
        offer.is_some_and(|offer| self.work.list(self.work.method_in_use(), offer))
    }

    /// Lists what needs no solver. The search for the shortest starts from the short solution.
    pub(super) fn list_known(&mut self) {
        if self.work.puzzle().is_big() {
            return self.list_foreseen();
        }
        self.prepare_lesson();
        self.learn_listed();
        for method in [Method::Short, Method::Optimal] {
            let is_wanted = method == Method::Short || method == self.work.method_in_use();
            let best = self.work.task(method).and_then(|task| self.findings.best(&task));
            let best = best.map(|turns| Solution::of(self.work.puzzle(), turns));
            let known = best.or_else(|| self.work.solution_by(Method::Short).cloned());
            if let Some(known) =
                known.filter(|_| is_wanted && self.work.solution_by(method).is_none())
            {
                self.work.list(method, known);
            }
        }
        self.learn_listed();
    }

    /// Some come from a link, or are the rest of a longer one.
    fn learn_listed(&mut self) {
        for method in [Method::Short, Method::Optimal] {
            let Some(turns) = self.listed_turns(method) else { continue };
            for task in
                [Method::Short, Method::Optimal].into_iter().filter_map(|by| self.work.task(by))
            {
                self.findings.learn(&task, &turns, false);
            }
        }
    }

    /// The answer that the solution on show waits for.
    pub(super) fn awaited(&self) -> Option<(Task, Method)> {
        let method = match self.work.method_in_use() {
            Method::Optimal | Method::Beginner => Method::Short,
            method => method,
        };
        self.work.solution().is_none().then(|| Some((self.work.task(method)?, method)))?
    }

    /// Asks for what the work lacks: the solution on show, and then the other, for its length.
    pub(super) fn seek_solutions(&mut self) {
        let ahead = self.work.task_to_confirm();
        let task = self.work.task(Method::Short).or(ahead.clone());
        if self.asked.iter().any(|request| Some(&request.task) != task.as_ref()) {
            self.asked.clear();
            self.effects.push(Effect::Abort);
        }
        self.list_known();
        match (&self.activity, self.awaited()) {
            (Activity::Idle, Some(_)) => self.turn_to(Activity::Solving { then_play: false }),
            (Activity::Solving { then_play: true }, None) if self.work.solutions.is_some() => {
                self.begin()
            }
            (Activity::Solving { .. }, None) => self.turn_to(Activity::Idle),
            _ => {}
        }
        self.leave_empty_steps();
        // A hard cube's search may have been cut short, as by a reload.
        let best = task.as_ref().and_then(|task| self.findings.best(task));
        let is_short = best.is_some_and(|best| best.len() <= SHORT);
        let lacking = |&method: &Method| {
            let is_unfinished = method == Method::Short && !is_short;
            self.work.puzzle() == Puzzle::THREE
                && (is_unfinished || self.work.solution_by(method).is_none())
        };
        let awaited = self.awaited().map(|(_, method)| method);
        let is_big = self.work.puzzle().is_big();
        let next = match ahead {
            Some(task) if is_big => self.foreseen(&task).is_none().then_some(big::METHOD),
            Some(_) => (!is_short).then_some(Method::Short),
            None => awaited.or([Method::Staged, Method::Short].into_iter().find(lacking)),
        };
        let Some((task, method)) = task.zip(next) else { return };
        // What nobody is waiting for is not worth a second try.
        let stands = |to: &Request| to.method == method && !(to.is_over && awaited.is_some());
        if !self.asked.iter().any(stands) {
            let (tried, headway) = (None, None);
            self.asked.push(Request { task: task.clone(), method, is_over: false, tried, headway });
            let (macros, max_length, time_ms) = (self.preferences.macros, SHORT, IMPROVING_MS);
            self.effects.push(match methods::Method::of(method) {
                Some(_) => self.plan(task, method),
                None if is_big => Effect::SolveBig { task },
                None => Effect::Solve { task, method, macros, max_length, time_ms },
            });
        }
    }
}
