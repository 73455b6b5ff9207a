//! Short solutions, by Kociemba's two-phase search. `docs/short.md` explains the method.

mod ball;
mod balls;
mod corners;
mod coset;
mod exact;
mod likeness;
mod phase1;
mod phase2;
mod plan;
mod sequences;
mod subgroup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod two_phase;
mod view;
mod walk;

use exact::Exact;
use puzzle::cube::{Cube, Turn};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use two_phase::TwoPhase;

/// Cubes this close to solved get a shortest solution before any other is offered.
const NEAR: usize = 10;

/// A fraction of a millisecond.
const NODES_PER_STEP: u64 = 2000;

static PHASE_1: LazyLock<phase1::Tables> = LazyLock::new(phase1::Tables::new);
static PHASE_2: LazyLock<phase2::Tables> = LazyLock::new(phase2::Tables::new);

/// The large balls take a third of a second to fill. After this many steps, which a dozen cubes
/// take, they are worth a thread's spare time.
const STEPS_BEFORE_SPARE_TIME: usize = 60;
/// After these many they are worth a search's, each when it has lost about as much time as they take.
const STEPS_BEFORE_FILLING: [usize; 3] = [100, 1000, 2000];

static STEPS: AtomicUsize = AtomicUsize::new(0);

/// From then on each step also fills them, for about a millisecond.
fn count_step() {
    let steps = STEPS.fetch_add(1, Ordering::Relaxed);
    (0..8).all(|_| fill_a_little(steps));
}

/// Works for a tenth of a millisecond to make later searches quicker, and says whether to go on.
pub fn use_spare_time() -> bool {
    STEPS.load(Ordering::Relaxed) >= STEPS_BEFORE_SPARE_TIME && fill_a_little(usize::MAX)
}

/// Says whether any ball that is due after so many steps was left to fill. The balls only prune, so
/// they never change an answer.
fn fill_a_little(steps: usize) -> bool {
    let [first, second, third] = STEPS_BEFORE_FILLING.map(|before| steps >= before);
    let in_order = [
        (first, &PHASE_1.balls, phase1::RADIUS - 1),
        (first, &PHASE_2.balls, phase2::RADIUS - 1),
        (second, &PHASE_2.balls, phase2::RADIUS),
        (third, &PHASE_1.balls, phase1::RADIUS),
    ];
    in_order.iter().any(|&(is_due, balls, radius)| is_due && balls.fill_a_little(radius))
}

/// What a step of the search came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Searching,
    /// [`Search::best`] is new, and shorter than before.
    Improved,
    /// [`Search::best`] is a shortest solution; if there is none, none is short enough.
    Exhausted,
}

/// A search for ever shorter solutions, in small steps.
pub struct Search {
    exact: Exact,
    two_phase: TwoPhase,
    /// The next solution must be shorter than this.
    bound: usize,
    best: Option<Vec<Turn>>,
    nodes: u64,
}

impl Search {
    /// The first search builds the small tables.
    pub fn new(cube: &Cube, max_length: usize) -> Self {
        let cube = cube.into();
        let bound = max_length.saturating_add(1);
        Self {
            exact: Exact::new(cube),
            two_phase: TwoPhase::new(cube),
            bound,
            best: None,
            nodes: 0,
        }
    }

    pub fn best(&self) -> Option<&[Turn]> {
        self.best.as_deref()
    }

    /// Looks only for solutions shorter than this from now on.
    pub fn want_fewer_than(&mut self, length: usize) {
        self.bound = self.bound.min(length);
    }

    /// The length of solution that is being looked for.
    pub fn depth(&self) -> usize {
        if self.is_exact() { self.exact.lower_bound() } else { self.bound - 1 }
    }

    /// Otherwise all that is left is to try every sequence.
    pub fn is_hopeful(&self) -> bool {
        self.two_phase.is_hopeful(self.bound)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn step(&mut self) -> Outcome {
        count_step();
        let pause_at = self.nodes + NODES_PER_STEP;
        let mut outcome = Outcome::Searching;
        while self.exact.lower_bound() < self.bound {
            if outcome == Outcome::Improved || self.nodes >= pause_at {
                return outcome;
            }
            let found = if self.is_exact() {
                self.exact.step(&mut self.nodes)
            } else {
                self.two_phase.step(self.bound, &mut self.nodes, pause_at)
            };
            if let Some(turns) = found {
                self.bound = turns.len();
                self.best = Some(turns);
                outcome = Outcome::Improved;
            }
        }
        Outcome::Exhausted
    }

    /// The exact search has the first word and the last.
    fn is_exact(&self) -> bool {
        self.exact.lower_bound() <= NEAR || !self.is_hopeful()
    }
}
