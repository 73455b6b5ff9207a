//! Phase 1's tables: which turns may bring the subgroup ⟨U, D, R2, L2, F2, B2⟩ within reach.

use super::ball::{Ball, hash};
use super::balls::Balls;
use super::coset::{Coset, Cosets, Key};
use super::subgroup;
use crate::search::TurnSet;
use puzzle::cube::Turn;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub const RADIUS: usize = 8;
const KIBIBYTES: [u16; RADIUS + 1] = [4, 4, 4, 4, 4, 16, 256, 2048, 8192];

/// This near to the subgroup, all walks pass through a few hundred cosets.
const REMEMBERED: usize = 2;
const MEMORY_BITS: usize = 12;

static COSETS: LazyLock<Cosets> = LazyLock::new(Cosets::new);

pub struct Tables {
    pub cosets: &'static Cosets,
    pub balls: Balls,
    /// Hashed: a question to [`Self::promising`] in the high bits, and its answer in the low.
    memory: Box<[AtomicU64]>,
}

/// As [`super::balls::Spread`], by ways that begin with one of `first`. A coset near the subgroup
/// is some other's neighbour, and the subgroup is its own, so `coset` itself is not inserted.
fn spread(
    coset: Coset,
    first: TurnSet,
    turns: usize,
    ball: &mut Ball,
    mut list: Option<&mut Vec<u64>>,
) {
    let cosets = &*COSETS;
    if turns > 1 {
        for turn in first {
            spread(cosets.after(coset, turn), TurnSet::after(turn), turns - 1, ball, None);
        }
    }
    let keys = cosets.keys_after(coset);
    // The writes miss the cache, and so have a loop to themselves.
    first.for_each(|turn| ball.insert(keys[turn.index()].into()));
    for key in first.map(|turn| keys[turn.index()]) {
        let least =
            cosets.aliases(key).inspect(|&alias| ball.insert(alias.into())).fold(key, Key::min);
        list.iter_mut().for_each(|list| list.push(least.into()));
    }
}

impl Tables {
    pub fn new() -> Self {
        let goal = COSETS.key(Coset::SOLVED).into();
        let balls = Balls::new(goal, &KIBIBYTES, 6, |key, turns, ball, list| {
            // No turn at all is as good as one that keeps the subgroup.
            let first = if turns == 0 { subgroup::TURNS } else { TurnSet::ALL };
            spread(Key(key as u32).coset(), first, turns, ball, list)
        });
        Self { cosets: &COSETS, balls, memory: bytemuck::zeroed_slice_box(1 << MEMORY_BITS) }
    }

    /// Those of `turns` after which the subgroup may be within `left` more.
    #[inline]
    pub fn promising(&self, coset: Coset, turns: TurnSet, left: usize) -> TurnSet {
        if left > REMEMBERED {
            return self.sift(coset, turns, left);
        }
        let question = coset.number() << 3 | (left as u64 + 1);
        let slot = &self.memory[(hash(question) >> (64 - MEMORY_BITS)) as usize];
        let mut known = slot.load(Relaxed);
        if known >> Turn::COUNT != question {
            known = question << Turn::COUNT | u64::from(self.sift(coset, TurnSet::ALL, left).0);
            slot.store(known, Relaxed);
        }
        turns & TurnSet(known as u32)
    }

    #[inline(never)]
    fn sift(&self, coset: Coset, turns: TurnSet, left: usize) -> TurnSet {
        let Some(ball) = self.balls.get(left) else { return turns };
        // All keys first, so that the ball's reads, which miss the cache, come close enough to overlap.
        let keys = self.cosets.keys_after(coset);
        turns.sift_by_face(|turn| ball.may_hold(keys[turn.index()].into()))
    }

    pub fn may_be_within(&self, coset: Coset, radius: usize) -> bool {
        self.balls.get(radius).is_none_or(|ball| ball.may_hold(self.cosets.key(coset).into()))
    }
}
