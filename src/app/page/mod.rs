//! The app's main page. It drives a `<quarter-turn>` through that element's public interface alone.

mod entry;
mod follow;
mod frame_rate;
mod goal;
mod routes;
mod saved;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;
mod words;

pub use frame_rate::FrameRate;
pub use saved::Record;

use super::editor::{Edit, Editor};
use crate::cube::{Facelets, Paint, Scheme, Size, spell};
use crate::notation::{Legend, Order, read_moves};
use entry::Entry;
use follow::Mode;
use routes::{Found, Method, Routes};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Edit(Edit),
    /// The hue menu's value.
    Hue(String),
    Size(usize),
    Typed(String),
    Apply,
    ApplyInOrder(String),
    Scramble,
    Scrambled {
        job: u32,
        moves: String,
    },
    Solve,
    SolveTheRest,
    Cancel,
    Found(Found),
    Failed {
        job: u32,
        message: String,
    },
    Method(Method),
    TakeOffer,
    /// The element says where playback stands, or that the user turned a layer.
    Position(Position),
    Turned(String),
    Seek(usize),
    Follow,
    Step(i32),
    Replay,
    Lost,
    Resume,
    Leave,
    Demo,
    DemoEnded,
    Pattern(usize),
    PaintGoal,
    KeepGoal,
    DropGoal,
    Speed(u8),
    Letters(bool),
    Hints(bool),
    FrameRate(bool),
    Macros(bool),
    CopyMoves,
    CopyStickers,
    Share,
    Embed,
    Alert(String),
    Dismiss,
}

/// Carried out in order, after the view has been written.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", tag = "type")]
pub enum Effect {
    Scramble {
        job: u32,
        size: usize,
    },
    #[serde(rename_all = "camelCase")]
    Solve {
        job: u32,
        cube: String,
        goal: Option<String>,
        method: Method,
        macros: bool,
        time_ms: u32,
    },
    /// Stops every job.
    Abort,
    Play,
    Pause,
    Seek {
        index: usize,
    },
    Step {
        count: i32,
    },
    Preview,
    Write {
        text: String,
    },
    Select {
        position: usize,
    },
    /// Scrolls a part of the page into view, by its id.
    Reveal {
        id: &'static str,
    },
    Focus {
        id: &'static str,
    },
    Toast {
        text: String,
    },
    Copy {
        text: String,
    },
    Share {
        record: Record,
    },
    Embed {
        record: Record,
    },
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Position {
    index: usize,
    current: Option<usize>,
    playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Preferences {
    speed: u8,
    letters: bool,
    hints: bool,
    frame_rate: bool,
    macros: bool,
}

pub struct Page {
    editor: Editor,
    entry: Entry,
    goal: Option<Facelets>,
    /// While the goal is being painted, the net edits it instead of the cube.
    goal_editor: Option<Editor>,
    method: Method,
    routes: Option<Routes>,
    /// The last routes to be dropped. Undoing a slip brings them back.
    shelved: Option<Routes>,
    position: Position,
    mode: Mode,
    /// Answers to an earlier job are ignored.
    job: u32,
    busy: bool,
    /// While a scramble is on its way, the requests that wait for it.
    scrambling: Option<Vec<Message>>,
    preferences: Preferences,
    alert: Option<String>,
    effects: Vec<Effect>,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            editor: Editor::new(Paint::usual(Size::Three), Legend::default()),
            entry: Entry::default(),
            goal: None,
            goal_editor: None,
            method: Method::Staged,
            routes: None,
            shelved: None,
            position: Position::default(),
            mode: Mode::Watch,
            job: 0,
            busy: false,
            scrambling: None,
            preferences: Preferences {
                speed: 4,
                letters: false,
                hints: false,
                frame_rate: false,
                macros: true,
            },
            alert: None,
            effects: Vec::new(),
        }
    }
}

impl Page {
    pub fn update(&mut self, message: Message) {
        match message {
            Message::Solve | Message::Follow if self.scrambling.is_some() => {
                self.scrambling = Some(vec![message])
            }
            Message::Edit(edit @ (Edit::Undo | Edit::Redo)) => self.travel(edit),
            Message::Edit(edit) => self.edit(|editor| editor.update(edit)),
            Message::Hue(index) => {
                self.edit(|editor| editor.update(Edit::Hue(index.parse().unwrap_or(usize::MAX))))
            }
            Message::Size(width) => {
                self.goal_editor = None;
                self.edit(|editor| {
                    editor.restart(Paint::usual(Size::from_width(width).unwrap_or_default()))
                });
            }
            Message::Typed(text) => self.entry.retype(text),
            Message::Apply if self.entry.text.trim().is_empty() => {}
            Message::Apply => drop(self.apply_text(None)),
            Message::ApplyInOrder(name) => drop(self.apply_text(Order::named(&name))),
            Message::Scramble => self.scramble(),
            Message::Scrambled { job, moves } if job == self.job => self.show_scramble(moves),
            Message::Solve => self.solve(),
            Message::SolveTheRest => self.solve_the_rest(),
            Message::Cancel => self.forget_routes(),
            Message::Found(found) => self.receive(found),
            Message::Failed { job, message } if job == self.job => {
                (self.busy, self.scrambling, self.alert) = (false, None, Some(message))
            }
            Message::Scrambled { .. } | Message::Failed { .. } => {}
            Message::Method(method) => self.choose(method),
            Message::TakeOffer => self.take_offer(),
            Message::Position(position) => self.moved_to(position),
            Message::Turned(text) => self.turned(&text),
            Message::Seek(index) => self.effects.extend([Effect::Pause, Effect::Seek { index }]),
            Message::Follow => self.follow(),
            Message::Step(count) => self.effects.push(Effect::Step { count }),
            Message::Replay => self.effects.push(Effect::Preview),
            Message::Lost => self.get_lost(),
            Message::Resume => self.resume(),
            Message::Leave => self.leave(),
            Message::Demo => self.start_demo(),
            Message::DemoEnded => self.stop_demo(),
            Message::Pattern(index) => self.choose_pattern(index),
            Message::PaintGoal => self.paint_goal(),
            Message::KeepGoal => drop(self.keep_goal()),
            Message::DropGoal => self.drop_goal(),
            Message::Speed(speed) => self.preferences.speed = speed.max(1),
            Message::Letters(on) => self.preferences.letters = on,
            Message::Hints(on) => self.preferences.hints = on,
            Message::FrameRate(on) => self.preferences.frame_rate = on,
            Message::Macros(on) => self.preferences.macros = on,
            Message::CopyMoves => self.effects.push(Effect::Copy { text: spell(self.turns()) }),
            Message::CopyStickers => {
                let paint = self.editor.paint();
                self.effects.push(Effect::Copy { text: paint.letters(paint.likeliest_scheme()) });
            }
            Message::Share => self.effects.push(Effect::Share { record: self.link() }),
            Message::Embed => self.effects.push(Effect::Embed { record: self.embedding() }),
            Message::Alert(message) => self.alert = Some(message),
            Message::Dismiss => self.alert = None,
        }
    }

    /// A key pressed in the net. Returns whether it means anything there.
    pub fn press(&mut self, key: &str) -> bool {
        self.edit(|editor| editor.press(key))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn net(&self) -> &Editor {
        self.goal_editor.as_ref().unwrap_or(&self.editor)
    }

    /// Every change to the cube comes through here, since a solution is only good for the cube it was found for.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let (paint, guided) = (*self.editor.paint(), self.net().guided());
        let outcome = change(self.goal_editor.as_mut().unwrap_or(&mut self.editor));
        if *self.editor.paint() != paint {
            self.forget_routes();
            self.entry.outdate();
            self.goal.take_if(|goal| goal.size() != self.editor.size());
        }
        match (guided, self.net().guided()) {
            (None, Some(_)) => {
                self.stop_demo();
                self.effects.extend([
                    Effect::Pause,
                    Effect::Seek { index: 0 },
                    Effect::Reveal { id: "top" },
                ]);
            }
            (Some(_), None) if !self.net().problems().is_empty() => {
                self.effects.push(Effect::Reveal { id: "diagnosis" })
            }
            _ => {}
        }
        outcome
    }

    fn travel(&mut self, edit: Edit) {
        self.edit(|editor| editor.update(edit));
        let is_back = self.routes.is_none() && self.goal_editor.is_none();
        if let Some(routes) =
            self.shelved.take_if(|routes| is_back && routes.paint == *self.editor.paint())
        {
            self.mode = Mode::Watch;
            self.restore(routes);
        }
    }

    fn turned(&mut self, text: &str) {
        let Some(&next) = read_moves(text).unwrap_or_default().moves.first() else { return };
        let mut moves: Vec<_> =
            self.turns().iter().take(self.position.index).map(|&turn| turn.into()).collect();
        moves.push(next);
        self.forget_routes();
        self.edit(|editor| editor.turn(&moves));
        self.effects.push(Effect::Toast { text: format!("Turned {next}. Undo takes it back.") });
    }

    /// The cube in the letters that the element takes: each colour by its place in the palette.
    fn stickers(&self) -> String {
        self.net().paint().letters(Scheme::USUAL)
    }
}
