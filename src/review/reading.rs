//! One way to cut a solve into stages.

use crate::name::Name::{self, Speed};
use crate::pieces::Pieces;
use crate::view::View;
use methods::Stage::{Cmll, Ocll, Oll};
use puzzle::cube::{Face, Layers, Move, Rotation};
use solve::Method;
use std::ops::RangeInclusive;

/// A first stage of more turns was not aimed at: it came about on the way to something else.
const LONGEST_START: usize = 40;
/// Nor was one that leaves fewer turns to do: a two-phase solver often passes an EOLine half way.
const SHORTEST_SEQUEL: usize = 15;
/// After a slip in the cross, the pairs still make a block or a line, but a late one that leads nowhere,
/// or one that is followed by a `y`, as in neither Roux nor ZZ.
const LONGEST_LONE_START: usize = 12;
/// A cube that is scrambled for practice has its first stage done, and may need only this.
const SHORTEST_ALGORITHM: usize = 6;

pub fn is_rotation(next: &Move) -> bool {
    next.layers == Layers::Whole
}

/// How many rotations they begin with.
pub fn rotations(moves: &[Move]) -> usize {
    moves.iter().take_while(|next| is_rotation(next)).count()
}

pub fn turns(moves: &[Move]) -> usize {
    moves.iter().filter(|next| !is_rotation(next)).count()
}

#[derive(Clone, Debug)]
pub struct Part {
    pub name: Name,
    /// Which moves it has.
    pub start: usize,
    pub end: usize,
    /// The cube at its start.
    pub before: View,
    /// For a cross, an EOLine or a pair: what of the first two layers it leaves built.
    pub built: Pieces,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub method: Method,
    /// The colour of the first layer.
    pub first: Face,
    /// Those that were reached.
    pub parts: Vec<Part>,
}

impl Reading {
    /// How soon it brings order: each stage's bits, for each turn that comes after the stage.
    /// A wrong reading finds its stages late, and several at once.
    pub fn score(&self, moves: &[Move]) -> usize {
        self.parts.iter().map(|part| part.name.bits() * (turns(&moves[part.end..]) + 1)).sum()
    }

    /// Any solution ends with a cross and a block, so a method must have begun well before.
    pub fn is_believable(&self, moves: &[Move], is_solved: bool) -> bool {
        let Some((first, last)) = self.parts.first().zip(self.parts.last()) else { return false };
        let (start, all) = (turns(&moves[..first.end]), turns(&moves[..last.end]));
        let is_early = all - start >= if start == 0 { SHORTEST_ALGORITHM } else { SHORTEST_SEQUEL };
        let mut sequel = moves[first.end..].iter().take(SHORTEST_SEQUEL);
        let spins = sequel.any(|next| is_rotation(next) && next.face == Face::U);
        let is_aimed_at = (start <= LONGEST_LONE_START && !spins)
            || first.name == Name::Speed(methods::Stage::Cross)
            || self.parts.iter().filter(|part| part.start < part.end).count() > 2;
        all > 0 && start <= LONGEST_START && if is_solved { is_early } else { is_aimed_at }
    }
}

/// Finds a method's stages in turn. Each function gives `None` if its stage is never reached.
pub struct Cutter<'a> {
    pub moves: &'a [Move],
    /// Before each move, and after the last.
    pub views: &'a [View],
    pub parts: Vec<Part>,
    /// How many of the moves are the hold's.
    pub hold: usize,
}

impl<'a> Cutter<'a> {
    pub fn new(moves: &'a [Move], views: &'a [View]) -> Self {
        Self { moves, views, parts: Vec::new(), hold: rotations(moves) }
    }

    /// `naming` is how the views name the cube's colours.
    pub fn finish(self, method: Method, naming: Rotation) -> Reading {
        Reading { method, first: naming.inverse().carry(Face::D), parts: self.parts }
    }

    /// Where the next stage starts.
    pub fn start(&self) -> usize {
        self.parts.last().map_or(self.hold, |part| part.end)
    }

    /// The first moment from then on at which the goal holds.
    pub fn find(&self, goal: impl Fn(&View) -> bool) -> Option<usize> {
        (self.start()..self.views.len()).find(|&at| goal(&self.views[at]))
    }

    /// A moment, and those that follow it while all moves are about the axis of a face.
    pub fn along(&self, from: usize, face: Face) -> RangeInclusive<usize> {
        let axis = self.views[from].hold.carry(face).axis();
        from..=from + self.moves[from..].iter().take_while(|next| next.face.axis() == axis).count()
    }

    pub fn reach(&mut self, name: Name, goal: impl Fn(&View) -> bool) -> Option<()> {
        self.find(goal).map(|end| self.cut(name, end, Pieces::default()))
    }

    /// Ends a stage, with the rotations that close it.
    pub fn cut(&mut self, name: Name, end: usize, built: Pieces) {
        let (start, end) = (self.start(), end.max(self.start()));
        let before = self.views[start];
        // A turn about the vertical prepares the next pair, but only an algorithm has one to undo.
        let is_algorithm = matches!(name, Speed(Oll | Ocll | Cmll));
        let is_back = |hold: Rotation| match is_algorithm {
            true => hold == before.hold,
            false => hold.carry(Face::D) == before.hold.carry(Face::D),
        };
        let mut closings = end..=end + rotations(&self.moves[end..]);
        let end = closings.find(|&at| is_back(self.views[at].hold)).unwrap_or(end);
        self.parts.push(Part { name, start, end, before, built });
    }
}
