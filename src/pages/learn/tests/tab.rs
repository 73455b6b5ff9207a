//! A browser tab: the page, its element, its storage and the solver.

use crate::learn::cubes::Palette;
use crate::learn::plan::Plan;
use crate::learn::saved::moves_in;
use crate::learn::{Effect, LearnPage};
use puzzle::cube::{Face, Facelets, Layers, Move, Rotation, Size, spell, undoing};
use serde_json::{Value, json};
use teach::Stage;

pub struct Tab {
    page: LearnPage,
    pub view: Value,
    start: Facelets,
    pub alg: Vec<Move>,
    position: usize,
    pub storage: Option<String>,
    /// The cube that the solver has been asked about.
    pub asked: Option<Facelets>,
    pub sent: Vec<Value>,
}

pub fn moves(text: &str) -> Vec<Move> {
    moves_in(text).unwrap_or_default()
}

impl Tab {
    pub fn open(seed: u64, storage: Option<&str>, address: &str) -> Self {
        let mut tab = Self {
            page: LearnPage::open(seed, storage, address),
            view: Value::Null,
            start: Facelets::solved(Size::Three),
            alg: Vec::new(),
            position: 0,
            storage: storage.map(String::from),
            asked: None,
            sent: Vec::new(),
        };
        tab.settle();
        tab
    }

    pub fn practising(size: Size, stage: Stage, seed: u64) -> Self {
        let saved = format!("v=1&size={}", size.width());
        Self::open(seed, Some(&saved), &format!("{}/practice", stage.id()))
    }

    /// The practice of a cube that these moves would solve, with white underneath.
    pub fn needing(solution: &str, stage: Stage) -> Self {
        let cube =
            Facelets::solved(Size::Three).after(&moves("z2")).after(&undoing(&moves(solution)));
        let saved = format!("v=1&stage={}&cube={cube}", stage.id());
        let tab = Self::open(0, Some(&saved), &format!("{}/practice", stage.id()));
        assert_eq!(tab.cube(), cube);
        tab
    }

    pub fn reloaded(&self) -> Self {
        let mut tab = Self::open(99, self.storage.as_deref(), self.says("/address"));
        let hold = self.sent.iter().rfind(|message| message.get("hold").is_some());
        hold.into_iter().for_each(|hold| tab.send(hold.clone()));
        tab
    }

    fn settle(&mut self) {
        for effect in self.page.take_effects() {
            match effect {
                Effect::Load { stickers, alg, position, .. } => {
                    self.start = Facelets::from_letters(&stickers).unwrap();
                    (self.alg, self.position) = (moves(&alg), position);
                }
                Effect::Solve { stickers } => self.asked = Facelets::from_letters(&stickers),
                Effect::Save { text } => self.storage = Some(text),
            }
        }
        self.view = serde_json::to_value(self.page.view()).unwrap();
    }

    pub fn send(&mut self, message: Value) {
        self.page.update(serde_json::from_value(message.clone()).unwrap());
        self.sent.push(message);
        self.settle();
    }

    /// Presses the button at that place in the view.
    pub fn press(&mut self, pointer: &str) {
        self.send(self.view.pointer(pointer).unwrap()["message"].clone());
    }

    pub fn turn(&mut self, text: &str) {
        moves(text).iter().for_each(|next| self.send(json!({ "turn": next.to_string() })));
    }

    pub fn seek(&mut self, index: usize) {
        self.position = index;
        self.send(json!({ "position": { "index": index, "playing": false } }));
    }

    /// Any solution in face turns will do, so this is the lesson's, without its changes of hold.
    pub fn solve(&mut self) {
        let Some(cube) = self.asked.take() else { return };
        let (mut hold, mut turns) = (Rotation::IDENTITY, Vec::new());
        for next in Plan::new(cube, Palette::default()).moves {
            let face: Face = hold.inverse().carry(next.face);
            match next.layers {
                Layers::Whole => hold = hold.then(next.rotation()),
                _ => turns.push(Move { face, ..next }),
            }
        }
        self.send(json!({ "solution": spell(&turns) }));
    }

    pub fn cube(&self) -> Facelets {
        self.start.after(&self.alg[..self.position])
    }

    pub fn says(&self, pointer: &str) -> &str {
        self.view.pointer(pointer).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn list(&self, pointer: &str) -> &[Value] {
        self.view.pointer(pointer).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    pub fn mood(&self) -> &str {
        self.says("/practice/mood")
    }

    /// The turns at that place in the view.
    pub fn turns(&self, pointer: &str) -> Vec<Move> {
        self.list(pointer).iter().flat_map(|turn| moves(turn["name"].as_str().unwrap())).collect()
    }

    /// Asks for every hint, and gives the moves of the last.
    pub fn hinted_moves(&mut self) -> Vec<Move> {
        while self.says("/practice/onward/message") == "hint" {
            self.press("/practice/onward");
        }
        self.turns("/practice/moves")
    }
}
