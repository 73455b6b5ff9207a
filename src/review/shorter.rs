//! Looks for fewer turns that do a stage's work.

use crate::name::Name::{self, Speed};
use crate::pieces::{CROSS, Pieces};
use crate::reading::{Part, turns};
use crate::view::{View, side_of};
use methods::Stage::{Cross, EoLine, FirstBlock};
use puzzle::cube::{Cube, Cubelet, Face, Layers, Move, Rotation, Size, Stickers};
use solve::Method;
use solve::step::{Bounds, Goal, Metric, MoveSet, Outcome, Position, Search, Step, Tables};
use std::rc::Rc;
use std::task::Poll;

/// No search goes further. A bound on length, unlike one on nodes, does not depend on what the
/// tables hold from earlier calls, and few people would see a longer solution.
const LONGEST: usize = 9;

pub struct Shortcut {
    search: Search,
    /// Carries the search's faces to those in the solver's hands.
    hold: Rotation,
    /// A pair is turned without B, so the cube may have to be turned round first.
    may_spin: bool,
    best: Option<Vec<Move>>,
}

impl Shortcut {
    /// `None` for a stage that is not searched, or could not be shorter.
    pub fn new(tables: &Rc<Tables>, method: Method, part: &Part, moves: &[Move]) -> Option<Self> {
        let max_length = turns(&moves[part.start..part.end]).checked_sub(1)?.min(LONGEST);
        let outer = |faces: &[Face]| {
            MoveSet::such_that(|next| next.layers == Layers::Outer && faces.contains(&next.face))
        };
        let (mut view, built) = (part.before, solving(part.built));
        let (moves, goal) = match part.name {
            Speed(Cross) => (MoveSet::faces(), built),
            Speed(EoLine) | Name::EoCross => (MoveSet::faces(), built & Goal::named("eo")?),
            // With the bottom turned, no moves without D can match the cross again.
            pair if pair.is_pair() && view.round_cross().is_some() && !view.has(CROSS) => {
                return None;
            }
            pair if pair.is_pair() && method == Method::Zz => {
                (outer(&[Face::R, Face::U, Face::L]), built)
            }
            pair if pair.is_pair() => {
                (outer(&[Face::R, Face::U, Face::L, Face::F, Face::B]), built)
            }
            Speed(FirstBlock) => {
                view = by_left_center(&view);
                (MoveSet::such_that(is_for_a_block), Goal::named("first-block")?)
            }
            _ => return None,
        };
        let step = Step { moves, metric: Metric::Stm, goal };
        let position = Position::new(&view.cube.facelets(Size::Three).map(Some));
        let may_spin = part.name.is_pair();
        // The shortest solutions may all be awkward, and then longer ones will do.
        let bounds = Bounds { extra: LONGEST, max_length };
        let search = Search::new(tables, &step, position, bounds);
        Some(Self { search, hold: view.hold, may_spin, best: None })
    }

    /// Searches a slice. The answer is the easiest of the shortest solutions, if there is one.
    pub fn advance(&mut self) -> Poll<Option<Vec<Move>>> {
        match self.search.advance() {
            _ if self.best.as_ref().is_some_and(|best| turns(best) < self.search.depth()) => {}
            Ok(Outcome::Searching | Outcome::Building(_)) => return Poll::Pending,
            Ok(Outcome::Found(moves)) => {
                let ways = self.best.take().into_iter().chain(self.ways(&moves));
                self.best = ways.min_by_key(|way| awkwardness(way));
                return Poll::Pending;
            }
            Ok(Outcome::Exhausted) | Err(_) => {}
        }
        Poll::Ready(self.best.take())
    }

    /// A solution as the solver could turn it. A pair has no B or F2, and F with at most one hand.
    fn ways(&self, moves: &[Move]) -> Vec<Vec<Move>> {
        let held = |hold| moves.iter().map(move |&next| carried(next, hold));
        if !self.may_spin {
            return vec![held(self.hold).collect()];
        }
        let way = |quarters| {
            let spin = carried(Move::new(Face::U, Layers::Whole, quarters), self.hold);
            let turns: Vec<_> = held(self.hold.then(spin.rotation())).collect();
            let spin = (quarters != 0).then_some(spin);
            let has = |face| turns.iter().any(|next| next.face == face);
            let has_f2 = turns.iter().any(|next| next.face == Face::F && next.quarters % 2 == 0);
            let is_awkward =
                has_f2 || has(Face::B) || [Face::L, Face::F, Face::R].into_iter().all(has);
            (!is_awkward).then(|| spin.into_iter().chain(turns).collect())
        };
        [0, 1, -1, 2].into_iter().filter_map(way).collect()
    }
}

/// These pieces and the centres, all at home.
fn solving(pieces: Pieces) -> Goal {
    let matters = |place: Cubelet| place.is_center() || pieces.has(place);
    Goal::showing(&Stickers::from_fn(Size::Three, |at| matters(at.place()).then(|| at.face())))
}

fn is_for_a_block(next: Move) -> bool {
    next.layers == Layers::Outer
        || [(Face::R, Layers::Wide), (Face::L, Layers::Slice)].contains(&(next.face, next.layers))
}

/// Before there is a block, its centre says where it will be, and it is built at the bottom.
fn by_left_center(view: &View) -> View {
    let cube = Cube::from_fn(|piece| view.cube.rotation(piece).then(view.hold));
    let holds = Rotation::all().filter(|hold| hold.carry(Face::L) == side_of(&cube, Face::L));
    View::new(&cube, holds.min_by_key(|hold| hold.carry(Face::D) != Face::D).unwrap_or_default())
}

fn carried(Move { face, layers, quarters }: Move, hold: Rotation) -> Move {
    let carried = Move::new(hold.carry(face), layers, quarters);
    if carried.quarters == -2 { carried.inverse() } else { carried }
}

/// Fingers like R, U and L best, and B least.
fn awkwardness(moves: &[Move]) -> usize {
    let cost = |next: &Move| match (next.layers, next.face) {
        (Layers::Whole, _) => 1 + usize::from(next.quarters.unsigned_abs()),
        (_, Face::B) => 3,
        (_, Face::F | Face::D) => 1,
        _ => 0,
    };
    moves.iter().map(cost).sum()
}
