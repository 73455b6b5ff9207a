//! What the widget shows: a scene for the renderer, and a view for its template.

use super::Widget;
use super::attributes::{Controls, View};
use crate::editor::{Cell, EditorView, NetFace, css, net};
use crate::player::{Lens, Looks, Overlay, Scene, Token};
use puzzle::cube::{Face, Sticker};
use serde::Serialize;
use ts_rs::TS;

/// Stickers that are not highlighted, and stickers with no colour yet.
const DIMMED: u32 = 0x6b6f78;
const UNKNOWN: u32 = 0x4a4d55;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WidgetView {
    solid: bool,
    letters: bool,
    width: usize,
    net: Option<Vec<NetFace>>,
    top: Option<Vec<Option<Cell>>>,
    player: Option<Player>,
    editor: Option<EditorView>,
    faults: Vec<puzzle::Text>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Player {
    tokens: Vec<Token>,
    index: usize,
    length: usize,
    playing: bool,
    /// The last move, for a screen reader. It could not keep up with playback.
    spoken: String,
    at_start: bool,
    at_end: bool,
}

impl Widget {
    pub(super) fn looks(&self) -> Looks {
        let (start, rgb) = (&self.reel.start, self.style.rgb(&self.reel.legend));
        let paint = self.paint(start);
        let lit = self.style.highlight.find(&paint);
        let mut looks = [UNKNOWN; 54];
        for sticker in start.size().stickers() {
            if let Some(&color) = paint[sticker].and_then(|color| rgb.get(color.index())) {
                looks[usize::from(start[sticker])] = if lit[sticker] { color } else { DIMMED };
            }
        }
        looks
    }

    fn letter(&self, mark: u8) -> Option<char> {
        let color = self.reel.colors[usize::from(mark)]
            .filter(|_| self.looks[usize::from(mark)] != DIMMED)?;
        self.style.legend(&self.reel.legend).hues().get(color.index()).map(|hue| hue.letter)
    }

    pub(super) fn lens(&self) -> Lens {
        self.camera.lens(Scene::radius(self.settings.has("hints")))
    }

    /// With motion reduced, a turn is not drawn until it is done.
    pub fn scene(&self, animated: bool) -> Scene<'_> {
        Scene {
            cube: self.timeline.pictured(),
            looks: &self.looks,
            turning: self.timeline.turning().filter(|_| animated),
            lens: self.lens(),
            hints: self.settings.has("hints"),
        }
    }

    pub fn overlay(&self, scene: &Scene) -> Overlay {
        let mut overlay = Overlay::default();
        if self.settings.has("letters") && scene.turning.is_none() {
            overlay.add_letters(scene, |mark| self.letter(mark));
        }
        let is_waiting = self.settings.has("arrow") && self.timeline.remaining().is_none();
        if let Some(next) = self.timeline.next_move().filter(|_| is_waiting) {
            overlay.add_arrow(scene, next);
        }
        overlay
    }

    /// Where there is no WebGL, the net plays the moves instead.
    pub fn view(&self, has_webgl: bool) -> WidgetView {
        let (timeline, style) = (&self.timeline, &self.style);
        let (cube, size) = (timeline.cube(), self.reel.start.size());
        let cell = |sticker: Sticker| Cell {
            sticker: size.number(sticker),
            color: Some(css(self.looks[usize::from(cube[sticker])])),
            letter: self.letter(cube[sticker]).map(String::from).unwrap_or_default(),
            ..Cell::default()
        };
        let solid = has_webgl && matches!(style.view, View::Solid | View::Both);
        let has_net = style.view == View::Both || (!solid && style.view != View::Top);
        let is_bare = style.controls == Controls::None || self.demo.is_some();
        let playing = self.is_playing();
        let player = || Player {
            tokens: self.script.tokens(timeline.current()),
            index: timeline.index(),
            length: timeline.moves().len(),
            playing,
            spoken: timeline
                .current()
                .filter(|_| !playing)
                .map(|at| timeline.moves()[at].to_string())
                .unwrap_or_default(),
            at_start: timeline.index() == 0,
            at_end: timeline.is_at_end(),
        };
        WidgetView {
            solid,
            letters: self.settings.has("letters"),
            width: size.width(),
            net: has_net.then(|| net(size, None, &cell)),
            top: (style.view == View::Top)
                .then(|| from_above(size).into_iter().map(|at| at.map(cell)).collect()),
            player: (!is_bare).then(player),
            editor: self.editor_view(),
            faults: self.faults.iter().map(|fault| fault.message.clone()).collect(),
        }
    }
}

/// The last-layer diagram, row by row: the top face, ringed by the top rows of the sides.
fn from_above(size: puzzle::cube::Size) -> Vec<Option<Sticker>> {
    let steps = [-2, -1, 0, 1, 2].into_iter().filter(|&step| step != 0 || size.width() == 3);
    let at = |x: i8, z: i8| {
        let face = if x.abs() < 2 && z.abs() < 2 {
            Face::U
        } else {
            Face::from_normal([x / 2, 0, z / 2])?
        };
        Some(Sticker::on(puzzle::cube::Cubelet::at([x.signum(), 1, z.signum()])?, face))
    };
    steps.clone().flat_map(|z| steps.clone().map(move |x| at(x, z))).collect()
}
