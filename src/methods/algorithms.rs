//! The ways in which a speedcuber would finish a stage that has a set of cases.

use crate::held::Held;
use cases::{Case, Fit, Set};
use puzzle::cube::Move;

pub struct Way {
    /// The case, and which of its algorithms. A skip has none.
    pub algorithm: Option<(&'static Case, usize)>,
    pub fit: Fit,
}

impl Way {
    pub fn sequence(&self) -> &'static [Move] {
        self.algorithm.map_or(&[], |(case, at)| &case.algorithms[at].moves)
    }

    pub fn moves(&self) -> Vec<Move> {
        [self.fit.before.as_slice(), self.sequence(), self.fit.after.as_slice()].concat()
    }
}

pub fn ways(set: Set, cube: &Held) -> Vec<Way> {
    let Some(found) = set.identify(&cube.stickers) else { return Vec::new() };
    // Roux goes on with turns of U, so nobody lines the corners up first.
    let trimmed = |fit: Fit| Fit { after: fit.after.filter(|_| set != Set::Cmll), ..fit };
    let Some(case) = found.case else {
        let turn = found.fit.before.or(found.fit.after);
        return vec![Way { algorithm: None, fit: trimmed(Fit { before: None, after: turn }) }];
    };
    let popular = case.algorithms.iter().enumerate().filter(|(_, it)| it.is_popular);
    let way = |(at, algorithm): (usize, &cases::Algorithm)| {
        let fit = trimmed(set.fit(&cube.stickers, &algorithm.moves)?);
        Some(Way { algorithm: Some((case, at)), fit })
    };
    popular.filter_map(way).collect()
}
