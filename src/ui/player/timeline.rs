//! Where playback stands. A step takes effect at once, and the picture catches up with it.

use super::space::eased;
use puzzle::geometry::{Arrangement, WrittenMove};
use std::collections::VecDeque;

/// A longer step than this jumps, and animates only its end.
const LONGEST_QUEUE: usize = 1000;

/// Something to announce.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Began(usize),
    Finished(usize, Arrangement),
    /// The end was reached by playing, or else by a step.
    Ended {
        played: bool,
    },
}

/// A turn that has been made but not yet shown, and its index if it is one of the moves.
#[derive(Clone, Copy, Debug)]
struct Queued(WrittenMove, Option<usize>);

#[derive(Clone, Debug)]
pub struct Timeline {
    start: Arrangement,
    moves: Vec<WrittenMove>,
    /// How many moves have been made.
    index: usize,
    cube: Arrangement,
    /// The cube in the picture, before the turns of the queue.
    pictured: Arrangement,
    queue: VecDeque<Queued>,
    /// Quarter turns into the turn being shown, which is `None` until it begins.
    progress: Option<f64>,
    playing: bool,
    /// The next move is being shown without being made.
    previewing: bool,
    pub cues: Vec<Cue>,
}

impl Timeline {
    pub fn new(start: Arrangement, moves: Vec<WrittenMove>) -> Self {
        let queue = VecDeque::new();
        Self {
            moves,
            index: 0,
            cube: start.clone(),
            pictured: start.clone(),
            start,
            queue,
            progress: None,
            playing: false,
            previewing: false,
            cues: Vec::new(),
        }
    }

    /// Carries on showing the turns that led to this timeline's start.
    pub fn continue_from(&mut self, earlier: &Self) {
        self.queue = earlier.queue.iter().map(|queued| Queued(queued.0, None)).collect();
        self.pictured = self.cube.clone();
        self.queue.iter().rev().for_each(|queued| self.pictured.apply(queued.0.inverse()));
        self.progress = earlier.progress.filter(|_| !self.queue.is_empty());
    }

    pub fn moves(&self) -> &[WrittenMove] {
        &self.moves
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn cube(&self) -> &Arrangement {
        &self.cube
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_at_end(&self) -> bool {
        self.index == self.moves.len()
    }

    pub fn next_move(&self) -> Option<WrittenMove> {
        self.moves.get(self.index).copied()
    }

    /// The move in flight, or else the last one made.
    pub fn current(&self) -> Option<usize> {
        if self.playing && self.queue.is_empty() && !self.is_at_end() {
            Some(self.index)
        } else {
            self.index.checked_sub(1)
        }
    }

    pub fn play(&mut self) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.playing = !self.moves.is_empty();
        self.previewing = false;
        if !self.playing {
            self.cues.push(Cue::Ended { played: false });
        }
    }

    /// A turn in flight is finished, since a cube cannot rest between two states.
    pub fn pause(&mut self) {
        if self.playing && self.queue.is_empty() {
            self.progress.take_if(|done| *done == 0.0);
            if self.progress.is_some() {
                self.forward();
            }
        }
        self.playing = false;
        self.end_preview();
    }

    pub fn step(&mut self, count: i64) {
        let target =
            (self.index as i64).saturating_add(count).clamp(0, self.moves.len() as i64) as usize;
        self.pause();
        if self.index.abs_diff(target) + self.queue.len() > LONGEST_QUEUE {
            self.seek(target.saturating_add_signed(-count.signum() as isize));
        }
        while self.index < target {
            self.forward();
        }
        while self.index > target {
            self.index -= 1;
            self.make(self.moves[self.index].inverse(), None);
        }
    }

    pub fn seek(&mut self, index: usize) {
        let target = index.min(self.moves.len());
        if target < self.index / 2 {
            (self.index, self.cube) = (0, self.start.clone());
        }
        self.moves[self.index.min(target)..target].iter().for_each(|&next| self.cube.apply(next));
        self.moves[target.min(self.index)..self.index]
            .iter()
            .rev()
            .for_each(|last| self.cube.apply(last.inverse()));
        (self.index, self.progress, self.previewing) = (target, None, false);
        self.queue.clear();
        self.pictured = self.cube.clone();
        self.playing &= !self.is_at_end();
    }

    /// Shows the next move, and then the cube as it was.
    pub fn preview(&mut self) {
        self.pause();
        self.previewing = !self.is_at_end();
    }

    /// Makes a move that is not one of the timeline's.
    pub fn turn(&mut self, next: WrittenMove) {
        self.pause();
        if self.queue.len() >= LONGEST_QUEUE {
            self.show_next();
        }
        self.make(next, None);
    }

    fn end_preview(&mut self) {
        if std::mem::take(&mut self.previewing) && self.queue.is_empty() {
            self.progress = None;
        }
    }

    fn forward(&mut self) {
        self.make(self.moves[self.index], Some(self.index));
        self.index += 1;
    }

    fn make(&mut self, next: WrittenMove, index: Option<usize>) {
        self.cube.apply(next);
        self.queue.push_back(Queued(next, index));
    }

    /// Brings the picture one turn nearer to the cube. Returns whether it was behind.
    fn show_next(&mut self) -> bool {
        self.queue.pop_front().map(|queued| self.pictured.apply(queued.0)).is_some()
    }

    fn in_flight(&self) -> Option<Queued> {
        let upcoming = self.next_move().filter(|_| self.playing || self.previewing);
        self.queue
            .front()
            .copied()
            .or(upcoming.map(|next| Queued(next, self.playing.then_some(self.index))))
    }

    /// A backlog is played faster, so that the picture never falls far behind.
    fn haste(&self) -> f64 {
        self.queue.len().max(1) as f64
    }

    /// The quarter turns that must pass before the turn in flight ends.
    pub fn remaining(&self) -> Option<f64> {
        let Queued(turning, _) = self.in_flight()?;
        Some((f64::from(turning.quarters.abs()) - self.progress.unwrap_or(0.0)) / self.haste())
    }

    /// Lets the time of so many quarter turns pass. It stops at a cue, so that whoever hears of it
    /// can act just there, and then gives the time that is left.
    pub fn advance(&mut self, mut quarters: f64) -> Option<f64> {
        while let (Some(Queued(_, index)), Some(remaining)) = (self.in_flight(), self.remaining()) {
            if let (Some(index), None) = (index, self.progress) {
                self.progress = Some(0.0);
                self.cues.push(Cue::Began(index));
                return Some(quarters);
            }
            if quarters < remaining {
                self.progress = Some(self.progress.unwrap_or(0.0) + quarters * self.haste());
                break;
            }
            quarters -= remaining;
            if self.queue.is_empty() && self.playing {
                self.forward();
            }
            self.previewing &= self.show_next();
            self.progress = None;
            if let Some(index) = index {
                self.cues.push(Cue::Finished(index, self.pictured.clone()));
                if index + 1 == self.moves.len() && self.is_at_end() {
                    self.cues.push(Cue::Ended { played: std::mem::take(&mut self.playing) });
                }
                return Some(quarters);
            }
        }
        None
    }

    pub fn pictured(&self) -> &Arrangement {
        &self.pictured
    }

    /// The turn in flight, and how much of it is done.
    pub fn turning(&self) -> Option<(WrittenMove, f32)> {
        let Queued(turning, _) = self.in_flight()?;
        Some((turning, eased((self.progress? / f64::from(turning.quarters.abs())) as f32)))
    }
}
