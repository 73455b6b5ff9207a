//! The likeliest cube, and the others that fit about as well.

use super::guesses::first_guesses;
use super::hues::Names;
use super::layout::{Layout, Order};
use super::pieces::{Proposal, propose};
use super::search::Search;
use super::{Costs, Palette, Readings, Told, keep_cheapest};
use puzzle::Puzzle;
use puzzle::cube::{Color, Scheme};
use puzzle::geometry::Coloring;

/// Cubes that cost less than this more than the best are its rivals.
const DOUBT: f32 = 6.0;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub palette: Palette,
    pub layout: Layout,
    /// The colour of each reading.
    pub labels: Vec<Color>,
    /// The one that the pieces were named in, even if they are no real cube.
    pub scheme: Scheme,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub best: Candidate,
    /// Likeliest first.
    pub rivals: Vec<Candidate>,
}

impl Candidate {
    pub(super) fn new(proposal: &Proposal, names: &Names) -> Self {
        Self {
            palette: names.palette,
            layout: proposal.layout,
            labels: proposal.labels.iter().map(|&color| names.slot(color)).collect(),
            scheme: proposal.scheme.map(|color| names.slot(color)),
        }
    }

    pub fn paint(&self) -> Coloring {
        self.layout.paint(&self.labels)
    }

    /// It may still be twisted, flipped or swapped.
    pub fn has_every_piece(&self) -> bool {
        let paint = self.paint();
        paint.skeleton().assembly(self.scheme).is_some()
            && paint.named(self.scheme).is_some_and(|cube| cube.has_whole_orbits())
    }

    /// The same cube, with its colours called what they mostly are in `other`.
    fn named_like(mut self, other: &Self) -> Self {
        let mut slots = Color::PALETTE;
        let shared = |slots: &[Color; 6]| {
            let pairs = self.labels.iter().zip(&other.labels);
            pairs.filter(|(mine, theirs)| slots[mine.index()] == **theirs).count()
        };
        for (a, b) in (0..6).flat_map(|a| (0..a).map(move |b| (a, b))).cycle().take(30) {
            let mut swapped = slots;
            swapped.swap(a, b);
            if shared(&swapped) > shared(&slots) {
                slots = swapped;
            }
        }
        let slot = |color: Color| slots[color.index()];
        self.labels.iter_mut().for_each(|color| *color = slot(*color));
        Self { palette: other.palette, scheme: self.scheme.map(slot), ..self }
    }
}

impl Verdict {
    /// From six pictures.
    pub fn of(readings: &Readings, order: &Order) -> Self {
        let mut search = Search::new(readings, order, None);
        first_guesses(readings).for_each(|labels| search.descend(labels));
        Self::among(search.judged, order)
    }

    /// The same pictures again, now that the user has answered for some stickers.
    pub fn revised(&self, readings: &Readings, order: &Order, told: &Told) -> Self {
        let mut search = Search::new(readings, order, Some(told));
        search.descend(self.best.labels.clone());
        Self::among(search.judged, order)
    }

    /// From costs that are taken as they are, with no light to learn.
    pub fn of_costs(puzzle: Puzzle, costs: Costs, order: &Order, told: &Told) -> Self {
        let names = Names::fixed(told.palette, Scheme::USUAL);
        let proposals = propose(puzzle, costs, order, Some(told)).into_iter();
        Self::among(
            proposals.map(|(cost, it)| (cost, Candidate::new(&it, &names))).collect(),
            order,
        )
    }

    fn among(candidates: Vec<(f32, Candidate)>, order: &Order) -> Self {
        let mut candidates = keep_cheapest(candidates, usize::MAX);
        let (least, best) = candidates.remove(0);
        let holds = if matches!(order, Order::Any(_)) { 24 } else { 1 };
        let (mut rivals, mut known) = (Vec::new(), vec![best.paint()]);
        for (_, rival) in candidates.into_iter().take_while(|(cost, _)| *cost < least + DOUBT) {
            let rival = rival.named_like(&best);
            let paint = rival.paint();
            if !paint.holds().take(holds).any(|held| known.contains(&held)) {
                known.push(paint);
                rivals.push(rival);
            }
        }
        Self { best, rivals }
    }

    /// The stickers on which some rival differs.
    pub fn disputed(&self) -> impl Iterator<Item = usize> {
        let (best, rivals) =
            (self.best.paint(), Vec::from_iter(self.rivals.iter().map(Candidate::paint)));
        best.puzzle().stickers().filter(move |&at| rivals.iter().any(|it| it[at] != best[at]))
    }
}
