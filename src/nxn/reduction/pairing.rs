//! Which low wing each high wing of a 4x4x4 belongs with: an even permutation of the twelve edges.
//! Eight symmetries make its 239,500,800 states fit a table of 15.5 MB.

use super::wings::{edge_number, high_places};
use crate::Cube;
use crate::pause::pause;
use crate::track::{Action, PLACES, Track, is_odd};
use crate::twist::bits;
use puzzle::cube::{Face, Rotation};
use solve::search::Lanes;
use std::array::from_fn;

const EDGES: usize = 12;
const IDENTITY: Lanes = Lanes::new([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
/// The even orders of the eight edges that are not between R and L.
const TAILS: usize = 20_160;
/// One move more would take the table several times as long to build.
const DEEPEST: u8 = 9;

/// What a turn or a symmetry does: where each high wing comes from, and where each low one goes.
#[derive(Clone, Copy)]
struct Shift {
    high_from: Lanes,
    low_to: Lanes,
}

impl Shift {
    fn new(Action(to): &Action) -> Self {
        let (mut high_from, mut low_to) = (IDENTITY.bytes(), IDENTITY.bytes());
        for (place, &to) in to.iter().enumerate() {
            let (from, to) = (edge_number(place), edge_number(to.into()));
            if high_places() >> place & 1 == 1 {
                high_from[usize::from(to)] = from;
            } else {
                low_to[usize::from(from)] = to;
            }
        }
        Self { high_from: Lanes::new(high_from), low_to: Lanes::new(low_to) }
    }

    #[inline]
    fn on(self, partners: Lanes) -> Lanes {
        self.low_to.swizzle(partners.swizzle(self.high_from))
    }
}

pub struct Pairing {
    turns: Vec<Shift>,
    symmetries: Vec<Shift>,
    /// By the partners of the first four edges: their class, and the symmetry to its first member.
    heads: Vec<(u16, u8)>,
    /// The other symmetries that leave each class's first member alone.
    fixing: Vec<Vec<Shift>>,
}

fn pack(partners: Lanes) -> u64 {
    let [first, last] = partners.halves();
    first | last << 4
}

fn unpack(packed: u64) -> Lanes {
    let nibbles = |shift: u32| u128::from(packed >> shift & 0x0F0F_0F0F_0F0F_0F0F);
    Lanes::new((nibbles(0) | nibbles(4) << 64).to_le_bytes())
}

#[inline]
fn head(partners: Lanes) -> usize {
    partners.bytes()[..4].iter().fold(0, |head, &edge| head * EDGES + usize::from(edge))
}

impl Pairing {
    pub fn new(wings: &Track, turns: &[Action]) -> Self {
        Lanes::choose_instructions();
        let keeping_axis = Rotation::all().filter(|it| it.carry(Face::R).axis() == Face::R.axis());
        let image = |(rotation, sign): (Rotation, i8)| {
            Action(from_fn(|place| {
                let piece = rotation.apply(wings.piece(place)).map(|along| sign * along);
                (0..PLACES).position(|other| wings.piece(other) == piece).unwrap_or(0) as u8
            }))
        };
        let images = keeping_axis.flat_map(|rotation| [(rotation, 1), (rotation, -1)]).map(image);
        let keeping_high = images.filter(|it| it.on_set(high_places()) == high_places());
        let symmetries: Vec<_> = keeping_high.map(|it| Shift::new(&it)).collect();

        let (mut heads, mut fixing) = (vec![(0, 0); EDGES.pow(4)], Vec::new());
        for own in 0..heads.len() {
            let mut partners = [0; 16];
            (0..4).for_each(|at| partners[at] = (own / EDGES.pow(3 - at as u32) % EDGES) as u8);
            if (1..4).any(|at| partners[..at].contains(&partners[at])) {
                continue;
            }
            let image = |symmetry: &Shift| head(symmetry.on(Lanes::new(partners)));
            let (first, by) = symmetries.iter().map(image).zip(0..).min().unwrap_or_default();
            if first == own {
                heads[own] = (fixing.len() as u16, 0);
                fixing
                    .push(symmetries[1..].iter().filter(|it| image(it) == own).copied().collect());
            } else {
                heads[own] = (heads[first].0, by);
            }
        }
        Self { turns: turns.iter().map(Shift::new).collect(), symmetries, heads, fixing }
    }

    /// Nothing if two wings of an edge are in one half, or if the permutation is odd.
    pub fn read(wings: &Track, cube: &Cube) -> Option<u64> {
        let homes = wings.read(cube);
        let edge_at = |place: usize| usize::from(edge_number(homes[place].into()));
        let (mut lows, mut partners) = ([None; EDGES], IDENTITY.bytes());
        for place in (0..PLACES).filter(|place| high_places() >> place & 1 == 0) {
            lows[edge_at(place)] = Some(edge_number(place));
        }
        for place in bits(high_places().into()) {
            partners[usize::from(edge_number(place))] = lows[edge_at(place)]?;
        }
        (!is_odd(partners.map(usize::from))).then(|| pack(Lanes::new(partners)))
    }

    pub fn after(&self, packed: u64, turn: usize) -> u64 {
        pack(self.turns[turn].on(unpack(packed)))
    }

    /// The class, and the image of the state that has its first member.
    #[inline]
    fn reduce(&self, partners: Lanes) -> (usize, Lanes) {
        let (class, by) = self.heads[head(partners)];
        (class.into(), self.symmetries[usize::from(by)].on(partners))
    }

    #[inline]
    fn number_of_reduced((class, partners): (usize, Lanes)) -> usize {
        let edges = partners.bytes();
        let mut unused = edges[..4].iter().fold(0xFFF_u32, |unused, edge| unused ^ 1 << edge);
        let mut tail = 0;
        for (edge, choices) in edges[4..10].iter().zip([8, 7, 6, 5, 4, 3]) {
            tail = tail * choices + (unused & ((1 << edge) - 1)).count_ones();
            unused ^= 1 << edge;
        }
        class * TAILS + tail as usize
    }

    pub fn number(&self, packed: u64) -> u32 {
        Self::number_of_reduced(self.reduce(unpack(packed))) as u32
    }

    #[inline]
    pub fn number_after(&self, packed: u64, turn: usize) -> u32 {
        Self::number_of_reduced(self.reduce(self.turns[turn].on(unpack(packed)))) as u32
    }

    /// Half a byte for each state. One that is beyond the deepest has the next distance.
    pub async fn distances(&self) -> Vec<u8> {
        let mut table = vec![(DEEPEST + 1) * 0x11; self.fixing.len() * TAILS / 2];
        let lower = |table: &mut [u8], number: usize, depth: u8| {
            let old = distance(table, number as u32);
            table[number / 2] -= old.saturating_sub(depth) << (number % 2 * 4);
            old > depth
        };
        let mut shell = vec![pack(IDENTITY)];
        lower(&mut table, self.number(shell[0]) as usize, 0);
        let mut reached = Vec::new();
        for depth in 1..=DEEPEST {
            for states in std::mem::take(&mut shell).chunks(256) {
                // Apart from the reads of the table, so that those overlap.
                let turned = |&packed| self.turns.iter().map(move |turn| turn.on(unpack(packed)));
                let reduced = states.iter().flat_map(turned).map(|it| self.reduce(it));
                reached.extend(reduced.map(|it| (Self::number_of_reduced(it), it.1)));
                std::hint::black_box(reached.iter().fold(0, |all, it| all ^ table[it.0 / 2]));
                for (number, partners) in reached.drain(..) {
                    if lower(&mut table, number, depth) {
                        shell.extend((depth < DEEPEST).then(|| pack(partners)));
                        for symmetry in &self.fixing[number / TAILS] {
                            let twin = (number / TAILS, symmetry.on(partners));
                            lower(&mut table, Self::number_of_reduced(twin), depth);
                        }
                    }
                }
                pause().await;
            }
        }
        table
    }
}

#[inline]
pub fn distance(table: &[u8], number: u32) -> u8 {
    table[number as usize / 2] >> (number % 2 * 4) & 15
}
