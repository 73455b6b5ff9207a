//! The page as its script drives it: JSON messages in, and a JSON view out.

mod atlas;
mod drill;
mod identifier;
mod walk;

use super::{AlgorithmsPage, Effect};
use cases::Set;
use puzzle::cube::{Face, Facelets, Size, Stickers, spell, undoing};
use puzzle::notation::read_moves;
use serde_json::{Value, json};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const WHITE_TOP: &str = "v=1&top=white&front=green";

fn after<T: Copy>(cube: Stickers<T>, moves: &str) -> Stickers<T> {
    cube.after(&read_moves(moves).unwrap().moves)
}

fn scrambled(moves: &str) -> Facelets {
    after(Facelets::solved(Size::Three), moves)
}

fn setup(set: Set, name: &str) -> String {
    spell(&undoing(&set.case(name).unwrap().algorithms[0].moves))
}

/// Whether a player with these stickers ends with one colour on each face, apart from grey.
fn plays_to_the_goal(stickers: &str, moves: &str) -> bool {
    let start = Stickers::from_values(&stickers.chars().collect::<Vec<_>>()).unwrap();
    let end = after(start, moves);
    Face::ALL.into_iter().all(|face| {
        let on_face = Size::Three.stickers().filter(|at| at.face() == face);
        let mut colors = on_face.map(|at| end[at]).filter(|&color| color != '?');
        colors.next().is_some_and(|first| colors.all(|color| color == first))
    })
}

struct Tab {
    page: AlgorithmsPage,
    view: Value,
    address: String,
    storage: Option<String>,
    revealed: Option<&'static str>,
    /// The scramble that has been asked for.
    asked: Option<(Set, &'static str)>,
    now_ms: f64,
}

impl Tab {
    fn open(address: &str) -> Self {
        Self::with(None, address)
    }

    fn with(storage: Option<String>, address: &str) -> Self {
        let page = AlgorithmsPage::open(15, storage.as_deref(), address);
        let (view, address) = (Value::Null, address.into());
        let mut tab =
            Self { page, view, address, storage, revealed: None, asked: None, now_ms: 0.0 };
        tab.show();
        tab
    }

    fn reloaded(&self) -> Self {
        Self::with(self.storage.clone(), &self.address)
    }

    fn show(&mut self) {
        for effect in self.page.take_effects() {
            match effect {
                Effect::Atlas => {}
                Effect::Address { address } => self.address = address,
                Effect::Reveal { id } => self.revealed = Some(id),
                Effect::Scramble { set, case } => {
                    self.asked = Some((Set::named(set).unwrap(), case))
                }
                Effect::Save { text } => self.storage = Some(text),
            }
        }
        self.view = serde_json::to_value(self.page.view()).unwrap();
    }

    fn send(&mut self, message: Value) {
        self.page.update(serde_json::from_value(message).unwrap(), self.now_ms);
        self.show();
    }

    fn drill(&mut self, message: Value) {
        self.send(json!({ "drill": message }));
    }

    fn says(&self, pointer: &str) -> &str {
        self.view.pointer(pointer).unwrap().as_str().unwrap_or_default()
    }

    fn atlas(&self) -> Value {
        serde_json::to_value(self.page.atlas()).unwrap()
    }
}
