//! The performance test: random cubes solved optimally, with the time and nodes of each depth.

use super::amounts;
use super::progress::{Answer, Progress, ProgressView};
use super::setup::{Change, Choice, Resources, Setup, SetupView};
use puzzle::cube::{Cube, Size, Turn, cancel};
use serde::{Deserialize, Serialize};

const COUNTS: [usize; 4] = [1, 3, 10, 100];
/// How many turns mix a cube. `None` is any cube at all, each as likely as the next.
const MIXES: [Option<usize>; 3] = [None, Some(16), Some(14)];
/// Shallower depths are over too soon to time.
const FIRST_DEPTH_SHOWN: usize = 13;
/// Browsers round their clocks to as much as a millisecond, so a shorter time gives no rate.
const SHORTEST_RATED_MS: f64 = 10.0;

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

    fn rate(self) -> Option<String> {
        let is_measured = self.milliseconds >= SHORTEST_RATED_MS && self.nodes > 0.0;
        is_measured.then(|| amounts::count(self.nodes * 1000.0 / self.milliseconds).to_string())
    }

    fn row(self, name: impl ToString) -> Row {
        Row {
            name: name.to_string(),
            time: amounts::seconds(self.milliseconds).to_string(),
            nodes: amounts::count(self.nodes).to_string(),
            rate: self.rate().unwrap_or("–".into()),
        }
    }
}

impl Trial {
    /// What was spent since the last report belongs to the depth that it named. `now` is by the
    /// worker's clock, because reports reach a busy page late and in bunches.
    fn record(&mut self, depth: u8, nodes: f64, now: f64) {
        let (spent_at, then, nodes_then) = std::mem::replace(&mut self.last, (depth, now, nodes));
        self.costs.resize(self.costs.len().max(usize::from(depth) + 1), Cost::default());
        let cost = &mut self.costs[usize::from(spent_at)];
        cost.milliseconds += now - then;
        cost.nodes += nodes - nodes_then;
    }

    fn view(&self, number: usize) -> TrialView {
        let outcome =
            self.answer.as_ref().map(|answer| amounts::moves(answer.length()).to_string());
        let depths = self.costs.iter().enumerate().skip(FIRST_DEPTH_SHOWN);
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

    pub fn update(&mut self, message: Message) {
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
            Message::Prepared => self.next_cube(),
            Message::Progress(Progress { notice: Some(notice), .. }) => self.alert = Some(notice),
            Message::Progress(progress) => {
                if let (Some(trial), Some(depth), Some(nodes), Some(now)) =
                    (self.trials.last_mut(), progress.depth, progress.nodes, progress.elapsed_ms)
                {
                    trial.record(depth, nodes, now);
                }
                self.progress = Some(progress);
            }
            Message::Solved(answer) => {
                if let Some(trial) = self.trials.last_mut() {
                    trial.answer = Some(answer);
                }
                self.next_cube();
            }
            Message::Failed(message) => (self.progress, self.alert) = (None, Some(message)),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn next_cube(&mut self) {
        if self.trials.len() >= self.count {
            self.progress = None;
            return;
        }
        let cube = self.mixed_cube().facelets(Size::Three).to_string();
        self.effects.push(Effect::Solve { cube: cube.clone(), resources: self.setup.resources() });
        self.trials.push(Trial { cube, costs: Vec::new(), last: (0, 0.0, 0.0), answer: None });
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
        let cost = Cost::sum(done().flat_map(|(_, costs)| costs));
        let Row { time, nodes, .. } = cost.row("");
        let rate = cost.rate().map(|rate| format!(", {rate} a second")).unwrap_or_default();
        let mean = format!("{}.{:02}", mean / 100, mean % 100);
        format!("{count} proven in {time}: {nodes} nodes{rate}. Mean length {mean}.")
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

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{from_value, json};

    /// The view after one cube, whose reports each give a time, a depth and a count of nodes.
    fn tested(reports: &[(f64, u8, f64)]) -> View {
        let report = |&(ms, depth, nodes): &(f64, u8, f64)| {
            let fields =
                json!({ "phase": "search", "elapsedMs": ms, "depth": depth, "nodes": nodes });
            json!({ "progress": fields })
        };
        let messages = [json!({ "count": "1" }), json!("toggle"), json!("prepared")];
        let solved = json!({ "solved": { "moves": "R U", "optimal": true } });
        let mut test = Performance::new(Setup::new(Default::default()), 1);
        for message in messages.into_iter().chain(reports.iter().map(report)).chain([solved]) {
            test.update(from_value(message).unwrap());
        }
        assert!(matches!(test.take_effects()[..], [Effect::Prepare { .. }, Effect::Solve { .. }]));
        test.view()
    }

    fn rows(view: &View) -> Vec<String> {
        let text = |row: &Row| format!("{}: {}, {}, {}", row.name, row.time, row.nodes, row.rate);
        view.trials[0].depths.iter().chain([&view.trials[0].total]).map(text).collect()
    }

    #[test]
    fn each_depth_is_charged_by_the_workers_clock_and_a_spared_one_is_listed() {
        let view = tested(&[
            (10.0, 13, 100.0),
            (100.0, 13, 600.0),
            (210.0, 14, 1100.0),
            (2210.0, 15, 31_100.0),
        ]);
        let expected = [
            "13: 0.20 s, 1.0 thousand, 5.0 thousand",
            "14: 2.00 s, 30 thousand, 15 thousand",
            "15: 0.00 s, 0, –",
            "All: 2.21 s, 31 thousand, 14 thousand",
        ];
        assert_eq!(rows(&view), expected);
        let status =
            "1 proven in 2.21 s: 31 thousand nodes, 14 thousand a second. Mean length 2.00.";
        assert_eq!(view.status, status);
    }

    #[test]
    fn a_time_too_short_to_measure_gives_no_rate() {
        let view = tested(&[(1.0, 13, 0.0), (2.0, 13, 93_000.0)]);
        assert_eq!(rows(&view), ["13: 0.00 s, 93 thousand, –", "All: 0.00 s, 93 thousand, –"]);
        assert_eq!(view.status, "1 proven in 0.00 s: 93 thousand nodes. Mean length 2.00.");
    }
}
