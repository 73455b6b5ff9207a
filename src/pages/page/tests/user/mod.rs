//! A user who does anything, in any order, and notices when an act has not done what it should.

mod entering;
mod hands_busy;
mod returning;

use super::person::{held_as_told, turned_as_told};
use super::tab::Tab;
use fastrand::Rng;
use puzzle::geometry::Coloring;
use serde_json::{Value, json};

/// What undo must bring back.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    words: [String; 6],
    picture: Coloring,
}

struct Earlier {
    scene: Scene,
    title: String,
    real: Coloring,
    turns_made: usize,
}

pub struct User {
    rng: Rng,
    /// Of the cubes that they own.
    widths: &'static [usize],
    pub tab: Tab,
    pub real: Coloring,
    turns_made: usize,
    past: Vec<Earlier>,
    future: Vec<Earlier>,
    /// What another tab saved last.
    elsewhere: Option<String>,
    diary: Vec<String>,
}

impl Drop for User {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("{}", self.diary.join("\n"));
        }
    }
}

pub fn scene(tab: &Tab) -> Scene {
    let parts =
        ["/cube/stickers", "/cube/colors", "/goal", "/lost/back", "/cube/alg", "/step/progress"];
    let picture = if tab.has("/cube/demo") { tab.page.editor.paint().clone() } else { tab.shown() };
    Scene { words: parts.map(|part| tab.says(part).into()), picture }
}

impl User {
    pub fn new(seed: u64) -> Self {
        let (rng, tab) = (Rng::with_seed(seed), Tab::new());
        let (past, future, elsewhere) = Default::default();
        let (real, diary) = (tab.shown(), vec![format!("user {seed}")]);
        let widths: &[usize] = match seed % 20 {
            0 | 5 => &[4, 4, 4, 3],
            10 => &[5, 5, 4, 2],
            15 => &[6, 7, 8, 4],
            _ => &[3, 3, 2],
        };
        Self { rng, widths, tab, real, turns_made: 0, past, future, elsewhere, diary }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn is_aside(&self) -> bool {
        ["/lost", "/isGuided", "/isPaintingGoal"].iter().any(|part| self.tab.has(part))
    }

    fn now(&self) -> Earlier {
        let title = self.tab.says("/solution/title").into();
        Earlier {
            scene: scene(&self.tab),
            title,
            real: self.real.clone(),
            turns_made: self.turns_made,
        }
    }

    /// `enters` is whether the user may be saying which cube is theirs. Nothing else may change that.
    fn act(&mut self, what: impl ToString, enters: bool, act: impl FnOnce(&mut Tab)) {
        self.diary.push(what.to_string());
        let (earlier, work) = (self.now(), self.tab.page.work.clone());
        let steps = self.tab.page.history.past.len();
        act(&mut self.tab);
        let after = &self.tab.page.work;
        if enters && (after.held != work.held || (work.doubt.is_some() && after.doubt.is_none())) {
            self.real = after.held.clone();
        }
        let is_lost = (&after.start, &after.goal) != (&work.start, &work.goal)
            || (work.solutions.is_some() && after.solutions.is_none());
        if self.tab.page.history.past.len() > steps {
            self.past.push(earlier);
            self.future.clear();
        } else {
            assert!(!is_lost, "there is no way back");
        }
    }

    fn send(&mut self, message: Value, enters: bool) {
        self.act(message.clone(), enters, |tab| _ = tab.send(message));
    }

    fn press(&mut self, path: &str, enters: bool) {
        self.act(path, enters, |tab| _ = tab.press(path));
    }

    /// Presses a button that first takes in whatever is half entered.
    fn press_having_entered(&mut self, path: &str) {
        self.press(path, self.tab.page.work.open_entry().is_pending() || self.is_aside());
    }

    /// Someone who is asked to compare makes their cube match, or goes no further.
    fn step(&mut self, is_onward: bool) {
        if !self.tab.has("/step") {
            return self.press(if is_onward { "steps.next" } else { "steps.previous" }, false);
        }
        let can_step =
            if is_onward { self.tab.has("/step/notation") } else { !self.tab.has("/step/atStart") };
        if self.tab.has("/origin/isCaution") || (is_onward && self.tab.has("/step/checkpoint")) {
            let picture = self.tab.shown();
            self.press(if is_onward { "steps.next" } else { "steps.previous" }, false);
            assert_eq!(self.tab.shown(), picture, "no step is taken before comparing");
            self.press("steps.resume", true);
            self.real = picture;
        }
        if can_step {
            self.real = held_as_told(&self.real, &self.tab);
        }
        let words = self.tab.says("/step/instruction").to_string();
        self.press(if is_onward { "steps.next" } else { "steps.previous" }, false);
        if can_step {
            let words = if is_onward { &words } else { self.tab.says("/step/undoing") };
            self.real = turned_as_told(&self.real, words, &self.tab);
            self.turns_made += 1;
            assert_eq!(self.real, self.tab.shown(), "the words and the picture agree");
        }
    }

    fn hear_an_answer(&mut self) {
        if self.tab.late.is_empty() {
            return;
        }
        let at = if self.rng.u8(..4) == 0 { self.rng.usize(..self.tab.late.len()) } else { 0 };
        let mut answer = self.tab.late.remove(at);
        let is_scramble = answer.get("cube").is_some();
        if self.rng.u8(..16) == 0 && answer["solution"].get("failed").is_none() {
            if let Some(task) = answer.pointer("/proof/progress/task") {
                let failed = json!({ "task": task, "message": "The worker died" });
                return self.send(json!({ "proof": { "failed": failed } }), false);
            }
            let Value::Object(found) = &answer["solution"]["found"] else {
                return self
                    .send(json!({ "solution": { "failed": { "message": "No file" } } }), false);
            };
            answer = json!({ "solution": { "failed": { "task": found["task"], "method": found["method"], "message": "No file" } } });
        }
        let step = self.tab.view["step"]["instruction"].clone();
        self.send(answer, is_scramble);
        assert!(
            is_scramble || step.is_null() || step == self.tab.view["step"]["instruction"],
            "a step was swapped"
        );
    }

    pub fn do_something(&mut self) {
        let (number, flag) = (self.rng.usize(..130), self.rng.bool());
        if self.tab.has("/step") && self.rng.u8(..3) == 0 {
            let count = self.pick(&[1, 1, 2, 3, 12]);
            return (0..count).for_each(|_| self.step(true));
        }
        if (self.tab.has("/step/lesson") || self.tab.has("/step/speed")) && self.rng.u8(..3) == 0 {
            return (0..self.pick(&[1, 3, 9])).for_each(|_| self.finish_sequence());
        }
        if self.tab.has("/step") && self.rng.u8(..3) == 0 {
            return self.go_hands_free();
        }
        if self.rng.u8(..3) > 0 {
            (0..self.rng.u8(1..4)).for_each(|_| self.hear_an_answer());
        }
        if self.tab.has("/confirmation") && flag {
            return self.confirm();
        }
        match self.rng.u8(..79) {
            74 => self.change_hold(),
            75 => self.send(json!({ "solution": { "anyColor": flag } }), false),
            76..=78 => {
                let method = self.pick(&["cfop", "roux", "zz"]);
                self.send(json!({ "solution": { "method": method } }), false)
            }
            70 | 71 => self.press_having_entered("steps.teach"),
            72 => self.press("steps.comeToLearn", false),
            73 => self.finish_sequence(),
            64..=66 => self.scan(),
            67 if self.tab.has("/step") => {
                self.press("steps.lost", false);
                self.scan();
            }
            67 | 68 => self.go_hands_free(),
            69 => self.confirm(),
            0..=4 => self.write(),
            5..=10 => self.edit(),
            11 | 12 => self.turn(),
            13 | 14 => self.choose_pattern(),
            15..=19 => self.press_having_entered("solution.solve"),
            20..=25 => self.press_having_entered("steps.follow"),
            26..=30 => {
                let method = self.pick(&["staged", "short", "optimal", "optimal", "beginner"]);
                self.send(json!({ "solution": { "method": method } }), false)
            }
            31..=33 => self.press("proof.toggle", false),
            34 => {
                let face = self.pick(&["D", "D", "D", "B"]);
                self.send(json!({ "proof": { "face": face } }), false)
            }
            35..=37
                if self.tab.says("/cube/controls") == "player" && !self.tab.has("/cube/demo") =>
            {
                self.act(format!("watch {number} {flag}"), false, |tab| {
                    _ = tab.watch(number % 12, flag)
                })
            }
            38 => self.step(false),
            39..=41 => self.press("steps.leave", false),
            42 | 43 => self.press("steps.lost", false),
            44 => self.press("steps.resume", true),
            45..=48 => self.travel(true),
            49 => self.travel(false),
            50 | 51 => self.reload(),
            52 => self.share(),
            53 => self.open_link(),
            54 if flag => self.step_in_another_tab(),
            54 => {
                let mut other = self.tab.reloaded();
                other.write(&self.some_moves()).press("solution.solve").answer_all();
                self.elsewhere = Some(other.page.saved());
            }
            55 => self.press("cube.scramble", false),
            56 => self.press("solution.startOver", true),
            57 | 58 => {
                let path = self.pick(&[
                    "goal.paint",
                    "goal.paint",
                    "goal.keep",
                    "goal.cancel",
                    "solution.solveTheRest",
                    "solution.solveTheRest",
                    "solution.startFromMine",
                    "share.copyStickers",
                    "share.embed",
                ]);
                self.press_having_entered(path)
            }
            59 | 60 => {
                let path = self.pick(&[
                    "solution.takeOffer",
                    "solution.takeOffer",
                    "solution.cancel",
                    "steps.next",
                    "steps.replay",
                    "player.demo",
                    "player.stopDemo",
                    "proof.delete",
                    "share.copyMoves",
                ]);
                if path == "steps.next" { self.step(true) } else { self.press(path, false) }
            }
            61 => {
                let entries = [
                    json!({ "size": self.some_size().width() }),
                    json!({ "hue": (number % 12).to_string() }),
                    json!({ "applyInOrder": "URFDLB" }),
                ];
                self.send(json!({ "cube": entries[number % 3] }), true)
            }
            _ => {
                let others = [
                    json!({ "player": { "seek": number % 9 } }),
                    json!({ "player": { "seek": number } }),
                    json!({ "prefer": { "speed": number } }),
                    json!({ "prefer": { "letters": flag } }),
                    json!({ "prefer": { "hints": flag } }),
                    json!({ "prefer": { "frameRate": flag } }),
                    json!({ "prefer": { "macros": flag } }),
                    json!({ "proof": { "setup": { "table": "32" } } }),
                    json!({ "unsaved": flag.then_some("Storage is full") }),
                    json!("dismiss"),
                ];
                let message = others[self.rng.usize(..others.len())].clone();
                self.send(message, false)
            }
        }
    }
}
