//! What the page shows.

use super::entry::Entry;
use super::follow::StepView;
use super::goal::patterns;
use super::routes::{Method, Route};
use super::words::STAGE_WORDS;
use super::{Mode, Page, Preferences};
use crate::app::editor::{EditorView, css};
use crate::cube::{Size, spell};
use crate::diagnosis::Problem;
use crate::notation::Legend;
use crate::player::{Camera, STAGES};
use serde::Serialize;

/// From the middle edges on, the staged method works from the bottom layer.
const FIRST_STAGE_UNDERNEATH: usize = 2;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageView<'a> {
    cube: Attributes,
    editor: EditorView,
    entry: &'a Entry,
    preferences: &'a Preferences,
    alert: Option<&'a str>,
    job: u32,
    busy: bool,
    is_pocket: bool,
    is_lost: bool,
    is_guided: bool,
    is_painting_goal: bool,
    /// The one button that stands out.
    primary: Primary,
    goal: &'static str,
    patterns: Vec<Pattern>,
    /// What would be left to do by hand, if all but a twist, flip or swap were solved.
    mending: Option<Vec<String>>,
    advice: &'a [String],
    methods: Vec<MethodCard>,
    solution: Option<Solution>,
    offer: Option<String>,
    step: Option<StepView>,
    proof: Option<Proof>,
}

/// The main `<quarter-turn>`'s attributes.
#[derive(Serialize)]
struct Attributes {
    stickers: String,
    size: usize,
    colors: Option<String>,
    alg: Option<String>,
    stages: Option<String>,
    controls: &'static str,
    highlight: Option<&'static str>,
    camera: String,
    speed: u8,
    arrow: bool,
    turnable: bool,
    demo: bool,
}

#[derive(Serialize)]
struct Primary {
    scramble: bool,
    solve: bool,
    follow: bool,
}

#[derive(Serialize)]
struct Pattern {
    index: usize,
    name: &'static str,
    moves: &'static str,
    size: usize,
    colors: Option<String>,
}

#[derive(Serialize)]
struct MethodCard {
    method: Method,
    title: &'static str,
    pitch: &'static str,
    length: String,
    chosen: bool,
}

#[derive(Serialize)]
struct Solution {
    title: String,
    stages: Vec<Stage>,
}

#[derive(Serialize)]
struct Stage {
    title: Option<&'static str>,
    aim: &'static str,
    moves: Vec<Chip>,
}

#[derive(Serialize)]
struct Chip {
    text: String,
    seek: usize,
    current: bool,
    tabindex: i8,
}

/// What the search for a shortest solution starts from.
#[derive(Serialize)]
struct Proof {
    cube: String,
    goal: Option<String>,
    best: String,
    proven: bool,
}

fn counted(route: &Route) -> String {
    format!("{} move{}", route.turns.len(), if route.turns.len() == 1 { "" } else { "s" })
}

impl Page {
    pub fn view(&self) -> PageView<'_> {
        let (net, size) = (self.net(), self.editor.size());
        let is_calm = net.guided().is_none() && self.routes.is_none() && self.goal_editor.is_none();
        let has_work = self.goal.is_some()
            || self.entry.is_pending
            || !net.paint().cube().is_some_and(|cube| cube.is_solved());
        let pattern = |(index, &(name, moves))| Pattern {
            index,
            name,
            moves,
            size: size.width(),
            colors: self.colors(),
        };
        let can_mend = is_calm && net.problems().iter().any(Problem::breaks_a_law);
        let routes = self.routes.as_ref();
        PageView {
            cube: self.attributes(),
            editor: net.view(net.legend().hues().map(|hue| hue.rgb)),
            entry: &self.entry,
            preferences: &self.preferences,
            alert: self.alert.as_deref(),
            job: self.job,
            busy: self.busy,
            is_pocket: size == Size::Two,
            is_lost: matches!(self.mode, Mode::Lost(_)),
            is_guided: net.guided().is_some(),
            is_painting_goal: self.goal_editor.is_some(),
            primary: Primary {
                scramble: is_calm && !has_work,
                solve: is_calm && has_work,
                follow: !self.turns().is_empty() && net.guided().is_none(),
            },
            goal: self.goal_name().unwrap_or("the solved cube"),
            patterns: patterns(size).iter().enumerate().map(pattern).collect(),
            mending: can_mend.then(|| self.fresh_routes()).flatten().map(|routes| routes.advice),
            advice: routes.map_or(&[], |routes| &routes.advice),
            methods: if size == Size::Three {
                Method::ALL.map(|method| self.card(method)).into()
            } else {
                Vec::new()
            },
            solution: self.route().map(|route| self.solution(route)),
            // An offer starts from the entered cube, which the user no longer holds after a move.
            offer: routes
                .filter(|routes| routes.followed == 0)
                .and_then(|routes| routes.offer.as_ref())
                .map(counted),
            step: self.step_view(),
            proof: routes
                .filter(|_| self.method == Method::Optimal && size == Size::Three)
                .and_then(|routes| {
                    let short = routes.by_method[Method::Short as usize].as_ref()?;
                    Some(Proof {
                        cube: routes.cube.to_string(),
                        goal: self.goal.map(|goal| goal.to_string()),
                        best: spell(&short.turns),
                        proven: short.proven,
                    })
                }),
        }
    }

    pub(super) fn colors(&self) -> Option<String> {
        let hues = self.net().legend().hues();
        (hues != Legend::default().hues()).then(|| hues.map(|hue| css(hue.rgb)).join(" "))
    }

    fn attributes(&self) -> Attributes {
        let (following, demo) =
            (matches!(self.mode, Mode::Follow), matches!(self.mode, Mode::Demo));
        let (route, guided, stage) = (self.route(), self.net().guided(), self.stage_followed());
        let [yaw, pitch] =
            guided.map_or(Camera::USUAL, Camera::facing).map(|degrees| degrees as i32);
        let pitch = if stage >= Some(FIRST_STAGE_UNDERNEATH) { -pitch } else { pitch };
        let stages = |route: &Route| {
            let names = if route.stages.len() > 1 { &STAGES[..] } else { &["solution"] };
            names
                .iter()
                .zip(&route.stages)
                .map(|(name, length)| format!("{name}:{length}"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Attributes {
            stickers: self.stickers(),
            size: self.net().size().width(),
            colors: self.colors(),
            alg: route.map(|route| spell(&route.turns)),
            stages: route.map(stages),
            controls: if self.turns().is_empty() || following || guided.is_some() {
                "none"
            } else {
                "player"
            },
            // Towards a pattern, the stages gather pieces other than those the highlight knows.
            highlight: stage.filter(|_| self.goal.is_none()).map(|stage| STAGES[stage]),
            camera: format!("{yaw} {pitch}"),
            speed: if following { self.preferences.speed.min(2) } else { self.preferences.speed },
            arrow: following,
            // A drag meant to look round the cube must not throw away a solution.
            turnable: matches!(self.mode, Mode::Watch)
                && guided.is_none()
                && !self.busy
                && self.position.index == self.turns().len(),
            demo,
        }
    }

    fn card(&self, method: Method) -> MethodCard {
        let (title, pitch, usually) = match method {
            Method::Staged => ("In stages", "Learn how it’s done", "~110 moves"),
            Method::Short => ("Short", "Just fix my cube", "≤ 20 moves"),
            Method::Optimal => ("Shortest", "Proven, takes longer", "~18 moves"),
        };
        let route = |method: Method| self.routes.as_ref()?.by_method[method as usize].as_ref();
        let length = match (route(method), route(Method::Short)) {
            (Some(route), _) => counted(route),
            (None, Some(short)) if method == Method::Optimal && short.proven => counted(short),
            (None, Some(short)) if method == Method::Optimal => {
                format!("{} or fewer", short.turns.len())
            }
            (None, _) => usually.into(),
        };
        MethodCard { method, title, pitch, length, chosen: method == self.method }
    }

    fn solution(&self, route: &Route) -> Solution {
        let stage = |(at, (first, turns)): (usize, (usize, &[_]))| {
            let words = STAGE_WORDS.get(at).filter(|_| route.stages.len() > 1);
            let chip = |(index, turn): (usize, &crate::cube::Turn)| Chip {
                text: turn.to_string(),
                seek: index + 1,
                current: self.position.current == Some(index),
                // One tab stop a stage: the player's buttons reach the moves between.
                tabindex: if index == first { 0 } else { -1 },
            };
            Stage {
                title: words.map(|words| words.0),
                aim: words.map_or("", |words| words.1),
                moves: (first..).zip(turns).map(chip).collect(),
            }
        };
        let title = match (route.turns.len(), route.proven, route.faces.as_str()) {
            (0, ..) => "Nothing to do: the cube is already there".into(),
            (_, false, _) => counted(route),
            (_, true, "") => format!("{}, proven shortest", counted(route)),
            (_, true, faces) => format!("{}, proven shortest in {faces}", counted(route)),
        };
        Solution {
            title,
            stages: route
                .parts()
                .enumerate()
                .filter(|_| !route.turns.is_empty())
                .map(stage)
                .collect(),
        }
    }
}
