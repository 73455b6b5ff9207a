//! What the widget shows: a scene for the renderer, and a view for its template.

use super::Widget;
use super::attributes::{Controls, View};
use crate::editor::{Cell, EditorView, NetFace, css};
use crate::player::{Lens, Overlay, Scene, Token};
use puzzle::Puzzle;
use puzzle::cube::Face;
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
    pub(super) fn sticker_colors(&self) -> Vec<u32> {
        let (start, rgb) = (&self.content.start, self.style.rgb(&self.content.cube.legend));
        let lit = self.style.highlight.find(&|place| self.color_at(start, place));
        let mut colors = vec![UNKNOWN; self.puzzle().stickers().len()];
        for place in self.puzzle().stickers() {
            if let Some(&color) =
                self.color_at(start, place).and_then(|color| rgb.get(color.index()))
            {
                colors[start.at(place)] = if lit.has(place) { color } else { DIMMED };
            }
        }
        colors
    }

    /// Gives each sticker's letter.
    fn letters(&self) -> impl Fn(usize) -> Option<char> {
        let hues = self.style.legend(&self.content.cube.legend).hues();
        move |sticker| {
            let color =
                self.content.cube.colors[sticker].filter(|_| self.colors[sticker] != DIMMED)?;
            hues.get(color.index()).map(|hue| hue.letter)
        }
    }

    pub(super) fn lens(&self) -> Lens {
        self.camera.lens(Scene::radius(self.settings.has("hints")))
    }

    /// With motion reduced, a turn is not drawn until it is done.
    pub fn scene(&self, animated: bool) -> Scene<'_> {
        Scene {
            cube: self.timeline.pictured(),
            colors: &self.colors,
            turning: self.timeline.turning().filter(|_| animated),
            lens: self.lens(),
            hints: self.settings.has("hints"),
        }
    }

    pub fn overlay(&self, scene: &Scene) -> Overlay {
        let mut overlay = Overlay::default();
        if self.settings.has("letters") && scene.turning.is_none() {
            overlay.add_letters(scene, self.letters());
        }
        let is_still = self.timeline.remaining().is_none();
        if let Some(places) = self.style.outline.as_ref().filter(|_| is_still) {
            overlay.add_outlines(scene, places);
        }
        let is_waiting = self.settings.has("arrow") && is_still;
        if let Some(next) = self.timeline.next_move().filter(|_| is_waiting) {
            overlay.add_arrow(scene, next);
        }
        overlay
    }

    /// Where there is no WebGL, the net plays the moves instead.
    pub fn view(&self, has_webgl: bool) -> WidgetView {
        let (timeline, style) = (&self.timeline, &self.style);
        let (cube, puzzle, letter) = (timeline.cube(), self.puzzle(), self.letters());
        let cell = |place: usize| Cell {
            sticker: place,
            color: Some(css(self.colors[cube.at(place)])),
            letter: letter(cube.at(place)).map(String::from).unwrap_or_default(),
            ..Cell::default()
        };
        let face = |face: Face| NetFace {
            face: face.letter(),
            hidden: false,
            cells: puzzle
                .stickers()
                .filter(|&place| puzzle.face(place) == face)
                .map(cell)
                .collect(),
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
            width: puzzle.width(),
            net: has_net.then(|| Face::ALL.into_iter().map(face).collect()),
            top: (style.view == View::Top)
                .then(|| from_above(puzzle).map(|at| at.map(cell)).collect()),
            player: (!is_bare).then(player),
            editor: self.editor_view(),
            faults: self.faults.iter().map(|fault| fault.message.clone()).collect(),
        }
    }
}

/// The last-layer diagram, row by row: the top face, ringed by the top rows of the sides.
fn from_above(puzzle: Puzzle) -> impl Iterator<Item = Option<usize>> {
    let (width, side) = (puzzle.width(), puzzle.width() + 2);
    (0..side * side).map(move |cell| {
        let [row, column] = [cell / side, cell % side];
        let ring = |at, before, beyond| {
            [(0, before), (width + 1, beyond)].into_iter().find(|edge| edge.0 == at)
        };
        let face = match (ring(row, Face::B, Face::F), ring(column, Face::L, Face::R)) {
            (None, None) => Face::U,
            (Some((_, face)), None) | (None, Some((_, face))) => face,
            (Some(_), Some(_)) => return None,
        };
        let nearest = puzzle.sticker(Face::U, row.clamp(1, width) - 1, column.clamp(1, width) - 1);
        Some(puzzle.sticker_on(puzzle.piece(nearest), face))
    })
}
