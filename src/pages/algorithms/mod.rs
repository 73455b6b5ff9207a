//! The Algorithms page: a set of cases, the case of the user's own cube, and a drill.
//! The derivations, which are folded away, have states of their own.

mod address;
pub mod atlas;
pub mod derivation;
mod diagram;
mod drill;
mod identifier;
mod partial;
pub mod pbl;
mod permutation;
mod progress;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub(crate) use address::CaseLink;

use crate::cube_input::{CubeInput, Holds, Input};
use crate::hold::Hold;
use crate::record::Damage;
use crate::texts;
use address::Address;
use atlas::{Atlas, Shown};
use cases::{Case, Set};
use drill::Drill;
use puzzle::Text;
use puzzle::cube::{Face, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AlgorithmsMessage")]
pub enum Message {
    /// The address has changed.
    Visit(String),
    Hold(Option<String>),
    Case(String),
    Algorithm(usize),
    Input(Input),
    Drill(drill::Message),
    /// Whether the browser took what was to be saved.
    Stored(bool),
    OtherTab(String),
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "AlgorithmsEffect")]
pub enum Effect {
    /// [`AlgorithmsPage::atlas`] has changed.
    Atlas,
    Address {
        address: String,
    },
    /// Unfold the element with this id, and scroll to it.
    Reveal {
        id: &'static str,
    },
    Scramble {
        #[ts(type = r#""f2l" | "oll" | "pll" | "cmll""#)]
        set: &'static str,
        case: &'static str,
    },
    Save {
        text: String,
    },
}

#[derive(Serialize, TS)]
#[ts(rename = "AlgorithmsView")]
pub struct View {
    set: &'static str,
    /// Of U R F D L B.
    colors: String,
    /// What is wrong with the address.
    notice: Option<Text>,
    /// Why the drill's choices are not kept.
    unsaved: Option<Text>,
    case: Shown,
    identifier: identifier::View,
    drill: drill::View,
}

pub struct AlgorithmsPage {
    set: Set,
    case: &'static Case,
    algorithm: usize,
    hold: Hold,
    notice: Option<Text>,
    input: CubeInput,
    drill: Drill,
    storage: Storage,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Storage {
    Working,
    Refused,
    /// It holds what a newer version wrote, which must not be lost.
    Newer,
}

/// The site's setting. If there is none, cases are shown as cubers meet them, with yellow on top.
pub fn hold(saved: Option<&str>) -> Hold {
    saved.and_then(Hold::read).or(Hold::new(Face::D, Face::F)).unwrap_or_default()
}

impl AlgorithmsPage {
    pub fn open(seed: u64, saved: Option<&str>, address: &str) -> Self {
        let mut page = Self {
            set: Set::Pll,
            case: atlas::first_case(Set::Pll),
            algorithm: 0,
            hold: hold(None),
            notice: None,
            input: CubeInput::new(Size::Three),
            drill: Drill::new(seed, Set::Pll),
            storage: Storage::Working,
            effects: vec![Effect::Atlas],
        };
        page.set_hold(None);
        saved.into_iter().for_each(|saved| page.load(saved));
        page.visit(address);
        page
    }

    pub fn update(&mut self, message: Message, now_ms: f64) {
        match message {
            Message::Visit(address) => self.visit(&address),
            Message::Hold(saved) => self.set_hold(saved.as_deref()),
            Message::Case(name) => self.choose(&name),
            Message::Algorithm(index) => self.algorithm = index,
            Message::Input(input) => self.input.update(input),
            Message::Drill(message) => self.update_drill(message, now_ms),
            Message::Stored(_) if self.storage == Storage::Newer => {}
            Message::Stored(true) => self.storage = Storage::Working,
            Message::Stored(false) => self.storage = Storage::Refused,
            Message::OtherTab(saved) => self.load(&saved),
        }
    }

    /// A key pressed in the net. Returns whether it means anything there.
    pub fn press(&mut self, key: &str) -> bool {
        self.input.press(key)
    }

    fn visit(&mut self, address: &str) {
        let Address { set, case, section, mistake } = Address::read(address);
        if set != self.set {
            (self.set, self.case, self.algorithm) = (set, atlas::first_case(set), 0);
            self.drill.turn_to(set);
            self.ask(Effect::Atlas);
        }
        if let Some(case) = case {
            (self.case, self.algorithm) = (case, 0);
        }
        let revealed = mistake.is_some().then_some("notice").or(section);
        self.notice = mistake;
        self.effects.extend(revealed.map(|id| Effect::Reveal { id }));
    }

    fn choose(&mut self, name: &str) {
        if let Some(case) = self.set.case(name) {
            (self.case, self.algorithm, self.notice) = (case, 0, None);
            self.ask(Effect::Address { address: address::of(self.set, case) });
        }
    }

    fn set_hold(&mut self, saved: Option<&str>) {
        let hold = hold(saved);
        // Face letters come from the Solve page, whose usual hold is not this one's.
        let face_letters = saved.and_then(Hold::read).unwrap_or_default();
        self.input.hold(Holds { moves: hold, face_letters });
        if hold != self.hold {
            self.hold = hold;
            self.ask(Effect::Atlas);
        }
    }

    fn update_drill(&mut self, message: drill::Message, now_ms: f64) {
        let before = self.drill.choices.write();
        if let Some(case) = self.drill.update(message, now_ms) {
            self.ask(Effect::Scramble { set: self.set.name(), case: case.name });
        }
        let text = self.drill.choices.write();
        if text != before && self.storage != Storage::Newer {
            self.ask(Effect::Save { text });
        }
    }

    fn load(&mut self, saved: &str) {
        if self.drill.load(saved) == Err(Damage::Newer) {
            self.storage = Storage::Newer;
        }
    }

    fn ask(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Apart from the view, since its pictures are large and seldom change.
    pub fn atlas(&self) -> Atlas {
        Atlas::new(self.set, self.hold)
    }

    pub fn view(&self) -> View {
        View {
            set: self.set.name(),
            colors: self.hold.colors(),
            notice: self.notice.clone(),
            unsaved: match self.storage {
                Storage::Working => None,
                Storage::Refused => Some(texts::cases_unsaved()),
                Storage::Newer => Some(texts::cases_saved_newer()),
            },
            case: Shown::new(self.set, self.case, self.algorithm),
            identifier: identifier::view(&self.input, self.set),
            drill: self.drill.view(self.hold),
        }
    }
}
