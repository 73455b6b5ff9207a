//! A beam search: after each move it keeps the states with the lowest scores. Ways that lead to
//! one state are all remembered, since they differ in the pieces of later phases.

use super::phase::Phase;
use super::pool::{Candidate, Pool};
use super::search::{Arrival, Search, Start};
use crate::Cube;
use crate::pause::pause;

/// In place of a turn: the state is one that the phase starts from.
const START: u8 = u8::MAX;
const NO_LINK: u32 = u32::MAX;
/// The most candidates that are kept for each place in the beam.
const MOST_TRIES: usize = 4;

/// One way into a state.
#[derive(Clone, Copy)]
struct Link {
    /// The state that is turned, or the number of a start, and below it the turn.
    from_and_turn: u32,
    /// Another way into the same state.
    other: u32,
}

impl Link {
    fn new(from: u32, turn: u8, other: u32) -> Self {
        Self { from_and_turn: from << 8 | u32::from(turn), other }
    }

    fn from(self) -> u32 {
        self.from_and_turn >> 8
    }

    fn turn(self) -> u8 {
        self.from_and_turn as u8
    }
}

struct Layer {
    /// The first way into each state.
    links: Vec<Link>,
    others: Vec<Link>,
}

#[derive(Clone, Copy, Default)]
struct Sighting {
    tag: u32,
    number: u32,
    first_depth: u8,
    last_depth: u8,
}

pub struct Beam {
    phase: &'static Phase,
    width: usize,
    /// A state may come back this many moves after it was first seen, which gives longer ways to
    /// the goal. Without a limit the beam could circle for ever.
    most_detour: u8,
    pool: Pool,
    /// The states, best first, each as many numbers as the phase has slots.
    states: Vec<u64>,
    /// How many of the first are at the goal.
    goals: usize,
    /// The starts on offer for the next move, and their states.
    offered: Vec<Start>,
    offered_states: Vec<u64>,
    starts: Vec<Start>,
    /// One for each move so far.
    layers: Vec<Layer>,
    /// A state pushes out another with the same place here.
    seen: Vec<Sighting>,
}

impl Beam {
    pub fn new(phase: &'static Phase, width: usize, most_detour: u8) -> Self {
        Self {
            phase,
            width,
            most_detour,
            pool: Pool::new(width * 3 / 2, width * MOST_TRIES),
            states: Vec::new(),
            goals: 0,
            offered: Vec::new(),
            offered_states: Vec::new(),
            starts: Vec::new(),
            layers: Vec::new(),
            seen: vec![Sighting::default(); (2 * width).next_power_of_two()],
        }
    }

    fn offer_state(&mut self, start: Start, state: &[u64]) {
        let score = self.phase.score(state);
        if score < self.pool.limit {
            self.pool.add(Candidate { from: self.offered.len() as u32, score, turn: START });
            self.offered.push(start);
            self.offered_states.extend(state);
        }
    }

    /// Moves on to the best candidates.
    async fn choose(&mut self) {
        let candidates = self.pool.take();
        let (slots, depth) = (self.phase.slots(), self.layers.len() as u8 + 1);
        let most = self.width.min(candidates.len());
        let (mut states, mut links) =
            (Vec::with_capacity((most + 1) * slots), Vec::<Link>::with_capacity(most));
        let (mut others, mut tried) = (Vec::new(), 0);
        self.goals = 0;
        for (done, &Candidate { mut from, score, turn }) in candidates.iter().enumerate() {
            let (end, at) = (links.len() * slots, from as usize * slots);
            if turn == START {
                states.extend(&self.offered_states[at..][..slots]);
                self.starts.push(self.offered[from as usize]);
                from = self.starts.len() as u32 - 1;
            } else {
                states.extend(self.phase.after(&self.states[at..][..slots], turn.into()));
            }
            let hash = crate::hash(states[end..].iter().copied());
            let place = (hash >> 32) as usize & (self.seen.len() - 1);
            let seen = &mut self.seen[place];
            if seen.tag != hash as u32 || seen.first_depth == 0 {
                *seen = Sighting { tag: hash as u32, first_depth: depth, ..Sighting::default() };
            }
            let is_known = seen.last_depth == depth
                && states[seen.number as usize * slots..][..slots] == states[end..];
            if is_known {
                let first = &mut links[seen.number as usize];
                others.push(Link::new(from, turn, first.other));
                first.other = others.len() as u32 - 1;
            } else if score == 0 || depth <= seen.first_depth + self.most_detour {
                (seen.number, seen.last_depth) = (links.len() as u32, depth);
                links.push(Link::new(from, turn, NO_LINK));
                self.goals += usize::from(score == 0);
            }
            states.truncate(links.len() * slots);
            tried += 1;
            if links.len() == self.width {
                break;
            } else if done % 4096 == 4095 {
                pause().await;
            }
        }
        // Near the goal, many candidates are the same state or an old one.
        if 2 * tried > self.pool.wanted as usize {
            let tries_each =
                (1.1 * tried as f32 / links.len().max(1) as f32).min(MOST_TRIES as f32);
            self.pool.wanted = (self.width as f32 * tries_each) as u32;
        }
        self.offered.clear();
        self.offered_states.clear();
        self.states = states;
        others.shrink_to_fit();
        self.layers.push(Layer { links, others });
    }

    /// The first ways to the goal with the moves so far, as a start and the turns since. Those
    /// that end within the goal are left to the next phase.
    fn ways(&self, most: usize) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        for goal in 0..self.goals {
            let share =
                arrivals.len() + (most - arrivals.len()).div_ceil((self.goals - goal).min(8));
            self.trace(goal as u32, &mut Vec::new(), share, &mut arrivals);
        }
        arrivals
    }

    fn trace(&self, number: u32, later: &mut Vec<u8>, most: usize, arrivals: &mut Vec<Arrival>) {
        let turns = &self.phase.turns;
        let Layer { links, others } = &self.layers[self.layers.len() - 1 - later.len()];
        let first = &links[number as usize];
        for link in std::iter::successors(Some(first), |it| others.get(it.other as usize)) {
            if arrivals.len() >= most {
                return;
            } else if link.turn() == START {
                arrivals.push((
                    self.starts[link.from() as usize],
                    later.iter().rev().copied().collect(),
                ));
            } else if later
                .last()
                .map_or(!self.phase.ends_idly[usize::from(link.turn())], |&next| {
                    !turns[usize::from(link.turn())].has_layers_of(turns[usize::from(next)])
                })
            {
                later.push(link.turn());
                self.trace(link.from(), later, most, arrivals);
                later.pop();
            }
        }
    }
}

impl Search for Beam {
    /// Tries every turn on every state.
    async fn deepen(&mut self) {
        let Some(Layer { links, .. }) = self.layers.last() else { return };
        let states = self.states.chunks_exact(self.phase.slots());
        for (from, (state, link)) in (0..).zip(states.zip(links)) {
            let mut scores =
                self.phase.barred_after((link.turn() != START).then_some(link.turn().into()));
            let scores = &mut scores[..self.phase.turns.len()];
            self.phase.add_scores(state, self.pool.limit, scores);
            for (turn, &score) in (0..).zip(&*scores) {
                if score < self.pool.limit {
                    self.pool.add(Candidate { from, score, turn });
                }
            }
            if from % 1024 == 1023 {
                pause().await;
            }
        }
    }

    fn offer(&mut self, start: Start, cube: &Cube) {
        let mut state = vec![0; self.phase.slots()];
        for choice in (self.phase.choices)(cube) {
            if self.phase.read(cube, &choice, &mut state).is_some() {
                self.offer_state(start, &state);
            }
        }
    }

    async fn arrivals(&mut self, most: usize) -> Vec<Arrival> {
        self.choose().await;
        self.ways(most)
    }
}
