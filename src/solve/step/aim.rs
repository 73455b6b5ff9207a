//! One pattern of a goal, as labels. Places that ask the same of a piece share a label, so the
//! pattern is one labelled cube, which says nothing of colours and can serve many patterns.

use super::goal::Pattern;
use super::labelled::{Labelled, byte};
use super::position::{ANY, StickerSet, round, stickers};
use super::{Metric, MoveSet, Position, Step, members};
use puzzle::cube::{Cubelet, Rotation, Size, Sticker, Stickers};
use std::array::from_fn;

/// A piece with this label must have its mark on this sticker.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub label: usize,
    pub mark: Sticker,
}

/// For each sticker of a cube, a bit for each label that its piece can take, with the mark there.
pub type Fits = [u32; 54];

/// A set for each of a piece's stickers, clockwise. Those that it does not have are empty.
type Piece = [StickerSet; 3];

fn piece(first: Sticker, set: impl Fn(Sticker) -> StickerSet) -> Piece {
    let round = round(first);
    from_fn(|at| round.get(at).map_or(0, |&sticker| set(sticker)))
}

/// All that a table depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub goal: Labelled,
    pub moves: MoveSet,
    pub metric: Metric,
}

pub struct Aim {
    pub key: Key,
    pub demands: Vec<Demand>,
    /// From the cube as the table holds it, to the cube as the caller does.
    pub rotation: Rotation,
    /// The caller's place for each of the table's.
    places: Stickers<Sticker>,
    /// What each label asks of a piece's stickers, clockwise from its mark.
    labels: Vec<Piece>,
    /// The labels of centres, of edges and of corners.
    labels_by_kind: [u64; 3],
}

impl Aim {
    /// Each pattern is held in the way that comes first, so that all four slots share one table.
    pub fn all_of(step: &Step) -> Vec<Self> {
        let moves = |rotation: Rotation| step.moves.carried(rotation.inverse());
        let least = Rotation::all().map(moves).min().unwrap_or(step.moves);
        let holds: Vec<_> = Rotation::all()
            .filter(|&rotation| moves(rotation) == least)
            .map(|rotation| (rotation, Stickers::from_fn(Size::Three, |at| at.carried(rotation))))
            .collect();
        let aim = |pattern| {
            let held = holds.iter().map(|&hold| Self::new(pattern, least, step.metric, hold));
            held.min_by_key(|aim| aim.key.goal.words())
        };
        step.goal.0.iter().filter_map(aim).collect()
    }

    fn new(
        Pattern(welcome): &Pattern,
        moves: MoveSet,
        metric: Metric,
        (rotation, places): (Rotation, Stickers<Sticker>),
    ) -> Self {
        let asked = |mark| piece(mark, |at| welcome[places[at].index()]);
        let (mut labels, mut demands) = (Vec::new(), Vec::new());
        let (mut bytes, mut labels_by_kind) = ([0; 26], [0; 3]);
        for place in Cubelet::all() {
            let first = Sticker::on(place, place.faces()[0]);
            if asked(first) == piece(first, |_| ANY) {
                continue;
            }
            let known = round(first).iter().find_map(|&mark| {
                let label = labels.iter().position(|label| *label == asked(mark))?;
                Some(Demand { label, mark })
            });
            let demand = known.unwrap_or_else(|| {
                labels.push(asked(first));
                Demand { label: labels.len() - 1, mark: first }
            });
            bytes[place.index()] = byte(demand.label, demand.mark);
            labels_by_kind[place.faces().len() - 1] |= 1 << demand.label;
            demands.push(demand);
        }
        let goal = Labelled::from_fn(|place| bytes[place.index()]);
        Self { key: Key { goal, moves, metric }, demands, rotation, places, labels, labels_by_kind }
    }

    /// Which labels each piece can take, whatever its unknown stickers are.
    pub fn fits(&self, position: &Position) -> Fits {
        self.fits_if(position, |shown, welcome| shown & !welcome == 0)
    }

    fn fits_if(&self, position: &Position, suits: impl Fn(StickerSet, StickerSet) -> bool) -> Fits {
        let mut fits = [0; 54];
        for mark in stickers() {
            let shown = piece(mark, |at| position.0[self.places[at]]);
            for label in members(self.labels_by_kind[round(mark).len() - 1]) {
                let agree = |at: usize| suits(shown[at], self.labels[label][at]);
                fits[mark.index()] |= u32::from(agree(0) & agree(1) & agree(2)) << label;
            }
        }
        fits
    }

    /// Where a piece of which there are too few may be hiding, as the caller holds the cube.
    pub fn hiding_place(&self, position: &Position) -> Option<Cubelet> {
        let sure = self.fits(position);
        let maybe = self.fits_if(position, |shown, welcome| shown == 0 || shown & welcome != 0);
        let is_short = |label: usize| {
            let wanted = self.demands.iter().filter(|demand| demand.label == label).count();
            sure.iter().filter(|&fits| fits >> label & 1 == 1).count() < wanted
        };
        let known =
            |mark| round(self.places[mark]).iter().filter(|&&at| position.0[at] != ANY).count();
        let doubts = stickers().flat_map(|mark| {
            let labels = members((maybe[mark.index()] & !sure[mark.index()]).into());
            labels.map(move |label| (label, mark))
        });
        let likeliest = doubts.max_by_key(|&(label, mark)| (is_short(label), known(mark)));
        likeliest.map(|(_, mark)| self.places[mark].place())
    }
}
