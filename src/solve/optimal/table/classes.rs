//! The ways that the corners can stand, up to the 48 symmetries.

use crate::search::{Packed, Symmetry};

/// A class, and a symmetry that turns the corners in hand into the class's representative.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Reduced(u32);

impl Reduced {
    const UNSEEN: Self = Self(u32::MAX);

    #[inline]
    pub fn class(self) -> usize {
        (self.0 >> 8) as usize
    }

    #[inline]
    pub fn symmetry(self) -> usize {
        usize::from(self.0 as u8)
    }
}

pub struct Classes {
    reduced: Vec<Reduced>,
    /// Breadth-first, from the solved corners. Stored tables depend on this order.
    pub representatives: Vec<Packed>,
}

impl Classes {
    /// `coordinate` numbers the corners, below `coordinates`.
    pub fn new(coordinates: usize, coordinate: impl Fn(Packed) -> u32) -> Self {
        let mut reduced = vec![Reduced::UNSEEN; coordinates];
        let mut representatives = Vec::new();
        let mut waiting = std::collections::VecDeque::from([Packed::SOLVED]);
        while let Some(cube) = waiting.pop_front() {
            if reduced[coordinate(cube) as usize] != Reduced::UNSEEN {
                continue;
            }
            for (symmetry, view) in (0..).zip(Symmetry::all()) {
                let source = coordinate(view.inverse_conjugate(cube));
                reduced[source as usize] = Reduced((representatives.len() as u32) << 8 | symmetry);
            }
            representatives.push(cube);
            waiting.extend(Packed::turns().iter().map(|&turn| cube.then(turn)));
        }
        Self { reduced, representatives }
    }

    #[inline]
    pub fn reduce(&self, coordinate: u32) -> Reduced {
        self.reduced[coordinate as usize]
    }
}
