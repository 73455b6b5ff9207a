//! A ball of each radius about one goal. The large ones are filled a little at a time, while the
//! search does without them.

use super::ball::Ball;
use std::sync::{Mutex, OnceLock};

/// Each ball up to this radius grows from the members of the one before. Listing those of a larger
/// one would take more memory than it does, so they all grow from this one's.
const LAST_LISTED: usize = 6;

/// Inserts every state within so many turns of the one that has a key. With a list, it also adds to
/// that one key for each, which is the same for all its images under symmetry.
pub type Spread = fn(key: u64, turns: usize, ball: &mut Ball, list: Option<&mut Vec<u64>>);

pub struct Balls {
    full: Vec<OnceLock<Ball>>,
    kibibytes: &'static [u16],
    spread: Spread,
    growth: Mutex<Growth>,
}

#[derive(Default)]
struct Growth {
    radius: usize,
    ball: Option<Ball>,
    seeds: Vec<u64>,
    sown: usize,
    members: Vec<u64>,
}

impl Balls {
    /// There will be a ball for each size. Those up to the radius `at_once` are filled now.
    pub fn new(goal: u64, kibibytes: &'static [u16], at_once: usize, spread: Spread) -> Self {
        let full = kibibytes.iter().map(|_| OnceLock::new()).collect();
        let growth = Mutex::new(Growth { seeds: vec![goal], ..Growth::default() });
        let balls = Self { full, kibibytes, spread, growth };
        while balls.fill_a_little(at_once) {}
        balls
    }

    #[inline]
    pub fn get(&self, radius: usize) -> Option<&Ball> {
        self.full.get(radius)?.get()
    }

    /// Works towards the ball of this radius, unless another thread is at it. Says whether it was lacking.
    pub fn fill_a_little(&self, towards: usize) -> bool {
        if self.get(towards).is_some() {
            return false;
        }
        let Ok(mut growth) = self.growth.try_lock() else { return true };
        let Growth { radius, ball, seeds, sown, members } = &mut *growth;
        let Some(&size) = self.kibibytes.get(*radius) else { return false };
        if !members.is_empty() && *sown == 0 {
            members.sort_unstable();
            members.dedup();
            *seeds = std::mem::take(members);
        }
        let turns = (*radius).min(radius.saturating_sub(LAST_LISTED).max(1));
        let filling = ball.get_or_insert_with(|| Ball::new(size));
        for &seed in seeds[*sown..].iter().take(4096 >> (3 * turns)) {
            (self.spread)(seed, turns, filling, (*radius <= LAST_LISTED).then_some(members));
            *sown += 1;
        }
        if let Some(ball) = ball.take_if(|_| *sown == seeds.len()) {
            self.full[*radius].get_or_init(|| ball);
            (*radius, *sown) = (*radius + 1, 0);
        }
        true
    }
}
