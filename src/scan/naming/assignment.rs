//! The cheapest ways to give each place a different piece.

use super::keep_cheapest;

/// A piece in one of its orientations, and what it would cost at some place.
#[derive(Clone, Copy)]
pub struct Choice {
    pub piece: u8,
    /// The caller's number for this choice.
    pub way: u8,
    pub cost: f32,
}

/// The `count` cheapest, in order. `places` has each place's choices, among a dozen pieces or fewer.
pub fn cheapest(places: &[Vec<Choice>], count: usize) -> Vec<(f32, Vec<Choice>)> {
    let pieces = places.iter().flatten().map(|choice| choice.piece + 1).max().unwrap_or(0);
    // For each set of pieces used, the least that the remaining places can cost.
    let mut rest = vec![0.0; 1 << pieces];
    let free = |used: usize| move |choice: &&Choice| used >> choice.piece & 1 == 0;
    for used in (0..rest.len()).rev() {
        if let Some(choices) = places.get(used.count_ones() as usize) {
            let total = |choice: &Choice| choice.cost + rest[used | 1 << choice.piece];
            rest[used] = choices.iter().filter(free(used)).map(total).fold(f32::INFINITY, f32::min);
        }
    }

    // With exact totals, a beam loses nothing.
    let mut beam = vec![(rest[0], Vec::<Choice>::new())];
    for choices in places {
        let mut steps = Vec::new();
        for (total, chosen) in &beam {
            let used = chosen.iter().map(|choice| 1 << choice.piece).sum();
            steps.extend(choices.iter().filter(free(used)).map(|choice| {
                let extra = choice.cost + rest[used | 1 << choice.piece] - rest[used];
                (total + extra, (chosen, *choice))
            }));
        }
        let steps = keep_cheapest(steps, count).into_iter();
        beam =
            steps.map(|(total, (chosen, next))| (total, [&chosen[..], &[next]].concat())).collect();
    }
    beam
}
