//! Which face each picture shows, and which way up: a beam search for layouts whose pieces are real.

use super::place::{Place, Sides};
use super::{Costs, keep_cheapest};
use puzzle::cube::{Cubelet, Face, Move, Rotation, Scheme, Size, Sticker, Stickers};

const BEAM: usize = 1500;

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
    pub holds: [Option<Rotation>; 6],
    /// The reading that each sticker has.
    pub sources: Stickers<Option<u8>>,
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

/// A face's stickers, row by row, as the camera sees them in some hold.
pub fn in_view(size: Size, hold: Rotation) -> impl Iterator<Item = Sticker> {
    let front = (0..9).map(|cell| Sticker::new(Face::F, cell));
    front.filter(move |sticker| size.has(sticker.place())).map(move |it| it.carried(hold))
}

impl Layout {
    pub fn hold(&self, (picture, spin): InView) -> Option<Rotation> {
        Some(spin.then(self.holds[picture]?))
    }

    fn with(mut self, picture: usize, hold: Rotation, in_view: &[Sticker]) -> Self {
        for (cell, &sticker) in in_view.iter().enumerate() {
            self.sources[sticker] = Some((picture * in_view.len() + cell) as u8);
        }
        self.holds[picture] = Some(hold);
        self
    }

    /// What each face's colour would cost on each of a place's stickers.
    pub fn sides(&self, place: &Place, scheme: Scheme, costs: &Costs) -> Sides {
        let mut sides = Sides::default();
        for (side, &sticker) in sides.iter_mut().zip(&place.stickers) {
            if let Some(reading) = self.sources[sticker] {
                *side =
                    Face::ALL.map(|face| costs[usize::from(reading)][scheme.color(face).index()]);
            }
        }
        sides
    }
}

/// Without centres, the 24 holds of a scheme are one scheme.
fn schemes(size: Size) -> impl Iterator<Item = Scheme> {
    Scheme::all().filter(move |scheme| {
        let is_first = |face| scheme.color(Face::R) < scheme.color(face);
        let is_plain = scheme.color(Face::U).index() == 0
            && [Face::F, Face::L, Face::B].into_iter().all(is_first);
        size == Size::Three || is_plain
    })
}

/// The best layouts of one to six pictures, each with its scheme, and a lower bound on its cost.
pub fn likeliest(size: Size, costs: &Costs, order: &Order) -> Vec<(f32, (Layout, Scheme))> {
    let pictures = costs.len() / size.per_face();
    let empty = Layout { holds: [None; 6], sources: Stickers::from_fn(size, |_| None) };
    let mut beam: Vec<_> = schemes(size).map(|it| (scheme_cost(it), (empty, it))).collect();
    // This order closes corners early, and only they tell anything on a 2x2x2.
    let faces = [Face::F, Face::R, Face::U, Face::L, Face::D, Face::B];
    for (step, &face) in faces.iter().enumerate() {
        let is_closed = |place: &Cubelet| {
            place.is_on(face) && place.faces().iter().all(|other| faces[..=step].contains(other))
        };
        // The centre comes first, since it rules out the most for the least work.
        let mut closed: Vec<_> = size.cubelets().filter(is_closed).map(Place::new).collect();
        closed.reverse();
        let mut options = Vec::new();
        for hold in Rotation::all().filter(|hold| hold.carry(Face::F) == face) {
            let allowed = (0..pictures).filter(|&picture| order.allows(picture, hold));
            options.extend(allowed.map(|at| (at, hold, Vec::from_iter(in_view(size, hold)))));
        }

        let (mut next, mut limit) = (Vec::new(), f32::INFINITY);
        for (cost, (layout, scheme)) in beam {
            let unplaced = |picture: usize| layout.holds[picture].is_none();
            let shown = options.iter().filter(|option| unplaced(option.0));
            let shown = shown.map(|(picture, hold, seen)| layout.with(*picture, *hold, seen));
            let can_skip = step > 0 && (0..pictures).filter(|&at| unplaced(at)).count() < 6 - step;
            let of_pieces = cost - order.cost(&layout);
            for grown in shown.chain(can_skip.then_some(layout)) {
                let add = |sum: f32, place: &Place| {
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
        beam = keep_cheapest(next, BEAM);
    }
    beam
}
