//! Phase 1: the ways to reach the subgroup ⟨U, D, R2, L2, F2, B2⟩ in an exact number of turns.

use super::ball::{Ball, RADIUS};
use super::coset::{Coset, Cosets, Key};
use super::gradual::Gradual;
use super::subgroup;
use crate::search::{Packed, TurnSet};
use puzzle::cube::Turn;
use std::sync::LazyLock;

/// About how many keys lie within each distance of the subgroup.
const MEMBERS: [usize; RADIUS + 1] = [1, 5, 20, 120, 1_000, 9_000, 90_000, 1_000_000];

static COSETS: LazyLock<Cosets> = LazyLock::new(Cosets::new);

pub struct Tables {
    pub cosets: &'static Cosets,
    inner: Vec<Ball>,
    outer: Gradual<Ball>,
}

fn without_repeats(keys: &mut Vec<Key>) {
    keys.sort_unstable();
    keys.dedup();
}

/// Fills the largest ball with the neighbours of `members`, a few hundred at a time.
fn outer_ball(mut members: Vec<Key>) -> Gradual<Ball> {
    let start = || Ball::for_members(MEMBERS[RADIUS]);
    let mut begun = false;
    Gradual::new(start, move |ball| {
        if !std::mem::replace(&mut begun, true) {
            without_repeats(&mut members);
        }
        for member in members.drain(members.len().saturating_sub(500)..) {
            insert_neighbours(&COSETS, member, ball);
        }
        members.is_empty()
    })
}

impl Tables {
    /// Each ball is the neighbours of the one before it. The subgroup is its own neighbour, by `U`.
    pub fn new() -> Self {
        let cosets = &*COSETS;
        let mut inner: Vec<_> = MEMBERS[..RADIUS].iter().copied().map(Ball::for_members).collect();
        let mut members = vec![cosets.key(Coset::SOLVED)];
        inner[0].insert(members[0].into());
        for ball in &mut inner[1..] {
            without_repeats(&mut members);
            members = members
                .iter()
                .flat_map(|&member| insert_neighbours(cosets, member, ball))
                .collect();
        }
        Self { cosets, inner, outer: outer_ball(members) }
    }

    /// Says whether there was anything left to fill.
    pub fn fill_a_little(&self) -> bool {
        self.outer.fill_a_little()
    }

    #[inline]
    fn ball(&self, radius: usize) -> Option<&Ball> {
        if radius == RADIUS { self.outer.get() } else { self.inner.get(radius) }
    }

    /// Those of `turns` after which the subgroup may be within `left` more.
    #[inline]
    pub fn promising(&self, coset: Coset, turns: TurnSet, left: usize) -> TurnSet {
        let Some(ball) = self.ball(left) else { return turns };
        // All keys first, so that the ball's reads, which miss the cache, come close enough to overlap.
        let keys = self.cosets.keys_after(coset);
        turns.sift_by_face(|turn| ball.may_hold(keys[turn.index()].into()))
    }

    pub fn may_be_within(&self, cube: Packed, radius: usize) -> bool {
        self.ball(radius)
            .is_none_or(|ball| ball.may_hold(self.cosets.key(self.cosets.of(cube)).into()))
    }
}

/// Returns the least key of each neighbour.
#[inline(never)]
fn insert_neighbours(cosets: &Cosets, member: Key, ball: &mut Ball) -> [Key; Turn::COUNT] {
    let mut neighbours = [member; Turn::COUNT];
    for (least, turn) in neighbours.iter_mut().zip(Turn::all()) {
        *least = cosets.key(cosets.after(member.coset(), turn));
        ball.insert((*least).into());
    }
    for least in &mut neighbours {
        for alias in cosets.aliases(*least) {
            ball.insert(alias.into());
            *least = alias.min(*least);
        }
    }
    neighbours
}

#[derive(Clone, Copy)]
struct Fork {
    coset: Coset,
    untried: TurnSet,
}

/// A depth-first search with its stack in the open, so that it can stop anywhere and go on later.
#[derive(Default)]
pub struct Walk {
    forks: Vec<Fork>,
    /// The turn taken at each fork. Its length is the walk's.
    path: Vec<Turn>,
    /// The walk of no turns has arrived, and has yet to say so.
    arrived_at_once: bool,
}

pub enum Step {
    /// [`Walk::path`] leads into the subgroup.
    Arrived,
    Paused,
    Finished,
}

impl Walk {
    pub fn start(&mut self, tables: &Tables, cube: Packed, length: usize) {
        let coset = tables.cosets.of(cube);
        self.forks.clear();
        self.path.resize(length, Turn::from_index(0));
        if length == 0 {
            self.arrived_at_once = coset == Coset::SOLVED;
        } else {
            self.fork(tables, coset, TurnSet::ALL);
        }
    }

    pub fn path(&self) -> &[Turn] {
        &self.path
    }

    /// Searches on until the next arrival, or until `nodes` has been counted up to `pause_at`.
    pub fn step(&mut self, tables: &Tables, nodes: &mut u64, pause_at: u64) -> Step {
        if std::mem::take(&mut self.arrived_at_once) {
            return Step::Arrived;
        }
        while let Some(fork) = self.forks.last_mut() {
            if *nodes >= pause_at {
                return Step::Paused;
            }
            let Some(turn) = fork.untried.next() else {
                self.forks.pop();
                continue;
            };
            let coset = tables.cosets.after(fork.coset, turn);
            self.path[self.forks.len() - 1] = turn;
            *nodes += 1;
            // A walk ends where it meets the subgroup. Going on from there is phase 2's work.
            match (coset == Coset::SOLVED, self.forks.len() == self.path.len()) {
                (false, false) => self.fork(tables, coset, TurnSet::after(turn)),
                (true, true) if self.needs_its_last_turns() => return Step::Arrived,
                _ => {}
            }
        }
        Step::Finished
    }

    #[inline(always)]
    fn fork(&mut self, tables: &Tables, coset: Coset, turns: TurnSet) {
        let left = self.path.len() - self.forks.len() - 1;
        let untried = tables.promising(coset, turns, left);
        if untried != TurnSet::NONE {
            self.forks.push(Fork { coset, untried });
        }
    }

    /// If not, the walk is a shorter one and then a turn of phase 2: `R2 L` is `L R2`.
    fn needs_its_last_turns(&self) -> bool {
        let axis = |turn: &Turn| turn.face().axis();
        let last = self.path.last().map(axis);
        let mut commuting = self.path.iter().rev().take_while(|turn| Some(axis(turn)) == last);
        !commuting.any(|&turn| subgroup::TURNS.contains(turn))
    }
}
