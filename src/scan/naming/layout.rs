//! Which face each picture shows, and which way up: a beam search for layouts whose pieces are real.

use super::place::{Place, Sides, cell};
use super::{Costs, keep_cheapest};
use puzzle::Puzzle;
use puzzle::cube::{Color, Face, Move, Rotation, Scheme};
use puzzle::geometry::Coloring;

const BEAM: usize = 1500;

/// With its edges solved, a big cube's faces fit any way round, and its centres make each way another cube.
const BIG_BEAM: usize = 4usize.pow(6);

/// Layouts that cost this much more than the best are given up.
const HOPELESS: f32 = 30.0;

/// The cost of not turning the cube as asked, and of turning it the opposite way.
const DISOBEYED: f32 = 4.0;
const REVERSED: f32 = 2.0;

/// The cost of a colour scheme other than the usual one.
const UNUSUAL: f32 = 7.0;

/// What is known of how the pictures lie.
#[derive(Clone, Debug)]
pub enum Order {
    /// U R F D L B, each upright as in the net, except that one may be turned.
    Net { loose: Option<Face> },
    /// Any order, though the user has probably turned the cube as they were asked.
    Any(Vec<Step>),
}

/// A picture's face in view, and how it has spun since that picture.
pub type InView = (usize, Rotation);

/// The user was asked to turn the cube, and showed another face.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: InView,
    pub turn: Move,
    pub to: InView,
}

/// How the cube was held for each picture: the rotation from the camera's view to the cube's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub puzzle: Puzzle,
    pub holds: [Option<Rotation>; 6],
    /// Of each face.
    pictures: [Option<u8>; 6],
}

/// The hold after turning the whole cube.
pub fn turned(hold: Rotation, turn: Move) -> Rotation {
    turn.rotation().inverse().then(hold)
}

pub fn scheme_cost(scheme: Scheme) -> f32 {
    let is_usual = |hold: Rotation| {
        Face::ALL.iter().all(|&face| scheme.color(hold.carry(face)) == Scheme::USUAL.color(face))
    };
    if Rotation::all().any(is_usual) { 0.0 } else { UNUSUAL }
}

impl Order {
    pub const NET: Self = Self::Net { loose: None };
    pub const ANY: Self = Self::Any(Vec::new());

    fn allows(&self, picture: usize, hold: Rotation) -> bool {
        let face = hold.carry(Face::F);
        match *self {
            Self::Net { loose } => {
                let is_upright = hold.carry(Face::R) == face.right_and_below().0;
                picture == face.index() && (is_upright || loose == Some(face))
            }
            // The first picture is the front, by definition.
            Self::Any(_) if picture == 0 => hold == Rotation::IDENTITY,
            Self::Any(_) => face != Face::F,
        }
    }

    pub fn cost(&self, layout: &Layout) -> f32 {
        let Self::Any(steps) = self else { return 0.0 };
        let cost = |&Step { from, turn, to }: &Step| {
            let (before, after) = (layout.hold(from)?, layout.hold(to)?);
            let is_reversed = || turned(before, turn.inverse()) == after;
            (turned(before, turn) != after)
                .then(|| if is_reversed() { REVERSED } else { DISOBEYED })
        };
        steps.iter().filter_map(cost).sum()
    }
}

impl Layout {
    pub fn hold(&self, (picture, spin): InView) -> Option<Rotation> {
        Some(spin.then(self.holds[picture]?))
    }

    fn with(mut self, picture: usize, hold: Rotation, face: Face) -> Self {
        (self.holds[picture], self.pictures[face.index()]) = (Some(hold), Some(picture as u8));
        self
    }

    /// A face's first reading, and how the cube was held for it.
    fn shot(&self, face: Face) -> Option<(usize, Rotation)> {
        let picture = usize::from(self.pictures[face.index()]?);
        Some((picture * self.puzzle.per_face(), self.holds[picture]?))
    }

    /// The reading that a sticker has.
    pub fn source(&self, sticker: usize) -> Option<usize> {
        let (first, hold) = self.shot(self.puzzle.face(sticker))?;
        Some(first + cell(self.puzzle, sticker, hold))
    }

    /// The cube whose readings have these colours.
    pub fn paint(&self, labels: &[Color]) -> Coloring {
        Coloring::from_fn(self.puzzle, |sticker| Some(labels[self.source(sticker)?]))
    }

    /// What each face's colour would cost on each of a place's stickers.
    pub fn sides(&self, place: &Place, scheme: Scheme, costs: &Costs) -> Sides {
        let mut sides = Sides::default();
        for (side, (face, cells)) in sides.iter_mut().zip(&place.stickers) {
            if let Some((first, hold)) = self.shot(*face) {
                let costs = &costs[first + usize::from(cells[hold.index()])];
                *side = Face::ALL.map(|face| costs[scheme.color(face).index()]);
            }
        }
        sides
    }
}

/// Without middles, the 24 holds of a scheme are one scheme.
fn schemes(puzzle: Puzzle) -> impl Iterator<Item = Scheme> {
    Scheme::all().filter(move |scheme| {
        let is_first = |face| scheme.color(Face::R) < scheme.color(face);
        let is_plain = scheme.color(Face::U).index() == 0
            && [Face::F, Face::L, Face::B].into_iter().all(is_first);
        puzzle.has_middles() || is_plain
    })
}

/// The best layouts of one to six pictures, each with its scheme, and a lower bound on its cost.
pub fn likeliest(puzzle: Puzzle, costs: &Costs, order: &Order) -> Vec<(f32, (Layout, Scheme))> {
    let pictures = costs.len() / puzzle.per_face();
    let empty = Layout { puzzle, holds: [None; 6], pictures: [None; 6] };
    let places = Place::all(puzzle);
    let mut beam: Vec<_> = schemes(puzzle).map(|it| (scheme_cost(it), (empty, it))).collect();
    // This order closes corners early, and only they tell anything on a 2x2x2.
    let faces = [Face::F, Face::R, Face::U, Face::L, Face::D, Face::B];
    for (step, &face) in faces.iter().enumerate() {
        let is_closed = |place: &&Place| {
            let mut own = place.stickers.iter().map(|sticker| sticker.0);
            own.clone().any(|it| it == face) && own.all(|it| faces[..=step].contains(&it))
        };
        // The centre comes first, since it rules out the most for the least work.
        let closed: Vec<_> = places.iter().rev().filter(is_closed).collect();
        let mut options = Vec::new();
        for hold in Rotation::all().filter(|hold| hold.carry(Face::F) == face) {
            let allowed = (0..pictures).filter(|&picture| order.allows(picture, hold));
            options.extend(allowed.map(|at| (at, hold)));
        }

        let (mut next, mut limit) = (Vec::new(), f32::INFINITY);
        for (cost, (layout, scheme)) in beam {
            let unplaced = |picture: usize| layout.holds[picture].is_none();
            let shown = options.iter().filter(|option| unplaced(option.0));
            let shown = shown.map(|&(picture, hold)| layout.with(picture, hold, face));
            let can_skip = step > 0 && (0..pictures).filter(|&at| unplaced(at)).count() < 6 - step;
            let of_pieces = cost - order.cost(&layout);
            for grown in shown.chain(can_skip.then_some(layout)) {
                let add = |sum: f32, place: &&Place| {
                    Some(sum + place.least(&grown.sides(place, scheme, costs)))
                        .filter(|&it| it < limit)
                };
                if let Some(total) = closed.iter().try_fold(of_pieces + order.cost(&grown), add) {
                    limit = limit.min(total + HOPELESS);
                    next.push((total, (grown, scheme)));
                }
            }
        }
        next.retain(|(cost, _)| *cost < limit);
        beam = keep_cheapest(next, if puzzle.is_big() { BIG_BEAM } else { BEAM });
    }
    beam
}
