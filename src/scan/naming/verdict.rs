//! The likeliest cube, and the others that fit about as well.

use super::guesses::first_guesses;
use super::hues::Names;
use super::layout::{Layout, Order};
use super::pieces::{Proposal, propose};
use super::search::Search;
use super::{Costs, Palette, Readings, Told, keep_cheapest};
use puzzle::cube::{Color, Paint, Scheme, Size, Sticker};

/// Cubes that cost less than this more than the best are its rivals.
const DOUBT: f32 = 6.0;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub paint: Paint,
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
            paint: proposal.paint.map(|color| color.map(|color| names.slot(color))),
            palette: names.palette,
            layout: proposal.layout,
            labels: proposal.labels().into_iter().map(|color| names.slot(color)).collect(),
            scheme: proposal.scheme.map(|color| names.slot(color)),
        }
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
        (self.paint, self.scheme) = (self.paint.map(|it| it.map(slot)), self.scheme.map(slot));
        Self { palette: other.palette, ..self }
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
    pub fn of_costs(size: Size, costs: Costs, order: &Order, told: &Told) -> Self {
        let names = Names::fixed(told.palette, Scheme::USUAL);
        let proposals = propose(size, costs, order, Some(told)).into_iter();
        Self::among(
            proposals.map(|(cost, it)| (cost, Candidate::new(&it, &names))).collect(),
            order,
        )
    }

    fn among(candidates: Vec<(f32, Candidate)>, order: &Order) -> Self {
        let mut candidates = keep_cheapest(candidates, usize::MAX);
        let (least, best) = candidates.remove(0);
        let holds = if matches!(order, Order::Any(_)) { 24 } else { 1 };
        let mut rivals = Vec::<Candidate>::new();
        for (_, rival) in candidates.into_iter().take_while(|(cost, _)| *cost < least + DOUBT) {
            let rival = rival.named_like(&best);
            let is_known = |held| best.paint == held || rivals.iter().any(|it| it.paint == held);
            if !rival.paint.holds().take(holds).any(is_known) {
                rivals.push(rival);
            }
        }
        Self { best, rivals }
    }

    /// The stickers on which some rival differs.
    pub fn disputed(&self) -> impl Iterator<Item = Sticker> {
        let best = &self.best.paint;
        best.size().stickers().filter(|&at| self.rivals.iter().any(|it| it.paint[at] != best[at]))
    }
}
