//! The parts of a method: what each is to reach, and in which moves.

use crate::blocks::{self, SLOTS, block, cross, line, pair, squares, whole};
use crate::held::Held;
use cases::Set;
use puzzle::cube::Cubelet;
use puzzle::cube::Face::{L, R};
use puzzle::mask::Mask;
use puzzle::notation::read_moves;
use solve::step::{Goal, Metric, MoveSet, Step};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Cross,
    /// Any pair, unless so many are solved already.
    Pair(u32),
    FirstBlock,
    SecondSquare,
    SecondBlock,
    SixOriented,
    SideEdges,
    MiddleSlice,
    EoLine,
    LeftSquare,
    LeftBlock,
    RightSquare,
    RightBlock,
    Algorithm(Set),
}

/// A step of the search, with the pieces that it may solve: any one of the masks.
pub struct Target {
    pub step: Step,
    pub masks: Vec<Mask>,
}

impl Target {
    fn new(moves: &str, masks: impl Into<Vec<Mask>>) -> Self {
        let moves = read_moves(moves).ok().and_then(|read| MoveSet::new(read.moves));
        let (moves, masks) = (moves.expect("these are turns"), masks.into());
        let goal = Goal::any(masks.iter().map(Goal::of));
        Self { step: Step { moves, metric: Metric::Stm, goal }, masks }
    }

    fn and(mut self, goal: Goal) -> Self {
        self.step.goal = self.step.goal & goal;
        self
    }
}

/// A bit for each of the `SLOTS`.
#[derive(Clone, Copy, Default, PartialEq)]
struct Slots {
    solved: u8,
    /// Those of which one is to be solved next.
    open: u8,
}

thread_local! {
    /// Masks are too slow to make for each of a plan's hundreds of searches.
    static TARGETS: RefCell<Vec<(Task, Slots, Rc<Target>)>> = RefCell::default();
}

impl Task {
    /// Whether the whole cube may be turned first, about its upright axis.
    pub fn may_spin(self) -> bool {
        matches!(self, Self::Pair(_))
    }

    /// Whether it cares about a piece that it does not solve.
    pub fn looks_at(self, piece: Cubelet) -> bool {
        matches!(self, Self::SixOriented | Self::SideEdges)
            || (self == Self::EoLine && piece.is_edge())
    }

    /// How much longer than the shortest its moves may be, for the sake of what comes after.
    pub fn extra(self) -> usize {
        if self == Self::Cross { 0 } else { 3 }
    }

    /// `None` for an algorithm, and after a spin that has brought no open slot to the front.
    pub fn target(self, cube: &Held, has_spun: bool) -> Option<Rc<Target>> {
        let mut slots = Slots::default();
        if let Self::Pair(count) = self {
            let is_solved = |&at: &usize| cube.has_pair(SLOTS[at]);
            slots.solved = (0..4).filter(is_solved).map(|at| 1 << at).sum();
            if slots.solved.count_ones() < count {
                slots.open = !slots.solved & if has_spun { 0b0011 } else { 0b1111 };
            }
            if has_spun && slots.open == 0 {
                return None;
            }
        }
        TARGETS.with_borrow_mut(|known| {
            if let Some((.., target)) = known.iter().find(|it| (it.0, it.1) == (self, slots)) {
                return Some(target.clone());
            }
            let target = Rc::new(self.make_target(slots)?);
            known.push((self, slots, target.clone()));
            Some(target)
        })
    }

    fn make_target(self, Slots { solved, open }: Slots) -> Option<Target> {
        let each = |set: u8| (0..4).filter(move |at| set >> at & 1 == 1).map(|at| pair(SLOTS[at]));
        let beside = |done: Mask, side| squares(side).map(|square| done.clone() | square);
        let both = block(L) | block(R);
        Some(match self {
            Self::Cross => Target::new("U R F D L B", [cross()]),
            Self::Pair(_) => {
                let done = each(solved).fold(cross(), |done, pair| done | pair);
                let next: Vec<_> = each(open).map(|pair| done.clone() | pair).collect();
                Target::new("R U L F", if next.is_empty() { vec![done] } else { next })
            }
            Self::FirstBlock => Target::new("U R F D B M r", [block(L)]),
            Self::SecondSquare => Target::new("R U M r", beside(block(L), R)),
            Self::SecondBlock => Target::new("R U M r", [both]),
            Self::SixOriented => Target::new("M U", [both]).and(blocks::six_oriented()),
            Self::SideEdges => {
                Target::new("M U", [both]).and(blocks::six_oriented() & blocks::sides())
            }
            Self::MiddleSlice => Target::new("M U", [whole()]),
            Self::EoLine => Target::new("U R F D L B", [line()]).and(Goal::named("eo")?),
            Self::LeftSquare => Target::new("R U L", beside(line(), L)),
            Self::LeftBlock => Target::new("R U L", [line() | block(L)]),
            Self::RightSquare => Target::new("R U", beside(line() | block(L), R)),
            Self::RightBlock => Target::new("R U", [line() | both]),
            Self::Algorithm(_) => return None,
        })
    }
}
