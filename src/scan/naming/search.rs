//! Takes turns at naming the pieces and learning the light.

use super::hues::Names;
use super::layout::Order;
use super::light::Light;
use super::pieces::{Proposal, propose};
use super::{Candidate, Readings, Told, keep_cheapest};
use puzzle::cube::Color;

const MOST_ROUNDS: usize = 4;

pub struct Search<'a> {
    readings: &'a Readings,
    order: &'a Order,
    told: Option<&'a Told>,
    /// The labels that rounds have started from.
    explored: Vec<Vec<Color>>,
    pub judged: Vec<(f32, Candidate)>,
}

impl<'a> Search<'a> {
    pub fn new(readings: &'a Readings, order: &'a Order, told: Option<&'a Told>) -> Self {
        Self { readings, order, told, explored: Vec::new(), judged: Vec::new() }
    }

    /// Goes on from the best cube of each round, until a round starts where one has before.
    pub fn descend(&mut self, mut labels: Vec<Color>) {
        for _ in 0..MOST_ROUNDS {
            if self.explored.contains(&labels) {
                return;
            }
            let costs = Light::fit(self.readings, &labels).costs(self.readings);
            self.explored.push(labels);
            let proposals = propose(self.readings.puzzle, costs, self.order, self.told);
            let round = proposals.iter().map(|(_, proposal)| self.judge(proposal)).collect();
            let round = keep_cheapest(round, usize::MAX);
            labels = round[0].1.labels.clone();
            self.judged.extend(round);
        }
    }

    /// Each cube is judged in the light that suits it best. In the favourite's, all others look bad.
    fn judge(&self, proposal: &Proposal) -> (f32, Candidate) {
        let labels = &proposal.labels;
        let light = Light::fit(self.readings, labels);
        let names = match self.told {
            Some(told) => Names::fixed(told.palette, proposal.scheme),
            None => Names::likeliest(&light.colors, Some(proposal.scheme)),
        };
        let cost = light.misfit(self.readings, labels)
            + proposal.prior
            + names.cost
            + self.told.map_or(0.0, |told| told.cost_of_labels(labels));
        (cost, Candidate::new(proposal, &names))
    }
}
