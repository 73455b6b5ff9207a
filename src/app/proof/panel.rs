//! The panel in which the proven lower bound rises to meet the best solution.

use super::amounts;
use super::progress::{Answer, Progress, ProgressView};
use super::setup::{Change, Choice, Resources, Setup, SetupView};
use crate::cube::Face;
use serde::{Deserialize, Serialize};

/// The page's cube, and its short solution.
#[derive(Clone, Debug, Deserialize)]
pub struct Task {
    cube: String,
    goal: Option<String>,
    best: String,
    proven: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Task(Task),
    /// The panel is no longer shown.
    Hidden,
    /// Start, stop or resume.
    Toggle,
    Setup(Change),
    /// The letter of a face to allow or forbid.
    Face(String),
    Delete,
    Progress(Progress),
    Solved(Answer),
    Failed(String),
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Effect {
    Solve {
        cube: String,
        goal: Option<String>,
        faces: String,
        resources: Resources,
    },
    Stop,
    /// `faces` is empty when all are allowed.
    Offer {
        moves: String,
        optimal: bool,
        faces: String,
    },
    Delete,
}

/// All that is known about one cube in one set of faces.
#[derive(Debug, Default)]
struct Findings {
    best: Option<Answer>,
    lower_bound: usize,
    progress: Option<Progress>,
    notice: Option<String>,
    failure: Option<String>,
}

#[derive(Debug)]
pub struct Panel {
    setup: Setup,
    allowed: [bool; 6],
    task: Option<Task>,
    findings: Findings,
    running: bool,
    effects: Vec<Effect>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub lower_bound: String,
    pub best: String,
    /// The one line that a screen reader announces.
    pub status: String,
    pub progress: Option<ProgressView>,
    pub action: Option<&'static str>,
    pub notice: Option<String>,
    pub failure: Option<String>,
    running: bool,
    shows_cost: bool,
    pub setup: SetupView,
    faces: Vec<Choice>,
}

impl Panel {
    pub fn new(setup: Setup) -> Self {
        let (findings, effects) = Default::default();
        Self { setup, allowed: [true; 6], task: None, findings, running: false, effects }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Task(task) => self.take_task(task),
            Message::Toggle if !self.running => self.start(),
            Message::Toggle | Message::Hidden => self.stop(),
            Message::Setup(change) => self.setup.change(change),
            Message::Face(letter) => self.toggle_face(&letter),
            Message::Delete => self.effects.push(Effect::Delete),
            // What a stopped search still says may be about another cube.
            _ if !self.running => {}
            Message::Progress(progress) => self.take_progress(progress),
            Message::Solved(answer) => {
                self.running = false;
                self.consider(answer);
            }
            Message::Failed(message) => {
                (self.running, self.findings.failure) = (false, Some(message))
            }
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn take_task(&mut self, task: Task) {
        if self.task.as_ref().is_none_or(|old| (&old.cube, &old.goal) != (&task.cube, &task.goal)) {
            self.forget();
        }
        self.task = Some(task);
        self.adopt_short_solution();
    }

    fn adopt_short_solution(&mut self) {
        if let Some(task) = self.task.as_ref().filter(|_| self.allows_all()) {
            self.keep(Answer { moves: task.best.clone(), optimal: task.proven });
        }
    }

    fn toggle_face(&mut self, letter: &str) {
        let Some(face) = letter.chars().next().and_then(Face::from_letter) else { return };
        self.allowed[face.index()] ^= true;
        self.forget();
        self.adopt_short_solution();
        self.offer();
    }

    fn forget(&mut self) {
        self.stop();
        self.findings = Findings::default();
    }

    fn start(&mut self) {
        let Some(Task { cube, goal, .. }) = self.task.clone() else { return };
        (self.running, self.findings.failure, self.findings.notice) = (true, None, None);
        self.findings.progress.get_or_insert_default();
        let (faces, resources) = (self.letters(), self.setup.resources());
        self.effects.push(Effect::Solve { cube, goal, faces, resources });
    }

    fn stop(&mut self) {
        if std::mem::take(&mut self.running) {
            self.effects.push(Effect::Stop);
        }
    }

    fn take_progress(&mut self, mut progress: Progress) {
        if progress.notice.is_some() {
            self.findings.notice = progress.notice;
            return;
        }
        if let Some(best) = progress.best.take() {
            self.consider(best);
        }
        let depth = progress.depth.unwrap_or_default().into();
        self.findings.lower_bound = self.findings.lower_bound.max(depth);
        self.findings.progress = Some(progress);
    }

    /// Says whether `answer` is news: shorter than the best, or its proof.
    fn keep(&mut self, answer: Answer) -> bool {
        let rank = |answer: &Answer| (answer.length(), !answer.optimal);
        let is_news = self.findings.best.as_ref().is_none_or(|best| rank(&answer) < rank(best));
        if is_news {
            self.findings.best = Some(answer);
        }
        is_news
    }

    fn consider(&mut self, answer: Answer) {
        if self.keep(answer) {
            self.offer();
        }
    }

    fn offer(&mut self) {
        let Some(Answer { moves, optimal }) = self.findings.best.clone() else { return };
        let faces = if self.allows_all() { String::new() } else { self.letters() };
        self.effects.push(Effect::Offer { moves, optimal, faces });
    }

    fn allows_all(&self) -> bool {
        self.allowed == [true; 6]
    }

    fn letters(&self) -> String {
        Face::ALL.into_iter().filter(|face| self.allowed[face.index()]).map(Face::letter).collect()
    }

    pub fn view(&self) -> View {
        let Findings { best, lower_bound, progress, notice, failure } = &self.findings;
        let proven = best.as_ref().filter(|best| best.optimal).map(Answer::length);
        let lower_bound = proven.unwrap_or(*lower_bound);
        let progress = progress.as_ref().filter(|_| proven.is_none() && failure.is_none());
        let progress = progress.map(Progress::view);
        let has_faces = self.allowed.contains(&true);
        let status = match (proven, &progress) {
            (Some(length), _) if self.allows_all() => {
                format!("Proven: this cube needs {}.", amounts::moves(length))
            }
            (Some(length), _) => {
                format!(
                    "Proven: in {}, this cube needs {}.",
                    self.letters(),
                    amounts::moves(length)
                )
            }
            (None, Some(progress)) if self.running => format!("{}…", progress.activity),
            (None, Some(_)) => "Stopped. The search can go on from here.".into(),
            (None, None) if has_faces => "A proof rules out every shorter sequence.".into(),
            (None, None) => "Allow at least one face.".into(),
        };
        let action = match (self.running, &progress) {
            (true, _) => "Stop",
            (false, Some(_)) => "Resume",
            (false, None) => "Prove the shortest",
        };
        let face =
            |face: Face| Choice::new(face.letter(), face.letter(), self.allowed[face.index()]);
        let or_unknown = |length: Option<usize>| length.map_or("?".into(), |n| n.to_string());
        View {
            lower_bound: or_unknown(Some(lower_bound).filter(|&n| n > 0).or(proven)),
            best: or_unknown(best.as_ref().map(Answer::length)),
            status,
            progress,
            action: (proven.is_none() && has_faces).then_some(action),
            notice: notice.clone(),
            failure: failure.clone(),
            running: self.running,
            shows_cost: !self.running && proven.is_none(),
            setup: self.setup.view(),
            faces: Face::ALL.map(face).into(),
        }
    }
}
