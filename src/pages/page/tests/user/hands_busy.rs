//! What a user does with the cube in their hands: shows it to the camera, confirms it, and listens.

use super::{User, scene};
use crate::hold::Hold;
use crate::page::tests::big_solver::{mixed, moves};
use crate::page::tests::camera::with_a_twist;
use crate::page::tests::person::{held_as_told, turned_as_told};
use crate::page::tests::tab::color_words;
use puzzle::Puzzle;
use puzzle::geometry::Coloring;
use puzzle::notation::Legend;
use serde_json::json;
use ui::editor::WIDEST_PAINTED;

impl User {
    pub(super) fn scan(&mut self) {
        let (before, net) = (self.tab.page.work.clone(), self.tab.page.work.net());
        let button = self.pick(&["camera.scan", "camera.scan", "camera.scanFace"]);
        self.press(button, false);
        let Some(request) = self.tab.scanning.clone() else { return };
        assert!(!net.is_paintable() || request["stickers"] == color_words(net.paint, &net.legend));
        let is_unchanged = self.tab.page.work == before;
        self.hear_an_answer();
        self.wait();
        assert!(is_unchanged && self.tab.page.work.held == before.held, "opening it loses nothing");
        let is_still = !self.tab.element.playing && !self.tab.has("/cube/demo");
        assert!(is_still && self.tab.speech.is_none(), "nothing plays behind the scanner");
        let before = self.tab.page.work.clone();
        match self.rng.u8(..8) {
            0 => self.press("camera.closed", false),
            1 => self.send(json!({ "camera": { "failed": "No file" } }), false),
            2 => {
                self.press("camera.byHand", false);
                return assert!(self.tab.has("/isGuided"));
            }
            _ => return self.show_a_cube(),
        }
        assert_eq!(self.tab.page.work, before);
    }

    fn show_a_cube(&mut self) {
        let (work, is_lost) = (self.tab.page.work.clone(), self.tab.has("/lost"));
        let (size, mixing) = (self.some_size(), self.some_moves());
        let size = if size.width() > WIDEST_PAINTED { Puzzle::THREE } else { size };
        let is_on_the_way = is_lost && self.rng.bool();
        let cube = match self.rng.u8(..8) {
            _ if is_on_the_way => {
                work.start.after(&work.moves()[..self.rng.usize(..=work.moves().len())])
            }
            0 => with_a_twist(&Coloring::usual(size)),
            1 => Coloring::usual(size).map(|color| color.filter(|color| color.index() > 0)),
            _ => mixed(size, &mixing),
        };
        let cube = cube.holds().nth(self.pick(&[0, 0, 7])).unwrap();
        let mut words =
            color_words(cube.clone(), &if is_lost { work.net().legend } else { Legend::default() });
        if !is_lost && self.rng.u8(..4) == 0 {
            words = words.replace("white", "black");
        }
        let steps = self.tab.page.history.past.len();
        self.send(json!({ "camera": { "scanned": words } }), true);

        let (tab, net) = (&self.tab, self.tab.page.work.net());
        assert_eq!(tab.page.history.past.len(), steps + 1, "a scan is one step");
        assert!(net.paint.holds().any(|held| color_words(held, &net.legend) == words), "{words}");
        if is_on_the_way {
            assert_eq!(tab.page.work.moves(), work.moves());
            self.turns_made += usize::from(tab.page.work.followed != work.followed);
        } else if is_lost {
            assert_eq!(tab.page.work.method, work.method);
        } else {
            let is_real = cube.cube().is_some();
            let is_told =
                tab.has(if cube.is_finished() { "/editor/problems/0" } else { "/alerts/0" });
            assert_eq!([tab.has("/confirmation"), !is_told], [is_real; 2]);
            assert_eq!(tab.text, "");
        }
    }

    /// The setting may recolour a cube only if nothing has been made of it.
    pub(super) fn change_hold(&mut self) {
        let saved = Hold::all().nth(self.rng.usize(..32)).map(Hold::write);
        let (before, steps) = (self.tab.page.work.clone(), self.tab.page.history.past.len());
        let is_bare = before.start == Coloring::usual(before.puzzle())
            && self.tab.text.is_empty()
            && !(self.tab.has("/solution") || self.tab.has("/isAside"));
        self.send(json!({ "hold": saved }), false);
        assert!(is_bare || self.tab.page.work == before);
        assert_eq!(self.tab.page.history.past.len(), steps);
    }

    pub(super) fn confirm(&mut self) {
        let (method, cube) =
            (self.pick(&["short", "short", "beginner", "cfop"]), scene(&self.tab).picture);
        let offer =
            ["first", "second"].map(|at| self.tab.says(&format!("/confirmation/{at}/name")));
        let offer = offer.into_iter().find(|name| name.ends_with("moves")).map(String::from);
        self.send(json!({ "steps": { "confirm": method } }), false);
        assert_eq!(scene(&self.tab).picture, cube);
        if let Some(offer) = offer.filter(|_| method == "short") {
            assert!(offer.contains(&format!(" {} ", self.tab.element.alg.len())), "{offer}");
            assert!(
                self.tab.has("/step/notation") && !self.tab.page.work.must_compare(),
                "one tap"
            );
        }
    }

    /// Makes the rest of a sequence from its letters, or else the one move of the step.
    pub(super) fn finish_sequence(&mut self) {
        let kind = if self.tab.has("/step/speed") { "speed" } else { "lesson" };
        let can_step = self.tab.has(&format!("/step/{kind}")) && !self.tab.has("/origin/isCaution");
        if can_step {
            let sequence = &self.tab.view["step"][kind]["sequence"];
            let left = sequence["moves"].as_array().map(|all| {
                let left = all[sequence["made"].as_u64().unwrap() as usize..].iter();
                left.map(|next| next.as_str().unwrap()).collect::<Vec<_>>().join(" ")
            });
            let left = moves(left.as_deref().unwrap_or(self.tab.says("/step/notation")));
            self.real = held_as_told(&self.real, &self.tab).after(&left);
            self.turns_made += 1;
        }
        self.press("steps.finishSequence", false);
        assert!(!can_step || self.real == self.tab.shown());
    }

    pub(super) fn go_hands_free(&mut self) {
        let (pace, flag) = (self.pick(&[0, 3, 3, 8, 200]), self.rng.bool());
        match self.rng.u8(..8) {
            0 | 1 => self.send(json!({ "handsFree": { "speak": flag } }), false),
            2..=4 => self.send(json!({ "handsFree": { "pace": pace } }), false),
            5 => self.press("handsFree.pause", false),
            _ => self.press("handsFree.resume", false),
        }
        (0..self.rng.u8(..5)).for_each(|_| self.wait());
    }

    /// The voice ends, or a wait does, perhaps an old one. The user keeps up with a move that comes.
    fn wait(&mut self) {
        let (waits, trouble) =
            (self.tab.waits.len(), self.pick(&[None, Some("noVoice"), Some("failed")]));
        let message = match self.tab.speech.take_if(|_| self.rng.bool()) {
            Some((_, ticket)) => json!({ "spoken": { "ticket": ticket, "trouble": trouble } }),
            None if waits == 0 => return,
            None if self.rng.u8(..4) == 0 => {
                json!({ "tick": self.tab.waits[self.rng.usize(..waits)] })
            }
            None => json!({ "tick": self.tab.waits[waits - 1] }),
        };
        let countdown = self.tab.view.pointer("/step/handsFree/countdown/ticket");
        let is_due = countdown == Some(&message["tick"]);
        if is_due {
            let held = held_as_told(&self.real, &self.tab);
            self.real = turned_as_told(&held, self.tab.says("/step/instruction"), &self.tab);
            self.turns_made += 1;
        }
        let made = self.tab.page.work.followed;
        self.send(json!({ "handsFree": message }), false);
        assert_eq!(
            self.tab.page.work.followed,
            made + usize::from(is_due),
            "only a full bar makes a step"
        );
    }
}
