//! A browser tab without the browser: the page, an element that plays, and solvers that answer late.

use super::big_solver;
use crate::page::solutions::Method;
use crate::page::stored::read_paint;
use crate::page::{Effect, Page};
use crate::proof::{ALL_FACES, Device, Task};
use puzzle::Puzzle;
use puzzle::cube::testing::turns;
use puzzle::cube::{Color, Cube, Face, Facelets, Move, Paint, Scheme, Turn, cancel, spell};
use puzzle::geometry::{Coloring, Surface, WrittenMove};
use puzzle::mask::STAGES;
use puzzle::notation::Legend;
use serde_json::{Value, json};
use solve::step::Tables;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

thread_local! {
    static ANSWERS: RefCell<HashMap<(String, bool), Vec<String>>> = RefCell::default();
    static TABLES: Rc<Tables> = Rc::default();
    static PLANS: RefCell<HashMap<String, Value>> = RefCell::default();
    /// Every task and length that a solver has called shortest.
    static PROVEN: RefCell<HashSet<(String, usize)>> = RefCell::default();
    /// Each message sent, as its topic and name.
    pub static SENT: RefCell<BTreeSet<String>> = RefCell::default();
}

#[derive(Default)]
pub struct Element {
    stickers: String,
    pub alg: Vec<WrittenMove>,
    pub index: usize,
    pub playing: bool,
}

pub struct Tab {
    pub page: Page,
    pub view: Value,
    pub element: Element,
    /// Answers on their way, oldest first. They come even from a job that was stopped.
    pub late: Vec<Value>,
    pub text: String,
    pub link: Option<String>,
    pub effects: Vec<Effect>,
    /// What the scanner was opened with, until it answers.
    pub scanning: Option<Value>,
    /// The words being spoken, and their ticket.
    pub speech: Option<(String, u32)>,
    /// The ticket of every wait so far. Any may still tick.
    pub waits: Vec<u32>,
    /// The user has asked for moves to come by themselves, and nothing has interrupted since.
    pub may_run: bool,
}

impl Tab {
    pub fn new() -> Self {
        Self::of(Page::new(Device { cores: 2, ..Device::default() }))
    }

    pub fn opened(latest: &str, own: Option<&str>) -> Self {
        let mut page = Page::new(Device { cores: 2, ..Device::default() });
        page.open_saved(latest, own);
        Self::of(page)
    }

    fn of(page: Page) -> Self {
        let (view, element, late, text, link, effects) = Default::default();
        let (scanning, speech, waits, may_run) = Default::default();
        let mut tab = Self {
            page,
            view,
            element,
            late,
            text,
            link,
            effects,
            scanning,
            speech,
            waits,
            may_run,
        };
        tab.settle();
        tab
    }

    pub fn reloaded(&self) -> Self {
        Self::opened(&self.page.saved(), None)
    }

    pub fn send(&mut self, message: Value) -> &mut Self {
        let mut names = Vec::new();
        let mut part = &message;
        while let Some((name, inner)) = part.as_object().and_then(|object| object.iter().next()) {
            names.push(name.as_str());
            part = inner;
        }
        names.extend(part.as_str());
        for depth in 1..=names.len().min(3) {
            SENT.with_borrow_mut(|sent| sent.insert(names[..depth].join(".")));
        }
        match names[..] {
            ["steps", "follow" | "confirm" | "teach", ..] | ["handsFree", "resume" | "pace"] => {
                self.may_run = true
            }
            ["steps", "previous"] | ["handsFree", "pause"] | ["camera", ..]
                if self.has("/step") =>
            {
                self.may_run = false
            }
            ["cube", "edit", "undo" | "redo"]
                if self.has(&format!("/editor/ways/{}", names[2])) =>
            {
                self.may_run = false
            }
            _ => {}
        }
        if names[0] == "camera" {
            self.scanning = None;
        }
        self.page.update(serde_json::from_value(message).unwrap());
        self.settle();
        let is_stopped = self.has("/origin/isCaution") || !self.has("/step/notation");
        self.may_run &= self.has("/busy") || !(self.has("/lost") || is_stopped);
        self
    }

    /// Sends a message that is only a name, such as `steps.next` or `cube.edit.undo`.
    pub fn press(&mut self, path: &str) -> &mut Self {
        let (topics, name) = path.rsplit_once('.').unwrap();
        self.send(topics.rsplit('.').fold(json!(name), |inner, topic| json!({ topic: inner })))
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.text = text.into();
        self.send(json!({ "cube": { "typed": text } }))
    }

    pub fn answer_all(&mut self) -> &mut Self {
        while !self.late.is_empty() {
            let answer = self.late.remove(0);
            self.send(answer);
        }
        self
    }

    /// The element's own controls, or time passing.
    pub fn watch(&mut self, index: usize, playing: bool) -> &mut Self {
        let length = self.element.alg.len();
        (self.element.index, self.element.playing) = (index.min(length), playing && index < length);
        let Element { index, playing, .. } = self.element;
        self.send(json!({ "player": { "position": { "index": index, "length": length, "playing": playing } } }))
    }

    /// The element unloads its moves, and tells of that before or after the turn.
    pub fn turn(&mut self, turn: &str, is_position_first: bool) -> &mut Self {
        big_solver::witness(&self.shown(), &big_solver::moves(turn));
        let facelets = self.shown().after(&big_solver::moves(turn)).letters(Scheme::USUAL);
        self.element = Element { stickers: facelets.clone(), ..Element::default() };
        if is_position_first {
            self.page.update(serde_json::from_value(json!({ "player": { "position": { "index": 0, "length": 0, "playing": false } } })).unwrap());
        }
        self.send(json!({ "cube": { "turned": { "move": turn, "facelets": facelets } } }));
        if !is_position_first {
            self.watch(self.element.index, false);
        }
        self
    }

    /// The element's cube before its moves.
    pub fn loaded(&self) -> Coloring {
        read_paint(&self.element.stickers).unwrap()
    }

    pub fn shown(&self) -> Coloring {
        self.loaded().after(&self.element.alg[..self.element.index])
    }

    /// This and the next two are for a small cube.
    pub fn start(&self) -> Paint {
        self.loaded().small().unwrap()
    }

    pub fn picture(&self) -> Paint {
        self.shown().small().unwrap()
    }

    pub fn end(&self) -> Paint {
        self.loaded().after(&self.element.alg).small().unwrap()
    }

    /// Some words of the view, by a JSON pointer. Empty if they are not on show.
    pub fn says(&self, pointer: &str) -> &str {
        self.view.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn has(&self, pointer: &str) -> bool {
        self.view.pointer(pointer).is_some_and(|value| !value.is_null() && *value != json!(false))
    }

    fn settle(&mut self) {
        self.view = serde_json::to_value(self.page.view()).unwrap();
        let (stickers, alg) =
            (self.says("/cube/stickers").into(), big_solver::moves(self.says("/cube/alg")));
        if (&stickers, &alg) != (&self.element.stickers, &self.element.alg)
            || self.has("/cube/demo")
        {
            self.element = Element { stickers, alg, ..Element::default() };
        }
        self.effects = self.page.take_effects();
        for effect in &self.effects {
            match effect {
                Effect::Cue { index, .. } => {
                    (self.element.index, self.element.playing) = (*index, false)
                }
                Effect::Play => self.element.playing = !self.element.alg.is_empty(),
                Effect::Write { text } => self.text.clone_from(text),
                Effect::Scan { stickers, purpose } => {
                    self.scanning = Some(json!({ "stickers": stickers, "purpose": purpose }))
                }
                Effect::Speak { text, ticket } => {
                    assert!(
                        self.speech.replace((text.to_string(), *ticket)).is_none(),
                        "two voices at once"
                    )
                }
                Effect::Hush => self.speech = None,
                Effect::Wait { ticket, .. } => self.waits.push(*ticket),
                Effect::Share { fields, .. } => self.link = Some(fields.clone()),
                Effect::Scramble { size } => {
                    let moves = match size {
                        4.. => "Rw D' Bw2 L Uw' F",
                        _ => ["R U' F2 R'", "F R2 U", "U2 F' R U' R2"][self.late.len() % 3],
                    };
                    big_solver::mixed(Puzzle::new(*size).unwrap(), moves);
                    self.late
                        .push(json!({ "cube": { "scrambled": { "size": size, "moves": moves } } }))
                }
                Effect::Solve { task, method, max_length, .. } => {
                    // Now and then a cube is said to be hard.
                    if (*method, *max_length, self.late.len() % 2) == (Method::Short, 20, 1) {
                        let searching = json!({ "task": task, "nodes": 1e7 });
                        self.late.push(json!({ "solution": { "searching": searching } }));
                    }
                    self.late.extend(solving(task, *method))
                }
                Effect::SolveBig { task } => self.late.extend(big_solver::answers(task)),
                Effect::Plan { task, method, first, .. } => {
                    self.late.push(planning(task, *method, *first))
                }
                Effect::Prove { task, .. } => self.late.extend(proving(task)),
                _ => {}
            }
        }
    }
}

/// As the scanner gives a cube.
pub fn color_words(cube: impl Into<Coloring>, palette: &Legend) -> String {
    let word = |color: Option<Color>| color.map_or("?", |color| palette.hues()[color.index()].name);
    cube.into().values().map(word).collect::<Vec<_>>().join(" ")
}

fn cube_of(letters: &str) -> Cube {
    Cube::from_facelets(&Facelets::from_letters(letters).unwrap()).unwrap()
}

/// Each stage's moves, from the real solvers.
fn solved(task: &Task, is_staged: bool) -> Vec<String> {
    let size = Facelets::from_letters(&task.cube).unwrap().size();
    let cube = cube_of(&task.cube).relative_to(&task.goal.as_deref().map_or(Cube::SOLVED, cube_of));
    let solve = |(cube, _): &(String, bool)| {
        let method =
            if is_staged { quarterturn::Method::Staged } else { quarterturn::Method::Short };
        let solution = cube.parse::<quarterturn::Cube>().unwrap().solve(method).unwrap();
        solution.stages.into_iter().map(|stage| stage.moves).collect()
    };
    let key = (cube.facelets(size).to_string(), is_staged);
    ANSWERS.with_borrow_mut(|answers| answers.entry(key).or_insert_with_key(solve).clone())
}

fn solving(task: &Task, method: Method) -> Vec<Value> {
    let (stages, is_pocket) = (solved(task, method == Method::Staged), task.cube.len() == 24);
    let names = if method == Method::Staged { &STAGES[..] } else { &["solution"] };
    let named = |stages: &[String]| -> Vec<Value> {
        names
            .iter()
            .zip(stages)
            .map(|(name, moves)| json!({ "name": name, "moves": moves }))
            .collect()
    };
    let found = |stages: &[String], optimal| json!({ "solution": { "found": { "task": task, "method": method, "stages": named(stages), "optimal": optimal } } });
    if is_pocket {
        vouch(task, &turns(&stages[0]));
    } else if method == Method::Short && !stages[0].is_empty() {
        return vec![found(&[format!("U U2 U {}", stages[0])], false), found(&stages, false)];
    }
    vec![found(&stages, is_pocket)]
}

/// The first solve that the real planner finds.
fn planning(task: &Task, method: Method, first: Option<char>) -> Value {
    let plan = || {
        let (cube, speed) = (cube_of(&task.cube), methods::Method::of(method).unwrap());
        let first = first.and_then(Face::from_letter);
        let mut planner = TABLES.with(|tables| methods::Planner::new(tables, speed, &cube, first));
        while planner.best().is_none() {
            planner.advance();
        }
        let steps =
            methods::explain(speed, &cube, &Default::default(), planner.best().unwrap()).unwrap();
        let stage = |stage: &methods::Stage| {
            let own = steps.iter().filter(|step| step.stage == *stage);
            let moves: Vec<Move> = own.flat_map(|step| step.moves.clone()).collect();
            json!({ "name": stage.id(), "moves": spell(&moves) })
        };
        let stages: Vec<Value> = speed.stages().iter().map(stage).collect();
        json!({ "solution": { "found": { "task": task, "method": method, "stages": stages, "optimal": false } } })
    };
    let key = format!("{} {method:?} {first:?}", task.cube);
    PLANS.with_borrow_mut(|plans| plans.entry(key).or_insert_with(plan).clone())
}

/// A real proof takes too long, so this calls a short solution the shortest, and remembers that it did.
/// It does without D by turning the five other faces, and gives up on any other face.
fn proving(task: &Task) -> Vec<Value> {
    let without_d = |turn: Turn| match turn.face() {
        Face::D if !task.faces.contains('D') => {
            let round = turns("R L F2 B2 R' L'");
            [&round[..], &[Turn::new(Face::U, turn.quarters())], &round].concat()
        }
        _ => vec![turn],
    };
    let best = cancel(turns(&solved(task, false)[0]).into_iter().flat_map(without_d));
    if !task.is_solved_by(&best) {
        return vec![json!({ "proof": { "failed": { "task": task, "message": "No solution" } } })];
    }
    vouch(task, &best);
    let progress = |progress: Value| json!({ "proof": { "progress": { "task": task, "progress": progress } } });
    vec![
        progress(json!({ "phase": "tables", "notice": "Memory is short" })),
        progress(json!({ "phase": "search", "depth": 0, "checkpoint": "half-way" })),
        json!({ "proof": { "solved": { "task": task, "answer": { "moves": spell(&best), "optimal": true } } } }),
    ]
}

/// What is left of a shortest solution is shortest too.
fn vouch(task: &Task, best: &[Turn]) {
    for made in 0..=best.len() {
        let cube = Facelets::from_letters(&task.cube).unwrap().after(&best[..made]).to_string();
        let task = Task { cube, ..task.clone() };
        PROVEN.with_borrow_mut(|proven| proven.insert((format!("{task:?}"), best.len() - made)));
    }
}

/// Whether a solver has said so. `faces` is empty for all.
pub fn is_proven(
    cube: &Surface<Face>,
    goal: Option<&Surface<Face>>,
    faces: &str,
    length: usize,
) -> bool {
    let faces = if faces.is_empty() { ALL_FACES } else { faces }.into();
    let task = Task { cube: cube.to_string(), goal: goal.map(|goal| goal.to_string()), faces };
    length == 0 || PROVEN.with_borrow(|proven| proven.contains(&(format!("{task:?}"), length)))
}
