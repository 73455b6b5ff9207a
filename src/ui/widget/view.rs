//! What the widget shows: a scene for the renderer, and a view for its template.

use super::Widget;
use super::attributes::{Controls, View};
use crate::picture::{Drawing, Projection};
use crate::player::{Lens, Overlay, Scene, Token};
use puzzle::cube::Face;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WidgetView {
    solid: bool,
    letters: bool,
    back: bool,
    /// The net, or else the `top` layer.
    flat: Option<Drawing>,
    top: bool,
    player: Option<Player>,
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
    pub(super) fn lens(&self, is_back: bool) -> Lens {
        let camera = if is_back { self.camera.opposite() } else { self.camera };
        camera.lens(Scene::radius(self.settings.has("hints")))
    }

    pub fn shows_back(&self) -> bool {
        self.style.view == View::Back
    }

    /// With motion reduced, a turn is not drawn until it is done.
    pub fn scene(&self, animated: bool, is_back: bool) -> Scene<'_> {
        Scene {
            cube: self.timeline.pictured(),
            colors: &self.colors,
            turning: self.timeline.turning().filter(|_| animated),
            lens: self.lens(is_back),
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
        if is_still {
            overlay.arrows = self.bare_picture().draw(&[Projection::Solid(scene.lens)]);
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
        let solid = has_webgl && !matches!(style.view, View::Net | View::Top);
        let top = style.view == View::Top;
        let flat = if top { Projection::Layer(Face::U) } else { Projection::Net };
        let is_bare = style.controls == Controls::None || self.demo.is_some();
        let playing = self.is_playing();
        let player = || Player {
            tokens: self.script.tokens(timeline.current(), self.settings.has("expanded")),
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
            flat: (!solid || style.view == View::Both).then(|| self.drawing(&[flat])),
            top,
            back: self.shows_back(),
            player: (!is_bare).then(player),
            faults: self.faults.iter().map(|fault| fault.message.clone()).collect(),
        }
    }
}
