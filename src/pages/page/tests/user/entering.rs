//! How a user says which cube they mean: by typing, painting, turning, or choosing a pattern.

use super::{User, scene};
use crate::page::tests::big_solver::{mixed, moves};
use crate::page::tests::camera::with_a_twist;
use crate::page::tests::tab::Tab;
use puzzle::Puzzle;
use puzzle::cube::Scheme;
use serde_json::json;

const FOR_A_BIG_CUBE: &str = "Uw2 F Rw2 B' Uw Fw' Rw U2 Fw2 L' Uw' Rw' D Fw R2 Uw B2 Rw D' Fw";

impl User {
    fn has_big_cubes(&self) -> bool {
        self.widths[0] > 3
    }

    pub(super) fn some_moves(&mut self) -> String {
        let (choices, most) = match self.tab.shown().puzzle().is_big() || self.has_big_cubes() {
            true => (["Rw ", "U' ", "Fw2 ", "Dw ", "L' ", "3Rw' "], 8),
            false => (["R ", "U' ", "F2 ", "D ", "L' ", "R' "], 3),
        };
        let text: String = (0..self.rng.usize(1..=most)).map(|_| self.pick(&choices)).collect();
        mixed(self.tab.shown().puzzle(), &text);
        text
    }

    pub(super) fn some_size(&mut self) -> Puzzle {
        Puzzle::new(self.pick(self.widths)).unwrap()
    }

    pub fn write(&mut self) {
        let mixing = self.some_moves();
        let cube = mixed(self.some_size(), &mixing);
        let text = match self.rng.u8(..12) {
            0 => "R Q".into(),
            1 => "// nothing".into(),
            2 => format!("https://example.org/#{}", self.tab.link.as_deref().unwrap_or("v=1")),
            3 => cube.letters(Scheme::USUAL),
            4 => cube
                .letters(Scheme::USUAL)
                .replace('U', "w")
                .replace('D', "b")
                .replace('B', "y")
                .replace('F', "g")
                .replace('L', "o")
                .to_lowercase(),
            5 => with_a_twist(&cube).letters(Scheme::USUAL),
            6 if self.rng.u8(..8) == 0 => "R\n".repeat(1001),
            7 | 8 if self.has_big_cubes() => format!("{mixing} {FOR_A_BIG_CUBE}"),
            _ => mixing,
        };
        self.act(format!("type {text:.200}"), false, |tab| _ = tab.write(&text));
        if self.rng.u8(..4) == 0 {
            return;
        }
        let solved = self.tab.page.before_moves(&self.tab.page.work.open_entry().draft);
        let (picture, solved) = (scene(&self.tab).picture, solved.unscrambled());
        self.press("cube.apply", true);
        if self.tab.says("/note").contains("from a solved cube") {
            assert_eq!(self.tab.shown(), solved.after(&moves(&text)));
        } else if !text.starts_with("https") && !self.tab.says("/note").starts_with("Read as") {
            assert_eq!(
                scene(&self.tab).picture,
                picture,
                "text with no cube in it changes nothing"
            );
        }
        if let Some(width) = self.tab.view["otherSizes"][0]["width"].as_u64() {
            mixed(Puzzle::new(width as usize).unwrap(), &text);
            self.send(json!({ "cube": { "applyOnSize": width } }), true);
            assert!(self.tab.view["cube"]["size"] == width && !self.tab.has("/mistake"));
        }
    }

    pub(super) fn edit(&mut self) {
        let (number, color) =
            (self.rng.usize(..54.max(self.tab.shown().values().count())), self.rng.usize(..7));
        let edit = match self.rng.u8(..24) {
            0..=4 => json!({ "paint": number }),
            5 => {
                let stroke = [json!({ "paint": number }), json!({ "drag": number / 2 })];
                let draw = |tab: &mut Tab| {
                    stroke.iter().for_each(|edit| _ = tab.send(json!({ "cube": { "edit": edit } })))
                };
                return self.act(format!("stroke {number}"), true, draw);
            }
            6 => json!({ "brush": color }),
            7 => json!({ "cursor": number }),
            8 => json!({ "key": self.pick(&["w", "g", "Backspace", "ArrowLeft", "Delete"]) }),
            9 => json!({ "hue": color }),
            10 | 11 => json!({ "repair": 0 }),
            12..=14 => json!("guide"),
            15 if number % 2 == 0 => json!({ "face": color }),
            15 => json!({ "inOrder": color > 1 }),
            _ => json!(self.pick(&[
                "blank",
                "solved",
                "fill",
                "fill",
                "compared",
                "usualColors",
                "guideBack",
                "wholeNet",
                "wholeNet"
            ])),
        };
        let before = scene(&self.tab).picture;
        self.send(json!({ "cube": { "edit": edit } }), true);
        if edit["paint"].is_number() {
            let after = scene(&self.tab).picture;
            let changed = before.values().zip(after.values()).filter(|(a, b)| a != b);
            assert!(changed.count() <= 1, "an edit acts on the cube on show");
        }
    }

    pub(super) fn turn(&mut self) {
        if !self.tab.has("/keysTurn") {
            return;
        }
        let (turn, order) = (self.pick(&["R", "U'", "x", "D"]), self.rng.bool());
        let turned = self.tab.shown().after(&moves(turn));
        self.act(format!("turn {turn} {order}"), true, |tab| _ = tab.turn(turn, order));
        assert_eq!(self.tab.shown(), turned, "a turn acts on the cube on show");
    }

    pub(super) fn choose_pattern(&mut self) {
        let (before, was_aside, index) =
            (scene(&self.tab).picture, self.is_aside(), self.rng.usize(..4));
        self.send(json!({ "goal": { "pattern": index } }), was_aside);
        assert!(
            was_aside || scene(&self.tab).picture == before,
            "a pattern starts from the cube on show"
        );
    }
}
