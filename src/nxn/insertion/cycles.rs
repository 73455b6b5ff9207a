//! The commutators that cycle three pieces of an orbit and move nothing else. They are found on a
//! 7x7x7, which has every kind of orbit, and serve every size.

use crate::pause::pause;
use crate::track::{Action, PLACES, Track};
use crate::twist::{Twist, bits};
use puzzle::Puzzle;
use puzzle::cube::Face;
use puzzle::geometry::{Arrangement, Orbit};
use std::array::from_fn;
use std::collections::VecDeque;
use std::sync::OnceLock;

pub const MODEL_WIDTH: usize = 7;

/// A turn of one layer of the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slice(u8);

impl Slice {
    const COUNT: usize = 3 * MODEL_WIDTH * 4;

    pub fn new(axis: usize, layer: usize, quarters: u8) -> Self {
        Self((axis * MODEL_WIDTH + layer) as u8 * 4 + quarters % 4)
    }

    pub fn axis(self) -> usize {
        usize::from(self.0) / 4 / MODEL_WIDTH
    }

    pub fn layer(self) -> usize {
        usize::from(self.0) / 4 % MODEL_WIDTH
    }

    pub fn quarters(self) -> u8 {
        self.0 % 4
    }

    pub fn by(self, quarters: u8) -> Self {
        Self(self.0 / 4 * 4 + quarters % 4)
    }

    pub fn inverse(self) -> Self {
        self.by(4 - self.quarters())
    }

    fn twist(self) -> Twist {
        Twist::of_layers(self.axis(), 1 << self.layer(), self.quarters())
    }
}

/// Each of the three places passes its piece to the next. The lowest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycle(pub [u8; 3]);

impl Cycle {
    pub const NUMBERS: usize = PLACES.pow(3);

    fn new(mut places: [u8; 3]) -> Self {
        while places[0] > places[1].min(places[2]) {
            places.rotate_left(1);
        }
        Self(places)
    }

    pub fn number(self) -> usize {
        self.0.iter().fold(0, |number, &place| number * PLACES + usize::from(place))
    }

    fn carried(self, action: &Action) -> Self {
        Self::new(self.0.map(|place| action.0[usize::from(place)]))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Commutator {
    pub slices: [Slice; 8],
    pub cycle: Cycle,
}

pub struct Cycles {
    /// Sorted, so that those that begin alike stand together.
    pub commutators: Vec<Commutator>,
    /// All 4,048 cycles, some with turns to set them up.
    pub all: Vec<(Cycle, Vec<Slice>)>,
    actions: [Action; Slice::COUNT],
}

/// The model's orbit that moves as this one does, and the layer that each of the model's stands for.
pub fn model_of(puzzle: Puzzle, orbit: Orbit) -> (Orbit, [Option<usize>; MODEL_WIDTH]) {
    let last = puzzle.width() - 1;
    let (model, depths) = match orbit {
        Orbit::Wings { depth } => (Orbit::Wings { depth: 1 }, [Some(depth), None, None]),
        Orbit::Centers { row, column } => {
            let at = if column == row { 1 } else { 2 + usize::from(2 * column == last) };
            let depths = [Some(row), (at == 2).then_some(column), (at == 3).then_some(column)];
            (Orbit::Centers { row: 1, column: at }, depths)
        }
    };
    let layer = |own: usize| match own {
        0 => Some(0),
        1..=3 => depths[own - 1],
        4 | 5 => depths[5 - own].map(|depth| last - depth),
        _ => Some(last),
    };
    (model, from_fn(layer))
}

impl Cycles {
    pub async fn of(model: Orbit) -> &'static Self {
        static KINDS: [OnceLock<Cycles>; 4] = [const { OnceLock::new() }; 4];
        let kind = &KINDS[if let Orbit::Centers { column, .. } = model { column } else { 0 }];
        match kind.get() {
            Some(cycles) => cycles,
            None => {
                let cycles = Self::find(model).await;
                kind.get_or_init(|| cycles)
            }
        }
    }

    pub fn action(&self, slice: Slice) -> &Action {
        &self.actions[usize::from(slice.0)]
    }

    /// Two sequences that both move only one piece have a commutator that cycles three.
    async fn find(orbit: Orbit) -> Self {
        let model = Puzzle::new(MODEL_WIDTH).expect("there is such a cube");
        let track = Track::of(model, orbit);
        let actions = from_fn(|number| track.action(Slice(number as u8).twist()));
        let mut cycles = Self { commutators: Vec::new(), all: Vec::new(), actions };
        let layers = model_of(model, orbit).1;
        let slices: Vec<Slice> = (0..Slice::COUNT as u8)
            .map(Slice)
            .filter(|slice| slice.quarters() != 0 && layers[slice.layer()].is_some())
            .collect();
        let (outer, inner): (Vec<Slice>, Vec<Slice>) =
            slices.iter().partition(|slice| slice.layer() % (MODEL_WIDTH - 1) == 0);
        let own: Vec<_> = (0..PLACES).map(|place| track.piece(place)).collect();

        for &face in &outer {
            for &middle in slices.iter().filter(|slice| slice.axis() != face.axis()) {
                let conjugate = [face, middle, face.inverse()];
                let moved = moved_pieces(model, &conjugate);
                for &slice in &inner {
                    let is_in_slice =
                        |piece: &&_| model.depth(**piece, Face::ALL[slice.axis()]) == slice.layer();
                    let mut shared = moved.iter().filter(is_in_slice);
                    if shared.next().is_some_and(|it| own.contains(it)) && shared.next().is_none() {
                        cycles.add(slice, conjugate);
                    }
                }
            }
            pause().await;
        }
        cycles.commutators.sort_unstable();
        cycles.commutators.dedup();
        cycles.set_up_the_rest(&slices);
        cycles
    }

    /// With its inverse, and begun at each of its turns.
    fn add(&mut self, slice: Slice, [a, b, c]: [Slice; 3]) {
        let forwards = [slice, a, b, c, slice.inverse(), a, b.inverse(), c];
        let backwards = from_fn(|at| forwards[7 - at].inverse());
        for mut slices in [forwards, backwards] {
            let end = |place: u8| {
                slices.iter().fold(place, |at, &slice| self.action(slice).0[usize::from(at)])
            };
            let Some(first) = (0..PLACES as u8).find(|&place| end(place) != place) else { return };
            let mut cycle = Cycle::new([first, end(first), end(end(first))]);
            for _ in 0..slices.len() {
                self.commutators.push(Commutator { slices, cycle });
                cycle = cycle.carried(self.action(slices[0]));
                slices.rotate_left(1);
            }
        }
    }

    fn set_up_the_rest(&mut self, slices: &[Slice]) {
        let mut is_known = vec![false; Cycle::NUMBERS];
        let mut is_new = |cycle: Cycle| !std::mem::replace(&mut is_known[cycle.number()], true);
        let plain = self.commutators.iter().filter(|it| is_new(it.cycle));
        let mut queue: VecDeque<_> = plain.map(|it| (it.cycle, it.slices.to_vec())).collect();
        while let Some((cycle, turns)) = queue.pop_front() {
            for &slice in slices {
                let other = cycle.carried(self.action(slice));
                if is_new(other) {
                    queue.push_back((other, [&[slice.inverse()], &turns[..], &[slice]].concat()));
                }
            }
            self.all.push((cycle, turns));
        }
    }
}

fn moved_pieces(model: Puzzle, slices: &[Slice]) -> Vec<[i8; 3]> {
    let moves: Vec<_> = slices.iter().flat_map(|slice| slice.twist().in_layers(model)).collect();
    let end = Arrangement::new(model).after(&moves);
    let mut pieces: Vec<_> =
        model.stickers().filter(|&at| end.at(at) != at).map(|at| model.piece(at)).collect();
    pieces.sort_unstable();
    pieces.dedup();
    pieces
}

/// An orbit's layers, by which the model's turns become real ones and back.
pub struct Layers {
    puzzle: Puzzle,
    real: [Option<usize>; MODEL_WIDTH],
    /// A bit for each of those.
    all: u64,
}

impl Layers {
    pub fn new(puzzle: Puzzle, real: [Option<usize>; MODEL_WIDTH]) -> Self {
        Self { puzzle, real, all: real.iter().flatten().map(|layer| 1 << layer).sum() }
    }

    pub fn twist(&self, slice: Slice) -> Twist {
        let layers = self.real[slice.layer()].map_or(0, |layer| 1 << layer);
        Twist::of_layers(slice.axis(), layers, slice.quarters())
    }

    /// Those turns of a twist that move the orbit.
    pub fn slices(&self, twist: Twist) -> impl Iterator<Item = Slice> {
        bits(twist.layers() & self.all).filter_map(move |layer| {
            let own = self.real.iter().position(|&real| real == Some(layer))?;
            Some(Slice::new(twist.axis, own, twist.quarters(layer)))
        })
    }

    /// An outer block is one move, so nothing is saved by cancelling one of its layers.
    pub fn without_blocks(&self, twist: Twist) -> Twist {
        let mut rest = twist;
        for (face, step) in [(0, 1), (self.puzzle.width() - 1, -1)] {
            let inwards =
                std::iter::successors(Some(face), |at: &usize| at.checked_add_signed(step));
            let is_in_block = |&at: &usize| twist.quarters(at) == twist.quarters(face);
            let block = inwards.take(self.puzzle.width() / 2).take_while(is_in_block);
            if twist.quarters(face) != 0 && block.clone().count() > 1 {
                rest = block.fold(rest, |rest, layer| rest.with(layer, 0));
            }
        }
        rest
    }

    pub fn lone_slices(&self, twist: Twist) -> impl Iterator<Item = Slice> {
        self.slices(self.without_blocks(twist))
    }
}
