//! The cubes that some costs allow, named by whole pieces.

use super::assignment::{Choice, cheapest};
use super::layout::{self, Layout, Order};
use super::place::{Place, cost_of};
use super::{Costs, Told, cheapest_color, keep_cheapest};
use puzzle::cube::{Color, Flaw, Paint, Scheme, Size};

/// The most layouts to fill with pieces. A pattern's faces may fit in more ways, all of them real.
const LAYOUTS: usize = 200;
const PROPOSED: usize = 32;

/// Cubes that cost this much more than the best are not proposed.
const HOPELESS: f32 = 20.0;

/// A corner is often twisted by accident. A flip or swap needs the cube taken apart.
const TWISTED: f32 = 5.0;
const REBUILT: f32 = 7.0;

/// The cost of pieces that cannot be, as when stickers were moved or a picture is of another cube,
/// and of each sticker that makes them so.
const UNREAL: f32 = 12.0;
const UNREAL_STICKER: f32 = 4.0;

#[derive(Clone)]
pub struct Proposal {
    pub paint: Paint,
    pub layout: Layout,
    /// How unlikely such a cube and layout are, whatever the readings.
    pub prior: f32,
    pub scheme: Scheme,
}

impl Proposal {
    /// The colour of each reading.
    pub fn labels(&self) -> Vec<Color> {
        let size = self.paint.size();
        let mut labels = vec![Color(0); 6 * size.per_face()];
        for sticker in size.stickers() {
            if let Some((reading, color)) = self.layout.sources[sticker].zip(self.paint[sticker]) {
                labels[usize::from(reading)] = color;
            }
        }
        labels
    }

    /// The same, with every sticker that clearly reads as another colour left as it reads.
    fn as_read(&self, costs: &Costs) -> Option<(f32, Self)> {
        let (mut free, mut saved) = (self.clone(), 0.0);
        for sticker in self.paint.size().stickers() {
            let costs = &costs[usize::from(self.layout.sources[sticker]?)];
            let cost = costs[self.paint[sticker]?.index()];
            if cost > UNREAL_STICKER {
                free.paint[sticker] = Some(cheapest_color(costs));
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

fn fill(paint: &mut Paint, orbit: &[Place], filling: &[Choice], scheme: Scheme) {
    for (place, choice) in orbit.iter().zip(filling) {
        for (&sticker, face) in place.stickers.iter().zip(place.ways[usize::from(choice.way)].1) {
            paint[sticker] = Some(scheme.color(face));
        }
    }
}

fn law_cost(paint: &Paint, scheme: Scheme) -> f32 {
    let flaws = paint.assembly(scheme).into_iter().flat_map(|cube| cube.broken_laws(paint.size()));
    flaws.map(|flaw| if flaw == Flaw::Twist { TWISTED } else { REBUILT }).sum()
}

/// The likeliest cubes, cheapest first, and then the stickers as they read, if that is another.
pub fn propose(
    size: Size,
    mut costs: Costs,
    order: &Order,
    told: Option<&Told>,
) -> Vec<(f32, Proposal)> {
    told.into_iter().for_each(|told| told.overrule(&mut costs));
    for reading in &mut costs {
        let least = reading[cheapest_color(reading).index()];
        *reading = reading.map(|cost| cost - least);
    }
    let [corners, edges, centers] = [3, 2, 1].map(|sides| {
        Vec::from_iter(size.cubelets().filter(|it| it.faces().len() == sides).map(Place::new))
    });

    let (mut tried, mut proposals, mut limit) = (Vec::new(), Vec::new(), f32::INFINITY);
    for (bound, (layout, scheme)) in layout::likeliest(size, &costs, order) {
        if bound >= limit || tried.len() == LAYOUTS {
            break;
        }
        // A face that looks the same when turned gives the same cube again.
        let looks = layout.sources.map(|at| at.map(|at| cheapest_color(&costs[usize::from(at)])));
        let contrary = told.map_or(0.0, |told| told.cost_of_joins(looks));
        if (contrary > 0.0 && !tried.is_empty()) || tried.contains(&(scheme, looks)) {
            continue;
        }
        tried.push((scheme, looks));

        let center = |place: &Place| place.least(&layout.sides(place, scheme, &costs));
        let fixed = centers.iter().map(center).sum::<f32>() + layout::scheme_cost(scheme);
        let [corner_fillings, edge_fillings] =
            [&corners, &edges].map(|orbit| fillings(orbit, &layout, scheme, &costs));
        let placing = order.cost(&layout) + contrary;
        for (corner_cost, corner_filling) in &corner_fillings {
            for (edge_cost, edge_filling) in &edge_fillings {
                let cost = fixed + corner_cost + edge_cost;
                if cost + placing >= limit {
                    break;
                }
                let mut paint = Paint::from_fn(size, |sticker| Some(scheme.color(sticker.face())));
                fill(&mut paint, &corners, corner_filling, scheme);
                fill(&mut paint, &edges, edge_filling, scheme);
                let prior = placing + law_cost(&paint, scheme);
                limit = limit.min(cost + prior + HOPELESS);
                proposals.push((cost + prior, Proposal { paint, layout, prior, scheme }));
            }
        }
        proposals = keep_cheapest(proposals, PROPOSED);
        limit = proposals.get(PROPOSED - 1).map_or(limit, |last| limit.min(last.0));
    }
    let (best, proposal) = &proposals[0];
    let unreal = proposal.as_read(&costs).map(|(extra, unreal)| (best + extra, unreal));
    proposals.extend(unreal);
    proposals
}
