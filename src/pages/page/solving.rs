//! Solve, the choice of method, and which cube a solution starts from.

use super::big::Headway;
use super::solution::Stage;
use super::solutions::{Method, Solution, Solutions, is_explained};
use super::work::{Arrival, Confirmation, Mode, Purpose};
use super::{Activity, Effect, Page};
use crate::proof::Task;
use crate::texts;
use puzzle::Puzzle;
use puzzle::geometry::Coloring;
use puzzle::text::FULL_STOPS;
use serde::Deserialize;
use ts_rs::TS;
use ui::editor::Editor;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SolutionMessage")]
pub enum Message {
    Solve,
    /// Solves all but a twist, flip or swap.
    SolveTheRest,
    Cancel,
    Method(Method),
    /// Whether a speedcuber's method may begin with any colour.
    AnyColor(bool),
    TakeOffer,
    /// From the cube as it was entered.
    StartOver,
    /// From the cube in the user's hands.
    StartFromMine,
    /// The short solver has tried this many positions, and has no answer yet.
    Searching {
        task: Task,
        nodes: f64,
    },
    /// A big cube's solver has got so far.
    Headway {
        task: Task,
        headway: Headway,
    },
    Found {
        task: Task,
        method: Method,
        stages: Vec<FoundStage>,
        optimal: bool,
    },
    /// With no task, it was a scramble that failed.
    Failed {
        #[ts(optional)]
        task: Option<Task>,
        #[ts(optional)]
        method: Option<Method>,
        #[ts(optional)]
        code: Option<String>,
        message: String,
    },
}

#[derive(Debug, Deserialize, TS)]
pub struct FoundStage {
    name: String,
    moves: String,
    #[ts(optional)]
    mask: Option<String>,
}

fn read_found(task: &Task, stages: &[FoundStage]) -> Option<Solution> {
    let puzzle = Puzzle::with_stickers(task.cube.len())?;
    let read = |it: &FoundStage| Stage::read(puzzle, &it.name, &it.moves, it.mask.as_deref());
    Some(Solution::new(puzzle, stages.iter().map(read).collect::<Option<_>>()?))
}

impl Page {
    pub(super) fn on_solution(&mut self, message: Message) {
        match message {
            Message::Solve if matches!(self.activity, Activity::Scrambling(_)) => {
                self.after_scramble(super::Message::Solution(message))
            }
            Message::Solve => self.solve(false),
            Message::SolveTheRest => {
                self.solve(true);
                self.focus_onward();
            }
            Message::Cancel => self.give_up(),
            Message::Method(method) => self.choose(method),
            Message::AnyColor(is_allowed) => self.allow_any_color(is_allowed),
            Message::TakeOffer => {
                if self.take_offer() {
                    self.begin();
                }
            }
            Message::StartOver | Message::StartFromMine if self.work.purpose().is_some() => {}
            Message::StartOver => {
                self.work.doubt = None;
                self.start_again(self.work.entry.draft.paint.clone());
            }
            Message::StartFromMine => {
                // What was changed on screen has taken the entered cube's place.
                if self.work.is_astray() && self.work.start == self.work.entry.draft.paint {
                    let held = self.work.entry.draft.with_paint(self.work.held.clone());
                    self.work.entry.revise(held);
                }
                self.start_again(self.work.held.clone());
            }
            Message::Searching { task, nodes } => self.hear_of_search(task, nodes),
            Message::Headway { task, headway } => self.hear_of_headway(&task, headway),
            Message::Found { task, method, stages, optimal } => {
                if let Some(solution) = read_found(&task, &stages) {
                    self.receive(&task, method, solution, optimal);
                }
            }
            Message::Failed { task, method, code, message } => {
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
                    self.alert = Some(match code.as_deref() {
                        Some("load-failed") if !message.ends_with(FULL_STOPS) => {
                            texts::try_again(message)
                        }
                        _ => message.into(),
                    });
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
        if !self.work.puzzle().is_big() && self.preferences.take_change_of_macros() {
            self.unlist(Method::Staged);
        }
        // What is left of a solve that is under way keeps its colour.
        let is_begun = self.work.solution().is_some_and(|solution| !solution.earlier.is_empty());
        if !is_begun && self.preferences.take_change_of_hold() {
            self.forget(
                &Method::ALL.into_iter().filter(|&it| is_explained(it)).collect::<Vec<_>>(),
            );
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
        if let Some(place) = is_lost.then(|| self.place_of_net()).flatten() {
            self.rejoin(place);
        }
        if self.work.solutions.is_some() && self.work.purpose().is_none() {
            return true;
        }
        let can_mend = mends && Solutions::sought(&self.work.net()).is_some();
        if !can_mend && !self.edit(Editor::check) {
            self.reveal_problems();
            return false;
        }
        let begun = self.past().map(|past| self.work.entry.draft.legend.hues()[past.first.index()]);
        self.work.close_aside();
        self.work.entry.draft.checking = false;
        self.work.confirmation.drop_question();
        self.work.solutions = self.work.sought();
        if is_lost {
            self.work.mode = Mode::Follow(Arrival::Onward);
            // A slip may leave another colour ahead by chance.
            self.begun = begun.map(|hue| (self.work.start.clone(), hue));
        }
        true
    }

    /// Once moves have been followed, solutions begin at the cube that they made. What is left of
    /// the one in hand still holds, and is shortest if the whole was.
    pub(super) fn go_on(&mut self) {
        let (method, made) = (self.work.method_in_use(), self.work.followed);
        let Some(whole) = self.work.solution().filter(|_| made > 0) else { return };
        let mut rest = whole.rest(made);
        if is_explained(method) {
            rest.earlier = [&whole.earlier, &whole.moves()[..made]].concat();
        }
        let is_shortest = self.is_shortest(method);
        self.work.start_from(self.work.held.clone());
        self.work.solutions = self.work.sought();
        if let Some((task, turns)) =
            self.work.task(method).zip(rest.face_turns()).filter(|_| is_shortest)
        {
            self.findings.learn(&task, &turns, true);
        }
        self.work.list(method, rest);
    }

    fn start_again(&mut self, paint: Coloring) {
        let was_sought = self.work.solutions.is_some();
        if paint != self.work.start {
            self.work.start_from(paint.clone());
            self.work.solutions = self.work.sought().filter(|_| was_sought);
        }
        (self.work.held, self.work.shown, self.work.followed) = (paint, 0, 0);
        if self.work.is_following() {
            self.work.mode = Mode::Follow(Arrival::Onward);
        }
        self.focus_onward();
    }

    /// Shows the solution from its first move, as soon as there is one.
    pub(super) fn begin(&mut self) {
        self.work.shown = self.work.followed;
        self.list_known();
        if self.work.solution().is_none() {
            // The wait is long, and its progress is over the picture.
            self.effects
                .extend(self.work.puzzle().is_big().then_some(Effect::Reveal { id: "top" }));
            return self.turn_to(Activity::Solving { then_play: true });
        }
        if !matches!(self.activity, Activity::Proving(..)) {
            self.turn_to(Activity::Idle);
        }
        self.cue();
        match self.work.mode {
            Mode::Follow(_) => {
                self.effects.push(Effect::Reveal { id: "top" });
                self.focus_onward();
            }
            Mode::Watch => {
                self.playing = Some(0).filter(|_| !self.work.moves().is_empty());
                self.effects.extend([Effect::Play, Effect::Reveal { id: "solution" }]);
            }
            Mode::Aside(..) => {}
        }
    }

    pub(super) fn choose(&mut self, method: Method) {
        if method == self.work.method {
            return;
        }
        self.alert = None;
        // Unlike the answer to the question, this choice is for later cubes too.
        if self.work.confirmation == Confirmation::Given {
            self.work.confirmation = Confirmation::Unasked;
        }
        if self.work.method_for(method) == self.work.method_in_use() {
            self.work.method = method;
            return;
        }
        self.go_on();
        let (moves, shown) = (self.work.moves().to_vec(), self.work.shown);
        (self.work.method, self.work.shown) = (method, 0);
        self.list_known();
        self.take_offer();
        if self.work.moves() == moves {
            self.work.shown = shown;
        }
    }

    pub(super) fn unlist(&mut self, method: Method) {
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
}
