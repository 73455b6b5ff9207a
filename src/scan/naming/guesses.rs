//! First guesses at which readings are the same colour.

use super::hues::{self, Names};
use super::light::Light;
use super::matrix::{Triple, dot};
use super::{Costs, Readings, cheapest_color, triple};
use puzzle::cube::Color;
use std::array::from_fn;

/// Each gives a colour to every reading.
pub fn first_guesses(readings: &Readings) -> impl Iterator<Item = Vec<Color>> {
    seeds(readings).into_iter().map(|colors| clustered(readings, colors))
}

/// No one guess is safe: a logo spoils a centre, a scheme may be unusual, and glare looks distinct.
fn seeds(readings: &Readings) -> Vec<[Triple; 6]> {
    let colors: Vec<Triple> = readings.by_picture().map(|(_, color)| color).collect();
    let mean = |colors: &[Triple]| -> Triple {
        from_fn(|c| colors.iter().map(|color| color[c]).sum::<f32>() / colors.len() as f32)
    };
    let usual = hues::usual().map(hues::triple);
    let (seen, known) = (mean(&colors), mean(&usual));
    let mut guesses = vec![usual.map(|color| from_fn(|c| color[c] * seen[c] / known[c]))];

    let mut spread = vec![colors[0]];
    while spread.len() < 6 {
        let apart = |color: &Triple| {
            let gaps = spread.iter().map(|seed| from_fn(|c| color[c] - seed[c]));
            gaps.map(|gap| dot(gap, gap)).fold(f32::INFINITY, f32::min)
        };
        spread.extend(colors.iter().copied().max_by(|a, b| apart(a).total_cmp(&apart(b))));
    }
    guesses.push(from_fn(|at| spread[at]));

    if readings.puzzle.has_middles() {
        let per_face = readings.puzzle.per_face();
        guesses.push(from_fn(|picture| triple(readings.colors[per_face * picture + per_face / 2])));
    }
    guesses
}

/// Sorts the readings into six colours, as many in each, without regard to pieces.
fn clustered(readings: &Readings, colors: [Triple; 6]) -> Vec<Color> {
    let mut labels = shared_out(Light::guess(colors).costs(readings));
    for _ in 0..3 {
        labels = shared_out(Light::fit(readings, &labels).costs(readings));
    }
    let names = Names::likeliest(&Light::fit(readings, &labels).colors, None);
    labels.into_iter().map(|color| names.slot(color)).collect()
}

/// Sinkhorn's balancing: raises the price of any colour that too many readings want.
fn shared_out(costs: Costs) -> Vec<Color> {
    let mut odds: Costs = costs
        .iter()
        .map(|costs| {
            let least = costs[cheapest_color(costs).index()];
            costs.map(|cost| (least - cost).exp() + 1e-12)
        })
        .collect();
    for _ in 0..30 {
        let totals: [f32; 6] = from_fn(|color| odds.iter().map(|row| row[color]).sum());
        for row in &mut odds {
            let fair: [f32; 6] = from_fn(|color| row[color] / totals[color]);
            *row = fair.map(|odd| odd / fair.iter().sum::<f32>());
        }
    }
    odds.iter().map(|row| cheapest_color(&row.map(|odd| -odd))).collect()
}
