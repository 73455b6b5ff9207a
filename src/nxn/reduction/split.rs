//! The search that puts one wing of each edge of a 4x4x4 high and one low. No table knows how far
//! that is, and only one solution of the centres in 1,320 does it. So all of those are tried, and
//! their last four turns are looked up, as the places that they would make the high ones.

use super::gauge::{HOPELESS, Scale};
use super::phase::Phase;
use super::search::{Arrival, Search, Start};
use super::table::PARTS;
use super::wings::high_places;
use crate::Cube;
use crate::pause::pause;
use crate::track::{Action, Labels, Track, twin};
use crate::twist::bits;
use rustc_hash::FxHashMap;
use std::ops::Range;

const LOOKED_UP: usize = 4;

/// The phase's slots: the centres of R, those of L, and the parity of the wings.
type Centers = [u64; 3];

#[derive(Clone, Copy)]
struct Ending {
    /// The last `length` of them count.
    turns: [u8; LOOKED_UP],
    length: u8,
    high_places: u32,
}

impl Ending {
    fn turns(&self) -> &[u8] {
        &self.turns[LOOKED_UP - usize::from(self.length)..]
    }

    fn begun_with(mut self, turn: usize, high_places: u32) -> Self {
        self.length += 1;
        self.turns[LOOKED_UP - usize::from(self.length)] = turn as u8;
        Self { high_places, ..self }
    }
}

/// Every way to end the phase in up to [`LOOKED_UP`] turns.
pub struct Endings {
    wings: Track,
    actions: Vec<Action>,
    all: Vec<Ending>,
    /// The numbers of those that solve some centres, sorted by [`key`].
    numbers: Vec<u32>,
    /// Where each key's are there.
    ranges: FxHashMap<u32, Range<u32>>,
}

fn key([right, left, parity]: Centers, length: usize) -> u32 {
    (right << 16 | left << 4 | parity << 3) as u32 | length as u32
}

fn after(phase: &Phase, centers: Centers, turn: usize) -> Centers {
    let mut values = phase.after(&centers, turn);
    [(); 3].map(|()| values.next().unwrap_or_default())
}

impl Endings {
    pub async fn new(phase: &Phase, wings: Track) -> Self {
        let (turns, actions) = (&phase.turns, phase.actions(&wings));
        let mut goals = vec![Centers::default()];
        phase.read(&phase.solved[0], &Labels::default(), &mut goals[0]);
        for done in 0.. {
            let Some(&goal) = goals.get(done) else { break };
            for next in
                (0..turns.len()).filter(|&at| phase.keeps_goal[at]).map(|at| after(phase, goal, at))
            {
                goals.extend((!goals.contains(&next)).then_some(next));
            }
        }

        let mut all = vec![Ending { turns: [0; LOOKED_UP], length: 0, high_places: high_places() }];
        let mut numbers: Vec<_> = goals.iter().map(|&goal| (key(goal, 0), 0)).collect();
        // Each ending's centres, for each goal.
        let mut centers = goals.clone();
        for later in 0.. {
            let ending = all[later];
            let following = ending.turns();
            if following.len() == LOOKED_UP {
                break;
            }
            for (turn, block) in turns.iter().enumerate() {
                let fits = |&next: &u8| phase.may_follow(turn, next.into());
                if !following.first().map_or(!phase.ends_idly[turn], fits) {
                    continue;
                }
                let undoes = |it: &_| block.has_layers_of(*it) && it.quarters + block.quarters == 4;
                let back = turns.iter().position(undoes).unwrap_or(turn);
                for goal in 0..goals.len() {
                    let before = after(phase, centers[later * goals.len() + goal], back);
                    centers.extend((following.len() + 1 < LOOKED_UP).then_some(before));
                    numbers.push((key(before, following.len() + 1), all.len() as u32));
                }
                all.push(ending.begun_with(turn, actions[back].on_set(ending.high_places)));
            }
            if later % 64 == 0 {
                pause().await;
            }
        }
        numbers.sort_unstable_by_key(|&(key, number)| u64::from(key) << 32 | u64::from(number));
        let mut ranges = FxHashMap::default();
        for (at, &(key, _)) in (0..).zip(&numbers) {
            ranges.entry(key).or_insert(at..at).end += 1;
        }
        all.shrink_to_fit();
        Self { wings, actions, all, numbers: numbers.iter().map(|it| it.1).collect(), ranges }
    }

    fn solving(&self, centers: Centers, length: usize) -> impl Iterator<Item = &Ending> {
        let Range { start, end } = self.ranges.get(&key(centers, length)).cloned().unwrap_or(0..0);
        self.numbers[start as usize..end as usize].iter().map(|&number| &self.all[number as usize])
    }
}

#[derive(Clone, Copy)]
struct Node {
    centers: Centers,
    /// The places of the first edge's two wings, then those of the second's, and so on.
    wings: Labels,
}

pub struct Split {
    phase: &'static Phase,
    endings: &'static Endings,
    scale: Scale,
    /// Each with the turns that it is allowed.
    starts: Vec<(Start, Node, usize)>,
}

impl Split {
    pub fn new(phase: &'static Phase, endings: &'static Endings) -> Self {
        Self { phase, endings, scale: Scale::new(1.0), starts: Vec::new() }
    }

    fn walk(&self, node: Node, left: usize, path: &mut Vec<u8>, arrive: &mut impl FnMut(Vec<u8>)) {
        let (phase, last) = (self.phase, path.last().map(|&turn| usize::from(turn)));
        if left <= LOOKED_UP {
            for ending in self.endings.solving(node.centers, left) {
                let is_high = |place: u8| ending.high_places >> place & 1;
                // Six edges at a time, since a branch on each could not be foreseen.
                let splits = node.wings.chunks_exact(12).all(|six| {
                    six.chunks_exact(2).fold(1, |all, it| all & (is_high(it[0]) ^ is_high(it[1])))
                        == 1
                });
                let follows = |(last, &next): (usize, &u8)| phase.may_follow(last, next.into());
                // With an odd number of edges turned over, they could not be paired.
                let turned_over =
                    || node.wings.iter().step_by(2).map(|&it| is_high(it)).sum::<u32>();
                if splits
                    && turned_over() % 2 == 0
                    && last.zip(ending.turns().first()).is_none_or(follows)
                {
                    arrive([&path[..], ending.turns()].concat());
                }
            }
            return;
        }
        let mut scores = phase.barred_after(last);
        let scores = &mut scores[..phase.turns.len()];
        phase.add_scores(&node.centers, HOPELESS, scores);
        let most = self.scale.of((left - 1).min(20) as u8 * PARTS);
        for (turn, _) in scores.iter().enumerate().filter(|(_, score)| **score <= most) {
            let wings = node.wings.map(|place| self.endings.actions[turn].0[usize::from(place)]);
            path.push(turn as u8);
            self.walk(
                Node { centers: after(phase, node.centers, turn), wings },
                left - 1,
                path,
                arrive,
            );
            path.pop();
        }
    }
}

impl Search for Split {
    async fn deepen(&mut self) {
        self.starts.iter_mut().for_each(|(_, _, turns)| *turns += 1);
    }

    fn offer(&mut self, start: Start, cube: &Cube) {
        let (mut centers, mut places) = (Centers::default(), Labels::default());
        if self.phase.read(cube, &places, &mut centers).is_none() {
            return;
        }
        for (place, home) in (0..).zip(self.endings.wings.read(cube)) {
            places[usize::from(home)] = place;
        }
        let mut homes = bits(high_places().into()).flat_map(|home| [home, twin(home)]);
        let wings = places.map(|_| places[homes.next().unwrap_or_default()]);
        self.starts.push((start, Node { centers, wings }, 0));
    }

    async fn arrivals(&mut self, most: usize) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        for (done, &(start, node, turns)) in self.starts.iter().enumerate().rev() {
            self.walk(node, turns, &mut Vec::new(), &mut |path| arrivals.push((start, path)));
            if arrivals.len() >= most {
                break;
            } else if turns > LOOKED_UP + 2 || done % 64 == 0 {
                pause().await;
            }
        }
        arrivals
    }
}
