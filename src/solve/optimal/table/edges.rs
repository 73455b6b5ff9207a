//! The edges' coordinate: which slice the edge in each place belongs to, and each slice's flip.

use super::TableSize;
use super::rank::SplitRank;
use crate::search::{Lanes, Packed, Symmetry};
use puzzle::cube::Cubelet;
use std::array::from_fn;

/// 12! / 4!³ ways to deal the places among the three slices.
pub const SLICINGS: usize = 34_650;

/// The bits of a marked edge. An edge of the third slice has neither slice bit.
const IN_M: u32 = 7;
const IN_E: u32 = 6;
const FLIPPED: u32 = 4;

/// A symmetry, arranged to mark each edge with its slice while it conjugates.
pub struct View {
    marks: Lanes,
    places: Lanes,
    flips: Lanes,
}

pub struct Edges {
    slicings: Box<SplitRank>,
    views: [View; 48],
    /// How many of the two flip bits this size leaves out.
    ignored_flips: u32,
}

impl Edges {
    pub fn new(size: TableSize) -> Self {
        // A half is six places' M bits, then their E bits.
        let tally = |half: usize| {
            let symbol = |place: usize| (half >> place & 1) + 2 * (half >> (place + 6) & 1);
            (0..6).map(|place| 1 << (4 * symbol(place))).sum()
        };
        Self {
            slicings: SplitRank::new(tally, 0x444),
            views: from_fn(|i| View::new(&Symmetry::all()[i])),
            ignored_flips: 2 - size.flip_bits(),
        }
    }

    #[inline]
    pub fn view(&self, symmetry: u8) -> &View {
        &self.views[usize::from(symmetry)]
    }

    /// The coordinate of `edges` in a view: the slicing, then the flip bits.
    #[inline]
    pub fn coordinate(&self, edges: Lanes, view: &View) -> u32 {
        let marked = view.marks.swizzle(edges.and(Lanes::splat(0x0f)));
        let marked = marked.xor(edges.and(Lanes::splat(1 << FLIPPED)));
        let marked = marked.swizzle(view.places).xor(view.flips);

        let [m, e, flipped] = [IN_M, IN_E, FLIPPED].map(|bit| marked.plane(bit));
        let slicing = self.slicings.rank(m & 0x3f | e << 6, m >> 6 | e & 0xfc0);
        let flips = (flipped & m).count_ones() & 1 | ((flipped & e).count_ones() & 1) << 1;
        (slicing << 2 | flips) >> self.ignored_flips
    }

    #[inline(never)]
    pub fn coordinates(&self, all: &[Lanes], view: &View, coordinates: &mut [u32]) {
        for (coordinate, &edges) in coordinates.iter_mut().zip(all) {
            *coordinate = self.coordinate(edges, view);
        }
    }

    /// One cube's edges for each coordinate.
    pub fn representatives(&self) -> Vec<Lanes> {
        let unseen = Lanes::splat(0);
        let mut found = vec![unseen; SLICINGS << 2 >> self.ignored_flips];
        let mut waiting = vec![Packed::SOLVED];
        while let Some(cube) = waiting.pop() {
            for next in Packed::turns().iter().map(|&turn| cube.then(turn)) {
                let known = &mut found[self.coordinate(next.edges, self.view(0)) as usize];
                if *known == unseen {
                    *known = next.edges;
                    waiting.push(next);
                }
            }
        }
        found
    }
}

impl View {
    fn new(symmetry: &Symmetry) -> Self {
        let slice_bits = |edge: u8| match Cubelet::edge(edge.into()).home() {
            [0, _, _] => 1 << IN_M,
            [_, 0, _] => 1 << IN_E,
            _ => 0,
        };
        let mark = |byte: u8| match byte & 0x0f {
            edge @ 0..12 => slice_bits(edge) | byte & 1 << FLIPPED,
            _ => 0,
        };
        Self {
            marks: Lanes::new(symmetry.back.edges.bytes().map(mark)),
            places: symmetry.there.edges.and(Lanes::splat(0x0f)),
            flips: symmetry.there.edges.and(Lanes::splat(1 << FLIPPED)),
        }
    }

    /// Makes a turn, and then takes this view, at no more cost.
    pub fn after(&self, turn: Packed) -> Self {
        let turned = turn.edges.swizzle(self.places);
        Self {
            marks: self.marks,
            places: turned.and(Lanes::splat(0x0f)),
            flips: turned.and(Lanes::splat(1 << FLIPPED)).xor(self.flips),
        }
    }
}
