//! One `<quarter-turn>`. Its attributes are the whole truth: what the user changes is written back to them.

mod attributes;
mod demo;
mod editing;
mod events;
mod input;
mod picture;
mod replacing;
#[cfg(test)]
mod tests;
mod view;

pub use attributes::{Settings, Source};
pub use editing::{SolverMessage, SolverView};
pub use picture::svg;
pub use view::WidgetView;

use crate::picture::{Arrow, SCREEN_GREY, UNKNOWN};
use crate::player::{Camera, Drag, Script, Timeline};
use attributes::{Content, Style};
use demo::Demo;
use editing::Editing;
use puzzle::cube::Color;
use puzzle::geometry::Arrangement;
use puzzle::mask::Look;
use puzzle::{Error, Puzzle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How long a loop rests on its last move.
const LOOP_REST_MS: f64 = 700.0;
/// A longer gap means that the page was frozen, and is not played through.
const LONGEST_TICK_MS: f64 = 5000.0;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "WidgetMessage")]
pub enum Message {
    Play,
    Pause,
    Toggle,
    Step(f64),
    Seek(f64),
    Preview,
    /// A pointer goes down at, or moves to, a point of the picture.
    Grab([f32; 2]),
    Pull([f32; 2]),
    /// It goes down on the hidden side of `view="back"`.
    GrabBack([f32; 2]),
    /// Makes the cube now shown the one where playback starts.
    Rebase,
    DemoSolution(String),
}

/// What the element must do. Each event is named after its variant, and has its fields as `detail`.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase", tag = "type")]
#[ts(rename = "WidgetEffect")]
pub enum Effect {
    Move {
        index: usize,
        r#move: String,
        facelets: String,
    },
    Stage {
        index: usize,
        name: String,
    },
    Ended {
        facelets: String,
    },
    Change {
        facelets: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        r#move: Option<String>,
    },
    Position {
        index: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        current: Option<usize>,
        playing: bool,
    },
    Error {
        error: Error,
    },
    /// Writes these to `stickers` and `setup`, and clears the moves.
    Rebase {
        stickers: String,
        setup: String,
    },
    /// Writes all the attributes that say which cube it is, as after undo or a paste.
    Restore {
        source: Source,
        stages: String,
    },
    /// Opens the scanner, over these colour words.
    Scan {
        stickers: String,
    },
    SolveDemo,
    StopDemo,
}

pub struct Widget {
    source: Source,
    settings: Settings,
    content: Content,
    style: Style,
    source_fault: Option<Error>,
    /// The cube on show is not the one that the host meant, so it must not be solved.
    pub cube_fault: Option<Error>,
    faults: Vec<Error>,
    timeline: Timeline,
    script: Script,
    looks: Vec<Look>,
    /// Each sticker's colour as it is drawn, as 0xRRGGBB.
    colors: Vec<u32>,
    arrows: Vec<Arrow>,
    camera: Camera,
    drag: Drag,
    drags_back: bool,
    /// The layer number that has been typed for the next key's turn, or 0.
    typed_layer: usize,
    editing: Option<Box<Editing>>,
    /// Counts the changes of attributes and the turns by hand, for the editor to follow.
    changes: u32,
    demo: Option<Demo>,
    seed: u64,
    loop_rest_ms: Option<f64>,
    stage: Option<usize>,
    /// The position that the host was last told.
    position: Option<Effect>,
    /// Time that has passed but is still to be played, in quarter turns.
    unplayed: Option<f64>,
    /// Counts changes to the view, so that a frame in mid-turn costs no DOM work.
    pub revision: u32,
    effects: Vec<Effect>,
}

impl Widget {
    pub fn new(seed: u64) -> Self {
        let content = Content::solved(Puzzle::THREE);
        Self {
            source: Source::default(),
            settings: Settings::default(),
            style: Settings::default().read(Puzzle::THREE, &mut Vec::new()),
            source_fault: None,
            cube_fault: None,
            faults: Vec::new(),
            timeline: Timeline::new(content.start.clone(), Vec::new()),
            content,
            script: Script::default(),
            looks: vec![Look::Full; Puzzle::THREE.stickers().len()],
            arrows: Vec::new(),
            colors: vec![0; Puzzle::THREE.stickers().len()],
            camera: Camera::at(Camera::USUAL),
            drag: Drag::None,
            drags_back: false,
            typed_layer: 0,
            editing: None,
            changes: 0,
            demo: None,
            seed,
            loop_rest_ms: None,
            stage: None,
            position: Some(events::AT_START),
            unplayed: None,
            revision: 0,
            effects: Vec::new(),
        }
    }

    /// Takes all the attributes. Playback starts afresh only if the cube or the moves are new.
    pub fn configure(&mut self, source: Source, settings: Settings) {
        let turned_on = |flag| settings.has(flag) && !self.settings.has(flag);
        let is_new = source != self.source || settings.has("demo") != self.settings.has("demo");
        let autoplays = settings.has("autoplay") && (is_new || turned_on("autoplay"));
        (self.source, self.settings) = (source, settings);
        if is_new {
            self.load();
        }
        let mut faults = Vec::from_iter(self.source_fault.clone());
        let style = self.settings.read(self.puzzle(), &mut faults);
        if style.camera != self.style.camera {
            self.camera.aim(style.camera);
        }
        if self.revision == 0 {
            self.camera.arrive();
        }
        self.style = style;
        let fresh = faults.iter().filter(|fault| !self.faults.contains(fault));
        self.effects.extend(fresh.map(|fault| Effect::Error { error: fault.clone() }));
        self.faults = faults;

        self.looks = self.sticker_looks();
        self.colors = self.sticker_colors(SCREEN_GREY, UNKNOWN);
        self.arrows = self.find_arrows();
        self.changes += 1;
        if autoplays && !self.timeline.moves().is_empty() {
            self.timeline.play();
        }
        self.revision += 1;
    }

    fn load(&mut self) {
        let before = self.facelets();
        let read = self.source.read();
        self.source_fault = read.as_ref().err().cloned();
        // Whatever is good stays on show: the cube without its moves, or else the stickers alone.
        let without_moves = Source { alg: String::new(), ..self.source.clone() };
        let read = read.or_else(|_| without_moves.read());
        self.cube_fault = read.as_ref().err().cloned();
        let read = read.or_else(|_| Source { setup: String::new(), ..without_moves }.read());
        let big = self.source.puzzle().unwrap_or(None).filter(|puzzle| puzzle.is_big());
        self.content = read.unwrap_or_else(|_| Content::solved(big.unwrap_or(Puzzle::THREE)));
        let has_demo = self.settings.has("demo");
        self.demo = has_demo.then(|| Demo::new(self.seed + u64::from(self.revision)));
        if has_demo {
            self.content = Content::solved(self.puzzle());
        }
        let alg = std::mem::take(&mut self.content.alg);
        self.script = if alg.moves.is_empty() {
            Script::default()
        } else {
            Script::new(&self.source.alg, &alg)
        };
        let earlier = std::mem::replace(
            &mut self.timeline,
            Timeline::new(self.content.start.clone(), alg.moves),
        );
        if self.facelets() == before {
            self.timeline.continue_from(&earlier);
        }
        self.forget_playback();
    }

    pub fn puzzle(&self) -> Puzzle {
        self.content.cube.puzzle
    }

    fn color_at(&self, cube: &Arrangement, place: usize) -> Option<Color> {
        self.content.cube.colors[cube.at(place)]
    }

    pub fn facelets(&self) -> String {
        self.content.cube.write(self.timeline.cube())
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn update(&mut self, message: Message) {
        let was_playing = self.is_playing();
        if !matches!(message, Message::Grab(_) | Message::GrabBack(_) | Message::Pull(_)) {
            self.interrupt();
        }
        match message {
            Message::Pause if self.demo.is_some() => self.effects.push(Effect::StopDemo),
            Message::Toggle if was_playing => self.timeline.pause(),
            Message::Play | Message::Toggle => self.timeline.play(),
            Message::Pause => self.timeline.pause(),
            Message::Step(count) => self.timeline.step(count as i64),
            Message::Seek(index) => {
                self.timeline.seek(index as usize);
                self.stage = None;
            }
            Message::Preview => self.timeline.preview(),
            Message::Grab(at) | Message::GrabBack(at) => {
                self.drags_back = matches!(message, Message::GrabBack(_));
                self.drag = Drag::start(at, &self.lens(self.drags_back), self.drags_turn());
            }
            Message::Pull(at) => self.pull(at),
            Message::Rebase => self.rebase(None),
            Message::DemoSolution(moves) => self.solve_demo(&moves),
        }
    }

    /// What was waiting to be played is dropped for what the user asks now.
    fn interrupt(&mut self) {
        self.revision += 1;
        (self.loop_rest_ms, self.unplayed) = (None, None);
    }

    /// Lets time pass, which is played as the effects are taken. The camera does not glide where
    /// nobody sees it, or motion is reduced.
    pub fn advance(&mut self, elapsed_ms: f64, glides: bool) {
        let elapsed_ms = elapsed_ms.clamp(0.0, LONGEST_TICK_MS);
        if glides {
            self.camera.advance(elapsed_ms as f32)
        } else {
            self.camera.arrive()
        }
        self.unplayed = self.timeline.remaining().map(|_| elapsed_ms / 1000.0 * self.style.speed);
        self.loop_rest_ms = self.loop_rest_ms.map(|left| left - elapsed_ms);
        if self.loop_rest_ms.take_if(|left| *left <= 0.0).is_some() && self.settings.has("loop") {
            self.timeline.play();
        }
        self.advance_demo(elapsed_ms);
    }

    pub fn is_playing(&self) -> bool {
        self.timeline.is_playing() || self.loop_rest_ms.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.timeline.remaining().is_some() || self.camera.is_gliding()
    }

    /// How long until something is due, even if nobody is watching.
    pub fn due_ms(&self) -> Option<f64> {
        let turn = self.timeline.remaining().map(|quarters| 1000.0 * quarters / self.style.speed);
        turn.or(self.loop_rest_ms).or(self.demo.as_ref().and_then(Demo::rest_ms))
    }
}
