//! The main `<quarter-turn>`'s attributes.

use crate::page::solution::{Solution, Stage};
use crate::page::work::{Mode, Purpose};
use crate::page::{Activity, Page};
use puzzle::cube::{Cubelet, Scheme};
use puzzle::notation::Legend;
use serde::Serialize;
use ts_rs::TS;
use ui::editor::css;
use ui::player::Camera;

/// So that the longest solution plays in minutes, each so many moves add the chosen speed once more.
const MOVES_PER_HASTE: usize = 1000;

#[derive(Serialize, TS)]
#[ts(rename = "CubeAttributes")]
pub struct Attributes<'a> {
    /// Each colour by its place in the palette.
    stickers: String,
    size: usize,
    colors: Option<String>,
    alg: Option<&'a str>,
    stages: Option<String>,
    view: &'static str,
    controls: &'static str,
    highlight: Option<String>,
    outline: Option<String>,
    camera: String,
    speed: usize,
    arrow: bool,
    turnable: bool,
    demo: bool,
    hints: bool,
    letters: bool,
}

/// The `colors` attribute, if the palette is not the usual one.
pub fn colors(legend: &Legend) -> Option<String> {
    let hues = legend.hues();
    (hues != Legend::default().hues()).then(|| hues.map(|hue| css(hue.rgb)).join(" "))
}

fn stages(solution: &Solution) -> String {
    let counted = |(_, stage): (usize, &Stage)| format!("{}:{}", stage.id, stage.moves.len());
    solution.stages().map(counted).collect::<Vec<_>>().join(" ")
}

fn names(pieces: &[Cubelet]) -> String {
    pieces.iter().map(|piece| piece.name()).collect::<Vec<_>>().join(" ")
}

impl Page {
    pub(super) fn keys_turn(&self) -> bool {
        let is_free = self.work.mode == Mode::Watch || self.work.purpose() == Some(Purpose::Goal);
        is_free && self.editor.guided().is_none() && !self.is_demo()
    }

    pub(super) fn attributes(&self) -> Attributes<'_> {
        let (work, preferences) = (&self.work, &self.preferences);
        let (is_aside, following) = (work.purpose().is_some(), work.is_following());
        let (solution, stage) = (work.solution().filter(|_| !is_aside), self.stage_followed());
        let start = if is_aside { self.editor.paint() } else { &work.start };
        let [yaw, pitch] = self
            .editor
            .guided()
            .map_or(Camera::USUAL, Camera::facing)
            .map(|degrees| degrees as i32);
        let pitch = if self.briefing().is_some_and(|briefing| briefing.is_underneath) {
            -pitch
        } else {
            pitch
        };
        let moves = solution.map_or(0, |solution| solution.moves().len());
        let is_under_way = matches!(self.activity, Activity::Solving { .. }) || work.shown < moves;
        // Towards a pattern, the stages gather pieces other than those the highlight knows. And
        // someone asked to compare must see every sticker.
        let is_dimmed = work.goal.is_none() && !work.must_compare();
        let taught = || self.explanation.as_ref()?.picture(work.followed);
        let pointed = (following && is_dimmed).then(|| taught().or_else(|| self.speed_picture()));
        let pointed = pointed.flatten();
        let yaw = if pointed.as_ref().is_some_and(|pointed| pointed.is_left) { -yaw } else { yaw };
        // A stage's own mask is for the cube as it was held at the start.
        let is_masked = is_dimmed && work.speed_method().is_none();
        let of_stage = stage.filter(|_| is_masked).map(|stage| stage.mask.clone());
        let is_to_confirm = work.task_to_confirm().is_some();
        let is_compared = is_to_confirm || (following && work.must_compare());
        let speed = usize::from(preferences.speed);
        Attributes {
            stickers: start.letters(Scheme::USUAL),
            size: start.puzzle().width(),
            colors: colors(self.editor.legend()),
            alg: solution.map(Solution::spelt),
            stages: solution.map(stages),
            // A wrong centre may be on any of the six faces.
            view: if work.puzzle().is_big() && is_compared { "net" } else { "3d" },
            controls: if moves == 0 || following { "none" } else { "player" },
            highlight: pointed.as_ref().map(|pointed| names(&pointed.lit)).or(of_stage),
            outline: pointed.map(|pointed| names(&pointed.outlined)),
            camera: format!("{yaw} {pitch}"),
            speed: if following { speed.min(2) } else { speed * (1 + moves / MOVES_PER_HASTE) },
            arrow: following && !work.must_compare(),
            // A drag meant to look round the cube must not throw away a solution, or a scan.
            turnable: self.keys_turn() && !is_under_way && !is_to_confirm,
            demo: self.is_demo(),
            hints: preferences.hints,
            letters: preferences.letters,
        }
    }
}
