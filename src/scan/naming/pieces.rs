//! The cubes that some costs allow, named by whole pieces.

use super::assignment::{Choice, cheapest};
use super::layout::{self, Layout, Order};
use super::orbits::NamedOrbit;
use super::place::{Place, cost_of};
use super::{Costs, Told, cheapest_color, keep_cheapest};
use puzzle::Puzzle;
use puzzle::cube::{Color, Cubelet, Flaw, Paint, Scheme, Sticker};
use puzzle::geometry::Orbit;

/// The most layouts to fill with pieces. A pattern's faces may fit in more ways, all of them real.
const LAYOUTS: usize = 200;
const PROPOSED: usize = 32;

/// Cubes that cost this much more than the best are not proposed.
const HOPELESS: f32 = 20.0;

/// Likewise for other wings or centres in the best cube. The light hardly changes to suit so few stickers.
const VARIED: usize = 96;
const FAR_FETCHED: f32 = 12.0;

/// A corner is often twisted by accident. A flip or swap needs the cube taken apart.
const TWISTED: f32 = 5.0;
const REBUILT: f32 = 7.0;

/// The cost of pieces that cannot be, as when stickers were moved or a picture is of another cube,
/// and of each sticker that makes them so.
const UNREAL: f32 = 12.0;
const UNREAL_STICKER: f32 = 4.0;

#[derive(Clone)]
pub struct Proposal {
    /// The colour of each reading.
    pub labels: Vec<Color>,
    pub layout: Layout,
    /// How unlikely such a cube and layout are, whatever the readings.
    pub prior: f32,
    pub scheme: Scheme,
}

impl Proposal {
    fn orbits(&self, costs: &Costs) -> Vec<NamedOrbit> {
        let named = |orbit| NamedOrbit::new(orbit, &self.layout, self.scheme, costs);
        self.layout.puzzle.orbits().map(named).collect()
    }

    /// Labels the readings: the skeleton's as given, and each orbit's as fits best.
    fn completed(mut self, skeleton: &Paint, costs: &Costs) -> Self {
        self.labels = vec![Color(0); costs.len()];
        for own in skeleton.size().stickers() {
            let reading = self.layout.source(self.layout.puzzle.enlarged(own));
            if let Some((reading, color)) = reading.zip(skeleton[own]) {
                self.labels[reading] = color;
            }
        }
        self.orbits(costs).iter().for_each(|orbit| orbit.label(&mut self.labels));
        self
    }

    /// The same but for one orbit, each with how much more it costs.
    fn variations(&self, costs: &Costs) -> Vec<(f32, Self)> {
        let mut found = Vec::<(f32, Self)>::new();
        for orbit in self.orbits(costs) {
            for (extra, labels) in orbit.variations(&self.labels) {
                if extra < FAR_FETCHED && found.iter().all(|(_, other)| other.labels != labels) {
                    found.push((extra, Self { labels, ..*self }));
                }
            }
        }
        keep_cheapest(found, VARIED)
    }

    /// The same, with every sticker that clearly reads as another colour left as it reads.
    fn as_read(&self, costs: &Costs) -> Option<(f32, Self)> {
        let (mut free, mut saved) = (self.clone(), 0.0);
        for (label, costs) in free.labels.iter_mut().zip(costs) {
            let cost = costs[label.index()];
            if cost > UNREAL_STICKER {
                *label = cheapest_color(costs);
                free.prior += UNREAL_STICKER;
                saved += cost - UNREAL_STICKER;
            }
        }
        free.prior += UNREAL;
        (saved > 0.0).then_some((UNREAL - saved, free))
    }
}

fn fillings(
    orbit: &[Place],
    layout: &Layout,
    scheme: Scheme,
    costs: &Costs,
) -> Vec<(f32, Vec<Choice>)> {
    let choices = |place: &Place| {
        let sides = layout.sides(place, scheme, costs);
        let ways = (0..).zip(&place.ways);
        ways.map(|(way, (piece, shown))| Choice {
            piece: *piece,
            way,
            cost: cost_of(shown, &sides),
        })
        .collect()
    };
    cheapest(&orbit.iter().map(choices).collect::<Vec<_>>(), PROPOSED)
}

/// The filling is of the corners or the edges, whose first place is `first`.
fn fill(paint: &mut Paint, first: Cubelet, orbit: &[Place], filling: &[Choice], scheme: Scheme) {
    for ((cubelet, place), choice) in Cubelet::all().skip(first.index()).zip(orbit).zip(filling) {
        for (sticker, face) in Sticker::all_on(cubelet).zip(place.ways[usize::from(choice.way)].1) {
            paint[sticker] = Some(scheme.color(face));
        }
    }
}

fn law_cost(paint: &Paint, scheme: Scheme) -> f32 {
    let flaws = paint.assembly(scheme).into_iter().flat_map(|cube| cube.broken_laws(paint.size()));
    flaws.map(|flaw| if flaw == Flaw::Twist { TWISTED } else { REBUILT }).sum()
}

/// The likeliest cubes, and then the stickers as they read, if that is another.
pub fn propose(
    puzzle: Puzzle,
    mut costs: Costs,
    order: &Order,
    told: Option<&Told>,
) -> Vec<(f32, Proposal)> {
    told.into_iter().for_each(|told| told.overrule(&mut costs));
    for reading in &mut costs {
        let least = reading[cheapest_color(reading).index()];
        *reading = reading.map(|cost| cost - least);
    }
    let mut proposals = Vec::new();
    for (cost, (skeleton, proposal)) in skeletons(puzzle, &costs, order, told) {
        proposals.push((cost, proposal.completed(&skeleton, &costs)));
    }
    let (least, best) = proposals[0].clone();
    for (extra, other) in best.variations(&costs).into_iter().chain(best.as_read(&costs)) {
        proposals.push((least + extra, other));
    }
    proposals
}

/// Cheapest first, each with a proposal that has no labels yet. A big cube's centres cost the same
/// however its faces lie, so they are left out.
fn skeletons(
    puzzle: Puzzle,
    costs: &Costs,
    order: &Order,
    told: Option<&Told>,
) -> Vec<(f32, (Paint, Proposal))> {
    let size = puzzle.skeleton_size();
    let [corners, edges, centers] = [3, 2, 1].map(|sides| {
        let places = size.cubelets().filter(|it| it.faces().len() == sides);
        Vec::from_iter(places.map(|place| Place::new(puzzle, place)))
    });
    let as_read = Vec::from_iter(costs.iter().map(cheapest_color));

    let (mut tried, mut proposals, mut limit) = (Vec::new(), Vec::new(), f32::INFINITY);
    for (bound, (layout, scheme)) in layout::likeliest(puzzle, costs, order) {
        if bound >= limit || tried.len() == LAYOUTS {
            break;
        }
        // A face that looks the same when turned gives the same cube again.
        let looks = layout.paint(&as_read);
        let contrary = told.map_or(0.0, |told| told.cost_of_joins(&looks));
        let seen = (scheme, looks);
        if (contrary > 0.0 && !tried.is_empty()) || tried.contains(&seen) {
            continue;
        }
        tried.push(seen);

        let center = |place: &Place| place.least(&layout.sides(place, scheme, costs));
        let wings = |depth| NamedOrbit::new(Orbit::Wings { depth }, &layout, scheme, costs).cost();
        let fixed = centers.iter().map(center).sum::<f32>()
            + puzzle.wing_depths().map(wings).sum::<f32>()
            + layout::scheme_cost(scheme);
        let [corner_fillings, edge_fillings] =
            [&corners, &edges].map(|orbit| fillings(orbit, &layout, scheme, costs));
        let placing = order.cost(&layout) + contrary;
        for (corner_cost, corner_filling) in &corner_fillings {
            for (edge_cost, edge_filling) in &edge_fillings {
                let cost = fixed + corner_cost + edge_cost;
                if cost + placing >= limit {
                    break;
                }
                let mut paint = Paint::from_fn(size, |sticker| Some(scheme.color(sticker.face())));
                fill(&mut paint, Cubelet::corner(0), &corners, corner_filling, scheme);
                fill(&mut paint, Cubelet::edge(0), &edges, edge_filling, scheme);
                let prior = placing + law_cost(&paint, scheme);
                limit = limit.min(cost + prior + HOPELESS);
                let proposal = Proposal { labels: Vec::new(), layout, prior, scheme };
                proposals.push((cost + prior, (paint, proposal)));
            }
        }
        proposals = keep_cheapest(proposals, PROPOSED);
        limit = proposals.get(PROPOSED - 1).map_or(limit, |last| limit.min(last.0));
    }
    proposals
}
