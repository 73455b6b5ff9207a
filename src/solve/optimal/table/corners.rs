//! The corners' coordinate, and its classes under the 48 symmetries.

use super::TableSize;
use super::rank::SplitRank;
use crate::search::{Lanes, Packed, Symmetry};
use puzzle::cube::{Cubelet, Turn};

const PERMUTATIONS: usize = 40_320;
const ORDERS_OF_FOUR: usize = 24;
/// The first corner's twist follows from the other seven.
const TWISTS: u32 = 3u32.pow(7);
const UNSEEN: u16 = u16::MAX;

/// A class, and a symmetry that turns the corners in hand into the class's representative.
#[derive(Clone, Copy, Default)]
pub struct Reduced(u32);

impl Reduced {
    fn new(class: u32, symmetry: u8) -> Self {
        Self(class << 8 | u32::from(symmetry))
    }

    #[inline]
    pub fn class(self) -> u32 {
        self.0 >> 8
    }

    #[inline]
    pub fn symmetry(self) -> u8 {
        self.0 as u8
    }
}

pub struct Class {
    pub representative: Packed,
    /// Some symmetry other than the identity keeps the representative's coordinate.
    is_symmetric: bool,
}

/// The coordinate is a coset of the permutation (70, 140 or 420 of them) and the twist.
pub struct Corners {
    permutations: Box<SplitRank>,
    cosets: Vec<u16>,
    reduced: Vec<Reduced>,
    pub classes: Vec<Class>,
}

impl Corners {
    pub fn new(size: TableSize) -> Self {
        let tally = |half: usize| (0..4).map(|place| 1 << (4 * (half >> (3 * place) & 7))).sum();
        let mut corners = Self {
            permutations: SplitRank::new(tally, 0x1111_1111),
            cosets: vec![UNSEEN; PERMUTATIONS],
            reduced: Vec::new(),
            classes: Vec::new(),
        };
        let subgroup = corners.closure(&generators(size));
        let cosets = corners.number_cosets(&subgroup);
        // The search's random reads would push a table of all 40,320 out of the cache.
        corners.cosets = corners.permutations.share_rows(&corners.cosets, ORDERS_OF_FOUR);
        corners.find_classes(cosets * TWISTS as usize);
        corners
    }

    #[inline]
    pub fn coordinate(&self, corners: Lanes) -> u32 {
        // Each byte of the product is four neighbouring twists read in base 3.
        let twists = (corners.halves()[0] >> 4 & 0x0303_0303_0303_0300).wrapping_mul(0x1b09_0301);
        let twist = u32::from((twists >> 24) as u8) + 27 * (twists >> 56) as u32;
        u32::from(self.cosets[self.permutation(corners)]) * TWISTS + twist
    }

    #[inline]
    pub fn reduce(&self, coordinate: u32) -> Reduced {
        self.reduced[coordinate as usize]
    }

    /// Every way to turn a cube's corners into their class's representative.
    pub fn reductions(&self, cube: Packed) -> Vec<Reduced> {
        let reduced = self.reduce(self.coordinate(cube.corners));
        let class = &self.classes[reduced.class() as usize];
        if !class.is_symmetric {
            return vec![reduced];
        }
        let target = self.coordinate(class.representative.corners);
        let views = (0..).zip(Symmetry::all());
        let fitting =
            views.filter(|(_, view)| self.coordinate(view.conjugate(cube).corners) == target);
        fitting.map(|(symmetry, _)| Reduced::new(reduced.class(), symmetry)).collect()
    }

    #[inline]
    fn permutation(&self, corners: Lanes) -> usize {
        let pieces = corners.halves()[0] & 0x0707_0707_0707_0707;
        let pairs = (pieces | pieces >> 5) & 0x003f_003f_003f_003f;
        let fours = pairs | pairs >> 10;
        self.permutations.rank(fours as u32, (fours >> 32) as u32) as usize
    }

    /// One cube for each corner permutation that `generators` can make.
    fn closure(&self, generators: &[Packed]) -> Vec<Packed> {
        let mut seen = vec![false; PERMUTATIONS];
        let (mut members, mut waiting) = (Vec::new(), vec![Packed::SOLVED]);
        while let Some(cube) = waiting.pop() {
            if !std::mem::replace(&mut seen[self.permutation(cube.corners)], true) {
                members.push(cube);
                waiting.extend(generators.iter().map(|&generator| cube.then(generator)));
            }
        }
        members
    }

    fn number_cosets(&mut self, subgroup: &[Packed]) -> usize {
        let (mut count, mut waiting) = (0, vec![Packed::SOLVED]);
        while let Some(cube) = waiting.pop() {
            if self.cosets[self.permutation(cube.corners)] == UNSEEN {
                for member in subgroup {
                    let permutation = self.permutation(member.then(cube).corners);
                    self.cosets[permutation] = count;
                }
                count += 1;
                waiting.extend(Packed::turns().map(|turn| cube.then(turn)));
            }
        }
        count.into()
    }

    fn find_classes(&mut self, coordinates: usize) {
        self.reduced = vec![Reduced::new(UNSEEN.into(), 0); coordinates];
        self.add_class(Packed::SOLVED);
        let mut next = 0;
        while let Some(class) = self.classes.get(next) {
            let cube = class.representative;
            Packed::turns().iter().for_each(|&turn| self.add_class(cube.then(turn)));
            next += 1;
        }
    }

    fn add_class(&mut self, representative: Packed) {
        let own = self.coordinate(representative.corners);
        if self.reduce(own).class() != u32::from(UNSEEN) {
            return;
        }
        let class = self.classes.len() as u32;
        let mut is_symmetric = false;
        for (symmetry, view) in (0..).zip(Symmetry::all()) {
            let source = self.coordinate(view.inverse_conjugate(representative).corners);
            self.reduced[source as usize] = Reduced::new(class, symmetry);
            is_symmetric |= source == own && symmetry != 0;
        }
        self.classes.push(Class { representative, is_symmetric });
    }
}

/// The half turns, and the shuffles within a tetrad that the size does not tell apart.
fn generators(size: TableSize) -> Vec<Packed> {
    let tetrad: Vec<usize> =
        (0..8).filter(|&i| Cubelet::corner(i).home().iter().product::<i8>() > 0).collect();
    let swap = |a: usize, b: usize| {
        let mut corners = Packed::SOLVED.corners.bytes();
        corners.swap(tetrad[a], tetrad[b]);
        Packed { corners: Lanes::new(corners), ..Packed::SOLVED }
    };
    let shuffle = match size {
        TableSize::Small => swap(0, 1),
        TableSize::Medium => swap(0, 1).then(swap(1, 2)),
        TableSize::Large => Packed::SOLVED,
    };
    let halves = Turn::all().filter(|turn| turn.is_half());
    halves.map(|turn| Packed::turns()[turn.index()]).chain([shuffle]).collect()
}
