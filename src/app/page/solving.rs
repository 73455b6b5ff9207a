//! Asking for solutions, and which of those that arrive is put on show.

use super::solutions::{Method, Solution};
use super::work::{Mode, Purpose};
use super::{Activity, Effect, Page};
use crate::app::editor::Editor;
use crate::app::proof::Task;
use crate::cube::{Paint, Size, Turn};
use serde::Deserialize;

/// How long the short solver goes on looking for something shorter.
const IMPROVING_MS: u32 = 1500;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Solve,
    /// Solves all but a twist, flip or swap.
    SolveTheRest,
    Cancel,
    Method(Method),
    TakeOffer,
    /// From the cube as it was entered.
    StartOver,
    /// From the cube in the user's hands.
    StartFromMine,
    /// With each stage's moves.
    Found {
        task: Task,
        method: Method,
        stages: Vec<String>,
        optimal: bool,
    },
    /// With no task, it was a scramble that failed.
    Failed {
        task: Option<Task>,
        method: Option<Method>,
        message: String,
    },
}

#[derive(Debug)]
pub struct Request {
    task: Task,
    method: Method,
    /// Nothing more will come of it.
    is_over: bool,
}

impl Page {
    pub(super) fn on_solution(&mut self, message: Message) {
        match message {
            Message::Solve if matches!(self.activity, Activity::Scrambling(_)) => {
                self.after_scramble(super::Message::Solution(message))
            }
            Message::Solve => self.solve(false),
            Message::SolveTheRest => self.solve(true),
            Message::Cancel => self.give_up(),
            Message::Method(method) => self.choose(method),
            Message::TakeOffer => {
                if self.take_offer() {
                    self.begin();
                }
            }
            Message::StartOver => self.start_again(self.work.entry.draft.paint),
            Message::StartFromMine => self.start_again(self.work.held),
            Message::Found { task, method, stages, optimal } => {
                if let Some(solution) = Solution::read(stages.iter().map(String::as_str)) {
                    self.receive(&task, method, solution, optimal);
                }
            }
            Message::Failed { task, method, message } => {
                if let Some((task, method)) = task.as_ref().zip(method) {
                    self.close_request(task, method);
                }
                let is_awaited = match self.activity {
                    Activity::Scrambling(_) => task.is_none(),
                    Activity::Solving { .. } => task.zip(method) == self.awaited(),
                    _ => false,
                };
                if is_awaited {
                    self.give_up();
                    self.alert = Some(message);
                }
            }
        }
    }

    pub(super) fn after_scramble(&mut self, message: super::Message) {
        self.activity = Activity::Scrambling(Some(Box::new(message)));
    }

    fn solve(&mut self, mends: bool) {
        if !self.ask_for_solutions(mends) {
            return;
        }
        self.go_on();
        if self.preferences.take_change_of_macros() {
            self.unlist(Method::Staged);
        }
        self.begin();
    }

    /// Takes in whatever is half entered. Returns whether there is then a cube to solve.
    pub(super) fn ask_for_solutions(&mut self, mends: bool) -> bool {
        self.alert = None;
        match self.work.purpose() {
            Some(Purpose::Goal) if !self.finish_goal() => return false,
            Some(Purpose::GuidedEntry) => self.work.close_aside(),
            _ => {}
        }
        if !self.read_pending_text() {
            return false;
        }
        let is_lost = self.work.purpose() == Some(Purpose::Lost);
        if is_lost && self.work.net().paint == self.work.on_show() {
            self.resume();
        }
        if self.work.solutions.is_some() && self.work.purpose().is_none() {
            return true;
        }
        let can_mend = mends && super::solutions::Solutions::sought(&self.work.net()).is_some();
        if !can_mend && !self.edit(Editor::check) {
            self.reveal_problems();
            return false;
        }
        self.work.close_aside();
        self.work.entry.draft.checking = false;
        self.work.solutions = self.work.sought();
        if is_lost {
            self.work.mode = Mode::Follow { went_back: false };
        }
        true
    }

    /// Once moves have been followed, solutions begin at the cube that they made. What is left of
    /// the one in hand still holds, and is shortest if the whole was.
    pub(super) fn go_on(&mut self) {
        let (method, made) = (self.work.method_in_use(), self.work.followed);
        let Some(rest) = self.work.solution().filter(|_| made > 0).map(|whole| whole.rest(made))
        else {
            return;
        };
        let is_shortest = self.is_shortest(method);
        self.work.start_from(self.work.held);
        self.work.solutions = self.work.sought();
        if let Some(task) = self.work.task(method).filter(|_| is_shortest) {
            self.findings.learn(&task, &rest.turns, true);
        }
        self.work.list(method, rest);
    }

    fn start_again(&mut self, paint: Paint) {
        self.work.close_aside();
        let was_sought = self.work.solutions.is_some();
        if paint != self.work.start {
            self.work.start_from(paint);
            self.work.solutions = self.work.sought().filter(|_| was_sought);
        }
        self.work.follow_to(0);
        if self.work.is_following() {
            self.work.mode = Mode::Follow { went_back: false };
        }
    }

    /// Shows the solution from its first move, as soon as there is one.
    pub(super) fn begin(&mut self) {
        self.work.shown = self.work.followed;
        self.fill_from_findings();
        if self.work.solution().is_none() {
            return self.turn_to(Activity::Solving { then_play: true });
        }
        if !matches!(self.activity, Activity::Proving(..)) {
            self.turn_to(Activity::Idle);
        }
        self.cue();
        match self.work.mode {
            Mode::Follow { .. } => {
                self.effects.extend([Effect::Reveal { id: "top" }, Effect::Focus { id: "next" }])
            }
            Mode::Watch => {
                self.playing = Some(0).filter(|_| !self.work.turns().is_empty());
                self.effects.extend([Effect::Play, Effect::Reveal { id: "solution" }]);
            }
            Mode::Aside(..) => {}
        }
    }

    fn choose(&mut self, method: Method) {
        if method == self.work.method {
            return;
        }
        self.alert = None;
        if self.work.size() == Size::Two {
            self.work.method = method;
            return;
        }
        self.go_on();
        let (turns, shown) = (self.work.turns().to_vec(), self.work.shown);
        (self.work.method, self.work.shown) = (method, 0);
        self.fill_from_findings();
        self.take_offer();
        if self.work.turns() == turns {
            self.work.shown = shown;
        }
    }

    fn unlist(&mut self, method: Method) {
        if method == self.work.method_in_use() {
            self.work.shown = 0;
        }
        self.work.solutions.iter_mut().for_each(|all| all.by_method[method as usize] = None);
    }

    fn give_up(&mut self) {
        if matches!(self.activity, Activity::Solving { .. }) {
            self.work.solutions = None;
        }
        if matches!(self.activity, Activity::Solving { .. } | Activity::Scrambling(_)) {
            self.turn_to(Activity::Idle);
        }
    }

    /// An answer says which cube it is for, so a late one does no harm.
    fn receive(&mut self, task: &Task, method: Method, solution: Solution, optimal: bool) {
        if method != Method::Staged {
            self.findings.learn(task, &solution.turns, optimal);
            if !self.has_begun() {
                self.take_offer();
            }
        } else if self.work.solution_by(method).is_some() || self.work.list(method, solution) {
            self.close_request(task, method);
        }
    }

    fn close_request(&mut self, task: &Task, method: Method) {
        let answered = self.asked.iter_mut().filter(|to| to.task == *task && to.method == method);
        answered.for_each(|request| request.is_over = true);
    }

    pub(super) fn has_begun(&self) -> bool {
        self.work.shown > 0 || self.playing.is_some() || self.work.mode != Mode::Watch
    }

    pub(super) fn is_shortest(&self, method: Method) -> bool {
        let listed = self.work.task(method).zip(self.work.solution_by(method));
        method != Method::Staged
            && listed.is_some_and(|(task, listed)| self.findings.is_shortest(&task, &listed.turns))
    }

    /// A better solution than the one on show. It starts where that does, so one move made rules it out.
    pub(super) fn offer(&self) -> Option<&[Turn]> {
        let (method, listed) = (self.work.method_in_use(), self.work.solution()?);
        let task = self.work.task(method).filter(|_| method != Method::Staged)?;
        let best = self.findings.best(&task).filter(|_| self.work.followed == 0)?;
        (best.len() < listed.turns.len() || !task.is_solved_by(&listed.turns)).then_some(best)
    }

    pub(super) fn take_offer(&mut self) -> bool {
        let offer = self.offer().map(Solution::of);
        offer.is_some_and(|offer| self.work.list(self.work.method_in_use(), offer))
    }

    /// The search for the shortest starts from the short solution.
    fn fill_from_findings(&mut self) {
        for method in [Method::Short, Method::Optimal] {
            let Some(task) = self.work.task(method) else { return };
            if let Some(listed) = self.work.solution_by(method) {
                self.findings.learn(&task, &listed.turns, false);
            } else if method == Method::Short || method == self.work.method_in_use() {
                let short = self.work.solution_by(Method::Short).cloned();
                if let Some(known) = self.findings.best(&task).map(Solution::of).or(short) {
                    self.findings.learn(&task, &known.turns, false);
                    self.work.list(method, known);
                }
            }
        }
    }

    /// The answer that the solution on show waits for.
    fn awaited(&self) -> Option<(Task, Method)> {
        let is_staged = self.work.method_in_use() == Method::Staged;
        let method = if is_staged { Method::Staged } else { Method::Short };
        Some((self.work.task(method)?, method)).filter(|_| self.work.solution().is_none())
    }

    /// Asks for what the work lacks: the solution on show, and then the other, for its length.
    pub(super) fn seek_solutions(&mut self) {
        let task = self.work.task(Method::Short);
        if self.asked.iter().any(|request| Some(&request.task) != task.as_ref()) {
            self.asked.clear();
            self.effects.push(Effect::Abort);
        }
        self.fill_from_findings();
        match (&self.activity, self.awaited()) {
            (Activity::Idle, Some(_)) => self.turn_to(Activity::Solving { then_play: false }),
            (Activity::Solving { then_play: true }, None) if task.is_some() => self.begin(),
            (Activity::Solving { .. }, None) => self.turn_to(Activity::Idle),
            _ => {}
        }
        self.leave_empty_steps();
        let lacking = |&method: &Method| {
            self.work.size() == Size::Three && self.work.solution_by(method).is_none()
        };
        let awaited = self.awaited().map(|(_, method)| method);
        let next = awaited.or([Method::Staged, Method::Short].into_iter().find(lacking));
        let Some((task, method)) = task.zip(next) else { return };
        // What nobody is waiting for is not worth a second try.
        let stands = |to: &Request| to.method == method && !(to.is_over && awaited.is_some());
        if !self.asked.iter().any(stands) {
            self.asked.push(Request { task: task.clone(), method, is_over: false });
            let (macros, time_ms) = (self.preferences.macros, IMPROVING_MS);
            self.effects.push(Effect::Solve { task, method, macros, time_ms });
        }
    }
}
