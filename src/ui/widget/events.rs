//! What the widget tells its host. A handler may change anything, so each event is worked out only
//! when the one before it has been handled, and playback waits at a move until it has been told.

use super::{Effect, LOOP_REST_MS, Widget};
use crate::player::Cue;

pub(super) const AT_START: Effect = Effect::Position { index: 0, current: None, playing: false };

impl Widget {
    /// What the element must do at once, even inside a handler, to keep the attributes true.
    pub fn next_request(&mut self) -> Option<Effect> {
        let is_request = |effect: &Effect| {
            matches!(
                effect,
                Effect::Rebase { .. }
                    | Effect::Restore { .. }
                    | Effect::SolveDemo
                    | Effect::StopDemo
            )
        };
        self.effects.iter().position(is_request).map(|at| self.effects.remove(at))
    }

    /// Requests come first, then events, and last the position that they have led to.
    pub fn next_effect(&mut self) -> Option<Effect> {
        if let Some(request) = self.next_request() {
            return Some(request);
        }
        loop {
            for cue in std::mem::take(&mut self.timeline.cues) {
                self.announce(cue);
            }
            while !self.effects.is_empty() {
                match self.effects.remove(0) {
                    Effect::Ended { .. } if !self.timeline.is_at_end() => {}
                    Effect::Error { error } if !self.faults.contains(&error) => {}
                    effect => return Some(effect),
                }
            }
            let Some(quarters) = self.unplayed else { return self.new_position() };
            self.unplayed = self.timeline.advance(quarters);
        }
    }

    /// Drops what was still to be told of moves that have been replaced.
    pub(super) fn forget_playback(&mut self) {
        self.effects.retain(|effect| !matches!(effect, Effect::Ended { .. }));
        // The same place in other moves is news.
        self.position.take_if(|told| *told != AT_START);
        (self.stage, self.loop_rest_ms, self.unplayed) = (None, None, None);
    }

    fn new_position(&mut self) -> Option<Effect> {
        let (index, current) = (self.timeline.index(), self.timeline.current());
        let playing = self.is_playing();
        let position = || Some(Effect::Position { index, current, playing });
        if self.position == position() {
            return None;
        }
        self.position = position();
        self.revision += 1;
        position()
    }

    fn announce(&mut self, cue: Cue) {
        match cue {
            Cue::Began(index) => {
                let stage = self.stage_of(index);
                if let Some(index) = stage.filter(|_| stage != self.stage) {
                    self.effects
                        .push(Effect::Stage { index, name: self.style.stages[index].0.clone() });
                }
                self.stage = stage;
            }
            Cue::Finished(index, cube) => {
                let r#move = self.timeline.moves()[index].to_string();
                self.effects.push(Effect::Move {
                    index,
                    r#move,
                    facelets: self.content.cube.write(&cube),
                });
            }
            Cue::Ended { played } => {
                self.effects.push(Effect::Ended { facelets: self.facelets() });
                self.stage = None;
                if played && self.settings.has("loop") && self.demo.is_none() {
                    self.loop_rest_ms = Some(LOOP_REST_MS.min(2000.0 / self.style.speed));
                }
            }
        }
    }

    fn stage_of(&self, index: usize) -> Option<usize> {
        let mut end: usize = 0;
        let reaches = |(_, length): &(String, usize)| {
            end = end.saturating_add(*length);
            index < end
        };
        self.style.stages.iter().position(reaches).filter(|_| self.demo.is_none())
    }
}
