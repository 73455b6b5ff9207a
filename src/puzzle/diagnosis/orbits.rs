//! What is wrong with a big cube's wings and centres.

use super::problems::Exam;
use super::words::piece_name;
use super::{Kind, Problem};
use crate::cube::{Color, Rotation};
use crate::geometry::Orbit;
use crate::{Text, texts};

/// The others are only outlined.
const MOST_NAMED: usize = 3;

impl Exam<'_> {
    pub(super) fn orbit(&self, orbit: Orbit) -> Vec<Problem> {
        let stickers = orbit.all_stickers(self.paint.puzzle());
        let shown: Vec<_> = stickers.iter().map(|&sticker| self.paint[sticker]).collect();
        match orbit {
            Orbit::Wings { .. } => self.wings(&stickers, &shown),
            Orbit::Centers { .. } => Vec::from_iter(self.centers(&stickers, &shown)),
        }
    }

    /// Nothing tells which centre of the surplus colour is wrong, so all are blamed.
    fn centers(&self, stickers: &[usize], shown: &[Option<Color>]) -> Option<Problem> {
        let (surplus, tallies) = self.tallies(shown);
        let is_suspect = |at: usize| {
            self.paint[at].is_some_and(|color| surplus.contains(&color)) && stickers.contains(&at)
        };
        let first = stickers.iter().copied().filter(|&sticker| is_suspect(sticker)).min()?;
        let message = match self.paint.puzzle() {
            // It has no other orbit to tell this one from.
            puzzle if puzzle.width() == 4 => texts::all_center_tallies(tallies),
            puzzle => texts::center_tallies(tallies, piece_name(puzzle, first)),
        };
        Some(self.problem(Kind::Centers, message, &is_suspect))
    }

    fn wings(&self, stickers: &[usize], shown: &[Option<Color>]) -> Vec<Problem> {
        let holding = |colors: [Color; 2]| -> Vec<&[usize]> {
            let places = stickers.chunks(2).zip(shown.chunks(2));
            places.filter(|(_, shown)| *shown == colors.map(Some)).map(|(place, _)| place).collect()
        };
        let mut found: Vec<_> = stickers.chunks(2).filter_map(|it| self.unreal_piece(it)).collect();
        let mut missing = Vec::new();
        for home in Rotation::all() {
            let [a, b] = Orbit::WING_FACES.map(|face| self.scheme.color(home.carry(face)));
            let (places, twins) = (holding([a, b]), holding([b, a]));
            let colors = self.names(&[a.min(b), a.max(b)]);
            if places.len() > 1 {
                let names = places.iter().map(|place| piece_name(self.paint.puzzle(), place[0]));
                let names = Text::list(names.take(MOST_NAMED));
                // A wing cannot be flipped where it is: its colours the other way round are its twin's.
                let message = match (places.len(), twins.len()) {
                    (2, 0) => texts::flipped_wing(colors, names),
                    _ => texts::surplus_edge_pieces(colors, names),
                };
                let is_suspect = |sticker| places.iter().any(|place| place.contains(&sticker));
                found.push(self.problem(Kind::Duplicate, message, &is_suspect));
            } else if places.is_empty() && twins.len() != 2 && !shown.contains(&None) {
                missing.push(texts::missing_wing(colors));
            }
        }
        if let ([problem], [missing]) = (&mut found[..], &missing[..]) {
            problem.message = problem.message.clone().then(missing.clone());
        }
        found
    }
}
