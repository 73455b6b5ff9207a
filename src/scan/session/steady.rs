//! Follows a face from frame to frame, until it has been held still for long enough.

use super::likeness::gap;
use sight::{Point, Sighting};
use std::array::from_fn;

/// Long enough for the focus and exposure to settle, and for a cube in mid-turn to move on.
const STEADY_MS: f64 = 450.0;
const STEADY_FRAMES: usize = 3;

/// How far a hand may drift meanwhile, as a part of the face's side.
const DRIFT: f32 = 0.15;

/// A face may be missed for this long without starting again.
const BLINK_MS: f64 = 250.0;

#[derive(Default)]
pub struct Steadiness {
    /// Each with its time.
    run: Vec<(f64, Sighting)>,
}

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn is_still(before: &Sighting, now: &Sighting) -> bool {
    let reach = DRIFT * distance(now.corners[0], now.corners[1]);
    before.size == now.size
        && (0..4).all(|at| distance(before.corners[at], now.corners[at]) < reach)
        && gap(&before.colors, &now.colors) < 1.0
}

impl Steadiness {
    pub fn watch(&mut self, ms: f64, found: Option<Sighting>) {
        match found {
            Some(found) => {
                // Only the last moments count, so a slow drift is no reason to start again.
                let moved = self.run.iter().rposition(|(_, before)| !is_still(before, &found));
                self.run.drain(..moved.map_or(0, |at| at + 1));
                self.run.push((ms, found));
                while self.run.len() > STEADY_FRAMES && ms - self.run[1].0 >= STEADY_MS {
                    self.run.remove(0);
                }
            }
            None if self.run.last().is_some_and(|last| ms - last.0 > BLINK_MS) => self.run.clear(),
            None => {}
        }
    }

    pub fn latest(&self) -> Option<&Sighting> {
        self.run.last().map(|(_, sighting)| sighting)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let held = self.run.first().zip(self.run.last()).map_or(0.0, |(a, b)| b.0 - a.0);
        ((held / STEADY_MS) as f32)
            .min(self.run.len() as f32 / STEADY_FRAMES as f32)
            .clamp(0.0, 1.0)
    }

    /// The face once it is steady, with each sticker's colour averaged over those frames.
    pub fn steady(&self) -> Option<Sighting> {
        let mut face = self.latest().filter(|_| self.progress() == 1.0)?.clone();
        for (at, color) in face.colors.iter_mut().enumerate() {
            let sum = |c: usize| {
                self.run.iter().map(|(_, it)| usize::from(it.colors[at][c])).sum::<usize>()
            };
            *color = from_fn(|c| (sum(c) / self.run.len()) as u8);
        }
        Some(face)
    }
}
