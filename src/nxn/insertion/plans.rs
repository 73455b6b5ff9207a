//! Chooses the cycles for one orbit, as they are offered in the order of the sequence. For each
//! count of pieces still wrong it keeps the 64 cheapest plans, one to a bit, and so tries a cycle
//! on them all at once.

use crate::track::{Labels, PLACES};
use crate::twist::bits;

const WIDTH: usize = u64::BITS as usize;

#[derive(Clone, Copy)]
struct Plan {
    labels: Labels,
    cost: i16,
    /// Twists before this one are spoken for.
    free_from: usize,
    last_step: Option<usize>,
}

/// Plans that leave equally many pieces wrong.
struct Shelf {
    plans: Vec<Plan>,
    /// For each place and label, the plans that have it there.
    having: [[u64; PLACES]; PLACES],
    cheapest: i16,
    /// A new plan must cost less.
    bar: i16,
}

impl Shelf {
    fn mark(&mut self, at: usize) {
        for (having, label) in self.having.iter_mut().zip(self.plans[at].labels) {
            having[usize::from(label)] ^= 1 << at;
        }
    }

    /// Says whether the plan was kept.
    fn add(&mut self, plan: Plan) -> bool {
        let having = self.having.iter().zip(plan.labels);
        let alike = having.fold(!0, |alike, (having, label)| alike & having[usize::from(label)]);
        let dearest = || self.plans.iter().position(|it| it.cost == self.bar);
        let at = match bits(alike).next().or_else(dearest) {
            Some(at) if self.plans[at].cost <= plan.cost => return false,
            Some(at) => {
                self.mark(at);
                self.plans[at] = plan;
                at
            }
            None => {
                self.plans.push(plan);
                self.plans.len() - 1
            }
        };
        self.mark(at);
        self.cheapest = self.cheapest.min(plan.cost);
        if self.plans.len() == WIDTH {
            self.bar = self.plans.iter().fold(i16::MIN, |most, it| most.max(it.cost));
        }
        true
    }
}

pub struct Plans<Step> {
    goal: Labels,
    /// By how many pieces are wrong.
    shelves: Vec<Shelf>,
    /// Each with the one before it in its plan.
    steps: Vec<(Step, Option<usize>)>,
}

impl<Step: Copy> Plans<Step> {
    pub fn new(labels: Labels, goal: Labels) -> Self {
        let wrong = labels.iter().zip(goal).filter(|(label, due)| *label != due).count();
        let never = i16::MAX / 2;
        let empty = |_| Shelf {
            plans: Vec::new(),
            having: [[0; PLACES]; PLACES],
            cheapest: never,
            bar: never,
        };
        let mut shelves: Vec<_> = (0..=wrong).map(empty).collect();
        shelves[wrong].add(Plan { labels, cost: 0, free_from: 0, last_step: None });
        Self { goal, shelves, steps: Vec::new() }
    }

    /// The least that any plan leaves wrong.
    pub fn fewest_wrong(&self) -> usize {
        self.shelves.iter().position(|shelf| !shelf.plans.is_empty()).unwrap_or(0)
    }

    /// Offers a cycle of these places, which needs the twists from `first` to `last` for itself.
    pub fn offer(&mut self, cycle: [u8; 3], cost: i16, (first, last): (usize, usize), step: Step) {
        let places @ [p, q, r] = cycle.map(usize::from);
        let due = places.map(|place| usize::from(self.goal[place]));
        // From the most solved, so that no new plan is offered the same cycle.
        for wrong in 2..self.shelves.len() {
            let shelf = &self.shelves[wrong];
            let (having, least) = (&shelf.having, shelf.cheapest + cost);
            let [one, two, three] =
                at_least(having[p][due[1]], having[q][due[2]], having[r][due[0]]);
            if one == 0 {
                continue;
            }
            let lost = at_least(having[p][due[0]], having[q][due[1]], having[r][due[2]]);
            let gaining_two = (two & !lost[0]) | (three & !lost[1]);
            let gaining_one = (one & !lost[0]) | (two & !lost[1]) | (three & !lost[2]);
            let gaining_three = three & !lost[0];
            let by_gain = [gaining_one & !gaining_two, gaining_two & !gaining_three, gaining_three];
            for (gain, plans) in (1..=wrong).zip(by_gain) {
                if plans == 0 || least >= self.shelves[wrong - gain].bar {
                    continue;
                }
                for at in bits(plans) {
                    let old = self.shelves[wrong].plans[at];
                    let shelf = &mut self.shelves[wrong - gain];
                    if old.cost + cost >= shelf.bar || old.free_from > first {
                        continue;
                    }
                    let mut labels = old.labels;
                    (labels[q], labels[r], labels[p]) = (labels[p], labels[q], labels[r]);
                    let (cost, last_step) = (old.cost + cost, Some(self.steps.len()));
                    if shelf.add(Plan { labels, cost, free_from: last + 1, last_step }) {
                        self.steps.push((step, old.last_step));
                    }
                }
            }
        }
    }

    /// The steps of the cheapest plan that solves the orbit, the last step first.
    pub fn best(&self) -> Vec<Step> {
        let last =
            self.shelves[0].plans.iter().min_by_key(|it| it.cost).and_then(|it| it.last_step);
        std::iter::successors(last, |&at| self.steps[at].1).map(|at| self.steps[at].0).collect()
    }
}

/// The bits that are set in at least one, two and three of these.
fn at_least(a: u64, b: u64, c: u64) -> [u64; 3] {
    [a | b | c, (a & b) | (c & (a | b)), a & b & c]
}
