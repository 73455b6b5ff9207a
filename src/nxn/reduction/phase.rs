//! A phase: its turns, the aspects of the cube that it follows, and the gauges that steer it.

use super::coordinate::{Coordinate, Listed, Row, Subset};
use super::gauge::{Gauge, HOPELESS, Scale};
use super::pairing::Pairing;
use super::shelf::Shelf;
use super::split::Endings;
use super::table::Space;
use super::turns::{Group, MOST_TURNS};
use crate::Cube;
use crate::shuffle::after;
use crate::track::{Action, Labels, PLACES, Track, places_where};
use crate::twist::Block;
use puzzle::Puzzle;
use puzzle::cube::Rotation;
use rustc_hash::FxHashMap;
use std::array::from_fn;
use std::sync::Arc;

/// Gives an aspect's value, or nothing if the phase cannot start there. A phase that has several
/// goals passes the one that is tried, as a label for each piece.
type Reader = Box<dyn Fn(&Cube, &Labels) -> Option<u64> + Send + Sync>;

pub struct Phase {
    pub puzzle: Puzzle,
    pub turns: Vec<Block>,
    /// For each turn, whether it stays within the goal.
    pub keeps_goal: Vec<bool>,
    /// For each turn, whether the next phase has it too, so that no ending needs to end with it.
    pub ends_idly: Vec<bool>,
    /// The goals that may be tried on a cube. A solved cube's first is the one that tables are made from.
    pub choices: fn(&Cube) -> Vec<Labels>,
    /// How to rename the colours of an ending, if the goal leaves that open.
    pub naming: Option<fn(&Cube) -> Rotation>,
    /// With these, the phase is searched in full, and not by a beam.
    pub endings: Option<Endings>,
    /// For each last turn, a score that rules out those that may not follow it.
    barred: Vec<Row<u16>>,
    /// The cubes that the goal is made from.
    pub solved: Vec<Cube>,
    slots: Vec<(Arc<Coordinate>, Reader)>,
    gauges: Vec<Gauge>,
    shelf: Shelf,
}

impl Phase {
    pub fn new(width: usize, group: Group, next: Group, shelf: Shelf) -> Self {
        let puzzle = Puzzle::new(width).expect("there is such a cube");
        let turns: Vec<_> = Block::all(puzzle).filter(|&turn| group(turn)).collect();
        // Parallel turns commute, so they come in one order only.
        let barred = |last: &Block| {
            let is_earlier = |it: &Block| {
                it.is_on(last.face) && (it.face, it.layers) <= (last.face, last.layers)
            };
            from_fn(|next| if turns.get(next).is_some_and(is_earlier) { HOPELESS } else { 0 })
        };
        Self {
            puzzle,
            barred: turns.iter().map(barred).collect(),
            keeps_goal: turns.iter().map(|&turn| next(turn)).collect(),
            ends_idly: turns.iter().map(|&turn| next(turn)).collect(),
            turns,
            choices: |_| vec![[0; PLACES]],
            naming: None,
            endings: None,
            solved: vec![Cube::solved(puzzle)],
            slots: Vec::new(),
            gauges: Vec::new(),
            shelf,
        }
    }

    /// How many numbers a state has.
    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    pub fn may_follow(&self, last: usize, next: usize) -> bool {
        self.barred[last][next] == 0
    }

    /// The scores to add to, which rule out the turns that may not come next.
    #[inline]
    pub fn barred_after(&self, last: Option<usize>) -> Row<u16> {
        last.map_or([0; MOST_TURNS], |last| self.barred[last])
    }

    pub fn read(&self, cube: &Cube, choice: &Labels, state: &mut [u64]) -> Option<()> {
        for (value, (_, read)) in state.iter_mut().zip(&self.slots) {
            *value = read(cube, choice)?;
        }
        Some(())
    }

    pub fn after<'a>(&'a self, state: &'a [u64], turn: usize) -> impl Iterator<Item = u64> + 'a {
        self.slots.iter().zip(state).map(move |(slot, &value)| slot.0.after(value, turn))
    }

    pub fn score(&self, state: &[u64]) -> u16 {
        self.gauges.iter().map(|gauge| gauge.score(state)).sum::<u16>().min(HOPELESS)
    }

    /// Adds the score after each turn. Those that come to `limit` or more need not be exact.
    pub fn add_scores(&self, state: &[u64], limit: u16, scores: &mut [u16]) {
        self.gauges.iter().for_each(|gauge| gauge.add_scores(state, limit, scores));
    }
}

/// Each of these follows another aspect, and gives its slot in a state.
impl Phase {
    fn follow(
        &mut self,
        coordinate: Arc<Coordinate>,
        read: impl Fn(&Cube, &Labels) -> Option<u64> + Send + Sync + 'static,
    ) -> usize {
        self.slots.push((coordinate, Box::new(read)));
        self.slots.len() - 1
    }

    pub fn actions(&self, track: &Track) -> Vec<Action> {
        self.turns.iter().map(|turn| track.action(turn.twist(self.puzzle))).collect()
    }

    fn solved_choice(&self) -> Labels {
        (self.choices)(&self.solved[0])[0]
    }

    /// The places of the pieces that `is_in` picks, by what [`Track::read`] gives and the choice.
    pub fn subset(&mut self, track: Track, is_in: fn(usize, &Labels) -> bool) -> usize {
        let read = move |cube: &Cube, choice: &Labels| {
            let pieces = track.read(cube);
            places_where(|place| is_in(pieces[place].into(), choice))
        };
        let size = read(&self.solved[0], &self.solved_choice()).count_ones();
        let subset = Coordinate::Subset(Subset::new(&self.actions(&track), size));
        self.follow(subset.into(), move |cube, choice| Some(read(cube, choice).into()))
    }

    /// The labels that `label` gives the pieces at some places of each track, which turns must
    /// keep there. 0 is for a piece that does not matter.
    pub async fn pattern<const TRACKS: usize>(
        &mut self,
        tracks: [(Track, u32); TRACKS],
        label: impl Fn(usize, &Labels) -> u8 + Send + Sync + 'static,
        tidy: fn([Labels; TRACKS]) -> [Labels; TRACKS],
    ) -> usize {
        let read = move |cube: &Cube, choice: &Labels| {
            tidy(tracks.each_ref().map(|(track, places)| {
                let pieces = track.read(cube);
                from_fn(
                    |at| if places >> at & 1 == 1 { label(pieces[at].into(), choice) } else { 0 },
                )
            }))
        };
        let (actions, choice) = (tracks.map(|it| self.actions(&it.0)), self.solved_choice());
        let seeds = self.solved.iter().map(|cube| read(cube, &choice));
        let turned = |labels: &[Labels; TRACKS], turn: usize| {
            tidy(from_fn(|track| actions[track][turn].on(&labels[track])))
        };
        let (listed, numbers) = Listed::explore(seeds, self.turns.len(), turned).await;
        // The labels themselves would take more memory than the tables.
        let print = |labels: [Labels; TRACKS]| crate::hash_bytes(labels.as_flattened());
        let numbers: FxHashMap<_, _> = numbers.into_iter().map(|it| (print(it.0), it.1)).collect();
        let number = move |cube: &Cube, choice: &Labels| {
            Some((*numbers.get(&print(read(cube, choice)))?).into())
        };
        self.follow(Coordinate::Listed(listed).into(), number)
    }

    /// Something that each turn either always changes or never does.
    pub async fn parity(
        &mut self,
        is_odd: impl Fn(&Cube) -> bool + Send + Sync + 'static,
    ) -> usize {
        let changes = |turn: &Block| is_odd(&after(&self.solved[0], &[turn.twist(self.puzzle)]));
        let changes: Vec<bool> = self.turns.iter().map(changes).collect();
        let (listed, _) =
            Listed::explore([false, true], changes.len(), |odd, at| odd ^ changes[at]).await;
        self.follow(Coordinate::Listed(listed).into(), move |cube, _| Some(is_odd(cube).into()))
    }

    /// How the wings of a 4x4x4 pair up, and a gauge of that.
    pub async fn pairing(&mut self, wings: Track) {
        let pairing = Pairing::new(&wings, &self.actions(&wings));
        let table = self.shelf.next(pairing.distances()).await;
        let pairing = Arc::new(Coordinate::Pairing(pairing));
        let slot = self.follow(pairing.clone(), move |cube, _| Pairing::read(&wings, cube));
        self.gauges.push(Gauge::Pairing { slot, pairing, table, scale: Scale::new(1.0) });
    }

    /// Steers by the distance of these aspects together.
    pub async fn gauge(&mut self, slots: &[usize], weight: f32) {
        let space = Space(slots.iter().map(|&slot| self.slots[slot].0.clone()).collect());
        let choice = self.solved_choice();
        let values = |cube| {
            slots.iter().filter_map(|&at| self.slots[at].1(cube, &choice)).collect::<Vec<_>>()
        };
        let seeds = self.solved.iter().map(|cube| space.number(values(cube).into_iter())).collect();
        let table = self.shelf.next(space.distances(seeds, &self.keeps_goal)).await;
        self.gauges.push(Gauge::Distance {
            slots: slots.into(),
            space,
            table,
            scale: Scale::new(weight),
        });
    }

    /// Steers towards two subsets being the same places.
    pub fn match_up(&mut self, slots: [usize; 2], weight: u16) {
        let subsets = slots.map(|slot| self.slots[slot].0.clone());
        self.gauges.push(Gauge::Unlike { slots, subsets, weight });
    }
}
