//! The performance test: random cubes solved optimally, with the time and nodes of each depth.

use super::amounts;
use super::progress::{Answer, Progress, ProgressView};
use super::setup::{Change, Choice, Resources, Setup, SetupView};
use crate::cube::{Cube, Size, Turn, cancel};
use serde::{Deserialize, Serialize};

const COUNTS: [usize; 4] = [1, 3, 10, 100];
/// How many turns mix a cube. `None` is any cube at all, each as likely as the next.
const MIXES: [Option<usize>; 3] = [None, Some(16), Some(14)];
/// Shallower depths are over too soon to time.
const FIRST_DEPTH_SHOWN: u8 = 13;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    /// Start or stop.
    Toggle,
    Setup(Change),
    Count(String),
    Mix(String),
    Delete,
    Prepared,
    Progress(Progress),
    Solved(Answer),
    Failed(String),
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Effect {
    Prepare { resources: Resources },
    Solve { cube: String, resources: Resources },
    Stop,
    Delete,
}

/// The time and the nodes of one depth, or of several together.
#[derive(Clone, Copy, Debug, Default)]
struct Cost {
    milliseconds: f64,
    nodes: f64,
}

#[derive(Debug)]
struct Trial {
    cube: String,
    /// Indexed by depth.
    costs: Vec<Cost>,
    /// The depth of the last report, its time, and the nodes until then.
    last: (u8, f64, f64),
    answer: Option<Answer>,
}

#[derive(Debug)]
pub struct Performance {
    setup: Setup,
    count: usize,
    mix: Option<usize>,
    rng: fastrand::Rng,
    trials: Vec<Trial>,
    /// There is some while the test runs.
    progress: Option<Progress>,
    alert: Option<String>,
    effects: Vec<Effect>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub name: String,
    pub time: String,
    pub nodes: String,
    rate: String,
}

#[derive(Debug, Serialize)]
pub struct TrialView {
    title: String,
    cube: String,
    moves: Option<String>,
    pub depths: Vec<Row>,
    pub total: Row,
}

#[derive(Debug, Serialize)]
pub struct View {
    setup: SetupView,
    counts: Vec<Choice>,
    mixes: Vec<Choice>,
    action: &'static str,
    running: bool,
    progress: Option<ProgressView>,
    alert: Option<String>,
    pub status: String,
    pub trials: Vec<TrialView>,
}

impl Cost {
    fn sum<'a>(costs: impl IntoIterator<Item = &'a Self>) -> Self {
        costs.into_iter().fold(Self::default(), |sum, cost| Self {
            milliseconds: sum.milliseconds + cost.milliseconds,
            nodes: sum.nodes + cost.nodes,
        })
    }

    fn row(self, name: impl ToString) -> Row {
        Row {
            name: name.to_string(),
            time: amounts::seconds(self.milliseconds),
            nodes: amounts::count(self.nodes),
            rate: amounts::count(self.nodes * 1000.0 / self.milliseconds.max(1.0)),
        }
    }
}

impl Trial {
    /// What was spent since the last report belongs to the depth that it named.
    fn record(&mut self, depth: u8, nodes: f64, now: f64) {
        let (spent_at, then, nodes_then) = std::mem::replace(&mut self.last, (depth, now, nodes));
        self.costs.resize(self.costs.len().max(usize::from(spent_at) + 1), Cost::default());
        let cost = &mut self.costs[usize::from(spent_at)];
        cost.milliseconds += now - then;
        cost.nodes += nodes - nodes_then;
    }

    fn view(&self, number: usize) -> TrialView {
        let outcome = self.answer.as_ref().map(|answer| amounts::moves(answer.length()));
        let depths = (0..)
            .zip(&self.costs)
            .filter(|(depth, cost)| *depth >= FIRST_DEPTH_SHOWN && cost.nodes > 0.0);
        TrialView {
            title: format!("Cube {number}: {}", outcome.as_deref().unwrap_or("not proven yet")),
            cube: self.cube.clone(),
            moves: self.answer.as_ref().map(|answer| answer.moves.clone()),
            depths: depths.map(|(depth, cost)| cost.row(depth)).collect(),
            total: Cost::sum(&self.costs).row("All"),
        }
    }
}

impl Performance {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let (mix, trials, progress, alert, effects) = Default::default();
        let rng = fastrand::Rng::with_seed(seed);
        Self { setup, count: 10, mix, rng, trials, progress, alert, effects }
    }

    /// `now` is in milliseconds.
    pub fn update(&mut self, message: Message, now: f64) {
        match message {
            Message::Toggle if self.progress.take().is_some() => self.effects.push(Effect::Stop),
            Message::Toggle => {
                (self.trials, self.alert, self.progress) =
                    (vec![], None, Some(Progress::default()));
                self.effects.push(Effect::Prepare { resources: self.setup.resources() });
            }
            Message::Setup(change) => self.setup.change(change),
            Message::Count(value) => self.count = value.parse().unwrap_or(1),
            Message::Mix(value) => self.mix = value.parse().ok(),
            Message::Delete => self.effects.push(Effect::Delete),
            _ if self.progress.is_none() => {}
            Message::Prepared => self.next_cube(now),
            Message::Progress(Progress { notice: Some(notice), .. }) => self.alert = Some(notice),
            Message::Progress(progress) => {
                if let (Some(trial), Some(depth), Some(nodes)) =
                    (self.trials.last_mut(), progress.depth, progress.nodes)
                {
                    trial.record(depth, nodes, now);
                }
                self.progress = Some(progress);
            }
            Message::Solved(answer) => {
                if let Some(trial) = self.trials.last_mut() {
                    trial.answer = Some(answer);
                }
                self.next_cube(now);
            }
            Message::Failed(message) => (self.progress, self.alert) = (None, Some(message)),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn next_cube(&mut self, now: f64) {
        if self.trials.len() >= self.count {
            self.progress = None;
            return;
        }
        let cube = self.mixed_cube().facelets(Size::Three).to_string();
        self.effects.push(Effect::Solve { cube: cube.clone(), resources: self.setup.resources() });
        self.trials.push(Trial { cube, costs: Vec::new(), last: (0, now, 0.0), answer: None });
    }

    fn mixed_cube(&mut self) -> Cube {
        let Some(length) = self.mix else { return Cube::random(Size::Three, &mut self.rng) };
        let mut turns = Vec::new();
        while turns.len() < length {
            let next = Turn::from_index(self.rng.u8(..Turn::COUNT as u8).into());
            turns = cancel(turns.into_iter().chain([next]));
        }
        Cube::SOLVED.after(&turns)
    }

    fn totals(&self) -> String {
        let done =
            || self.trials.iter().filter_map(|trial| Some((trial.answer.as_ref()?, &trial.costs)));
        let count = done().count();
        let lengths: usize = done().map(|(answer, _)| answer.length()).sum();
        let Some(mean) = (lengths * 100).checked_div(count) else { return String::new() };
        let Row { time, nodes, rate, .. } = Cost::sum(done().flat_map(|(_, costs)| costs)).row("");
        let mean = format!("{}.{:02}", mean / 100, mean % 100);
        format!("{count} proven in {time}: {nodes} nodes, {rate} a second. Mean length {mean}.")
    }

    pub fn view(&self) -> View {
        let mix = |mix: Option<usize>| match mix {
            Some(length) => Choice::new(length, amounts::moves(length), mix == self.mix),
            None => Choice::new("random", "Fully random", self.mix.is_none()),
        };
        View {
            setup: self.setup.view(),
            counts: COUNTS.map(|count| Choice::new(count, count, count == self.count)).into(),
            mixes: MIXES.map(mix).into(),
            action: if self.progress.is_some() { "Stop" } else { "Run the test" },
            running: self.progress.is_some(),
            progress: self.progress.as_ref().map(Progress::view),
            alert: self.alert.clone(),
            status: self.totals(),
            trials: (1..).zip(&self.trials).map(|(number, trial)| trial.view(number)).collect(),
        }
    }
}
