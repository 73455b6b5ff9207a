//! Step-by-step mode, for someone with a real cube in their hands, and the way back when they are lost.

use super::routes::Routes;
use super::words::{STAGE_WORDS, instruction};
use super::{Effect, Page, Position};
use crate::cube::{Face, Size, Sticker};
use serde::Serialize;

#[derive(Debug)]
pub enum Mode {
    Watch,
    Follow,
    /// The net shows the cube as it should be by now. The solution is kept, in case it is so.
    Lost(Box<Routes>),
    Demo,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    holding: String,
    title: &'static str,
    aim: &'static str,
    warns: bool,
    notation: Option<String>,
    instruction: String,
    index: usize,
    length: usize,
    progress: String,
    at_start: bool,
}

impl Page {
    pub(super) fn follow(&mut self) {
        self.stop_demo();
        if self.route().is_none() || self.entry.is_pending {
            self.solve();
        } else {
            let followed = self.routes.as_ref().map_or(0, |routes| routes.followed);
            let index = if followed < self.turns().len() { followed } else { 0 };
            self.effects.extend([
                Effect::Pause,
                Effect::Seek { index },
                Effect::Reveal { id: "top" },
                Effect::Focus { id: "next" },
            ]);
        }
        if self.routes.is_some() {
            self.mode = Mode::Follow;
        }
    }

    pub(super) fn get_lost(&mut self) {
        let Some(routes) = self.routes.clone() else { return };
        let now = routes.paint.after(&self.turns()[..routes.followed.min(self.turns().len())]);
        self.forget_routes();
        self.edit(|editor| editor.restart(now));
        self.mode = Mode::Lost(Box::new(routes));
        self.effects.push(Effect::Focus { id: "lost" });
    }

    pub(super) fn resume(&mut self) {
        if let Mode::Lost(routes) = std::mem::replace(&mut self.mode, Mode::Watch) {
            self.goal_editor = None;
            self.edit(|editor| editor.restart(routes.paint));
            self.restore(*routes);
            self.mode = Mode::Follow;
            self.effects.push(Effect::Focus { id: "next" });
        }
    }

    pub(super) fn leave(&mut self) {
        self.stop_demo();
        if matches!(std::mem::replace(&mut self.mode, Mode::Watch), Mode::Follow) {
            self.effects.push(Effect::Focus { id: "follow" });
        }
    }

    pub(super) fn start_demo(&mut self) {
        self.mode = Mode::Demo;
        self.effects.push(Effect::Reveal { id: "top" });
    }

    pub(super) fn stop_demo(&mut self) {
        if matches!(self.mode, Mode::Demo) {
            self.mode = Mode::Watch;
            self.effects.push(Effect::Seek { index: self.position.index });
        }
    }

    /// The demo's moves are not the solution's.
    pub(super) fn moved_to(&mut self, position: Position) {
        if !matches!(self.mode, Mode::Demo) {
            self.position = position;
        }
        if let (Mode::Follow, Some(routes)) = (&self.mode, &mut self.routes) {
            routes.followed = position.index;
        }
    }

    /// The stage of the move to be made next.
    pub(super) fn stage_followed(&self) -> Option<usize> {
        self.route()?.stage_at(self.position.index).filter(|_| matches!(self.mode, Mode::Follow))
    }

    pub(super) fn step_view(&self) -> Option<StepView> {
        let turns = &self.route().filter(|_| matches!(self.mode, Mode::Follow))?.turns;
        let (index, length) = (self.position.index.min(turns.len()), turns.len());
        let center = |face| {
            let color = self.editor.paint()[Sticker::center(face)]
                .filter(|_| self.editor.size() == Size::Three);
            color.map(|color| self.editor.legend().name(color))
        };
        let (title, aim) =
            self.stage_followed().map_or(("Step by step", ""), |stage| STAGE_WORDS[stage]);
        let is_mended = self.routes.as_ref().is_none_or(|routes| routes.advice.is_empty());
        let ending = match self.goal {
            _ if !is_mended => "Done, but for the last fix by hand.",
            Some(_) => "Done. That’s the pattern!",
            None => "Done. Your cube is solved!",
        };
        Some(StepView {
            holding: match center(Face::U).zip(center(Face::F)) {
                Some((top, front)) => {
                    format!("Keep the {top} centre on top and the {front} centre towards you.")
                }
                None => "Hold the cube as you entered it, with the same face towards you.".into(),
            },
            title,
            aim,
            warns: self.stage_followed() == Some(STAGE_WORDS.len() - 1),
            notation: turns.get(index).map(ToString::to_string),
            instruction: turns
                .get(index)
                .map_or(ending.into(), |&turn| instruction(turn, center(turn.face()))),
            index,
            length,
            progress: if index < length {
                format!("Move {} of {length}", index + 1)
            } else {
                format!("All {length} moves made")
            },
            at_start: index == 0,
        })
    }
}
