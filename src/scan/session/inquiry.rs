//! Naming the colours once the pictures are in, and asking the user wherever that leaves doubt.

use super::likeness::{spins, spun};
use crate::naming::{Candidate, Costs, Join, Order, Palette, Readings, Told, Verdict, hues};
use puzzle::cube::{Color, Face};
use puzzle::geometry::Coloring;
use sight::Rgb;

/// After so many, painting the rest is quicker. A big cube's stickers take longer to find.
const fn most_questions(width: usize) -> usize {
    if width > 3 { 3 * width } else { 8 }
}

/// More do not fit a phone.
const MOST_JOINS: usize = 4;

/// In matching a face with one that was entered, no sticker but the centre counts for more.
const MOST_FROM_ONE: f32 = 2.5;

enum Evidence {
    Whole(Readings),
    /// One face is new, and the other five are as they were entered. `cells` has the new face's
    /// sticker numbers in its picture.
    Mended {
        costs: Costs,
        cells: Vec<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Color {
        reading: usize,
    },
    /// The faces fit together in more than one way. All of these have the same face below.
    Joins(Vec<Join>),
}

pub struct Inquiry {
    evidence: Evidence,
    order: Order,
    told: Told,
    pub verdict: Verdict,
    asked: usize,
}

impl Inquiry {
    pub fn of_cube(readings: Readings, order: Order) -> Self {
        let verdict = Verdict::of(&readings, &order);
        let told = Told::nothing(verdict.best.palette);
        Self { evidence: Evidence::Whole(readings), order, told, verdict, asked: 0 }
    }

    /// The new face takes the place of the one that it is most like.
    pub fn of_face(known: &Coloring, palette: Palette, colors: Vec<Rgb>) -> Self {
        let (puzzle, per_face) = (known.puzzle(), colors.len());
        let seen = hues::rough_costs(&Readings { puzzle, colors }, palette);
        let entered: Vec<Color> = known.values().flatten().collect();
        let mut nearest = (f32::INFINITY, Face::U, Vec::new());
        for (face, entered) in Face::ALL.into_iter().zip(entered.chunks(per_face)) {
            for cells in spins().map(|spin| spun(puzzle, &Vec::from_iter(0..per_face), spin)) {
                let cost = |(&cell, color): (&usize, &Color)| match seen[cell][color.index()] {
                    cost if 2 * cell + 1 == per_face => 2.0 * cost,
                    cost => cost.min(MOST_FROM_ONE),
                };
                let total = cells.iter().zip(entered).map(cost).sum();
                if total < nearest.0 {
                    nearest = (total, face, cells);
                }
            }
        }
        let (_, face, cells) = nearest;
        let costs: Costs = (0..entered.len()).map(|at| seen[cells[at % per_face]]).collect();
        let others =
            entered.into_iter().enumerate().filter(|(at, _)| at / per_face != face.index());
        let told = Told { answers: others.collect(), ..Told::nothing(palette) };
        let order = Order::Net { loose: Some(face) };
        let verdict = Verdict::of_costs(puzzle, costs.clone(), &order, &told);
        Self { evidence: Evidence::Mended { costs, cells }, order, told, verdict, asked: 0 }
    }

    /// The shot that a reading is from, and its sticker's number there.
    pub fn source(&self, reading: usize) -> (usize, usize) {
        let per_face = self.verdict.best.layout.puzzle.per_face();
        match &self.evidence {
            Evidence::Whole(_) => (reading / per_face, reading % per_face),
            Evidence::Mended { cells, .. } => (0, cells[reading % per_face]),
        }
    }

    pub fn question(&self) -> Option<Question> {
        let Verdict { best, rivals } = &self.verdict;
        let rival =
            rivals.first().filter(|_| self.asked < most_questions(best.layout.puzzle.width()))?;
        let dissent =
            |&at: &usize| rivals.iter().filter(|it| it.labels[at] != best.labels[at]).count();
        let is_open = |at: &usize| self.told.answers.iter().all(|answer| answer.0 != *at);
        let disputed = (0..best.labels.len()).filter(|at| dissent(at) > 0).filter(is_open);
        if let Some(reading) = disputed.max_by_key(dissent) {
            return Some(Question::Color { reading });
        }
        let (best, rival) = (best.paint(), rival.paint());
        let telling = Join::all_of(&best).find(|join| !join.is_on(&rival))?;
        let mut joins = vec![telling];
        for rival in rivals.iter().map(Candidate::paint) {
            if joins.len() < MOST_JOINS && !joins.iter().any(|join| join.is_on(&rival)) {
                let is_other = |join: &Join| join.below == joins[0].below && !join.is_on(&best);
                joins.extend(Join::all_of(&rival).find(is_other));
            }
        }
        Some(Question::Joins(joins))
    }

    /// A colour's place in the palette, or a join's among those offered. The place after is none of them.
    pub fn answer(&mut self, choice: usize) {
        match self.question() {
            Some(Question::Color { reading }) if choice < 6 => {
                self.told.answers.push((reading, Color::PALETTE[choice]))
            }
            Some(Question::Joins(mut joins)) if choice <= joins.len() => {
                // No colour is in doubt by now, and joins are matched by them.
                self.told.answers = self.verdict.best.labels.iter().copied().enumerate().collect();
                let is_one = choice < joins.len();
                if is_one {
                    joins = vec![joins.swap_remove(choice)];
                }
                self.told.joins.extend(joins.into_iter().map(|join| (join, is_one)));
            }
            _ => return,
        }
        self.asked += 1;
        self.verdict = match &self.evidence {
            Evidence::Whole(readings) => self.verdict.revised(readings, &self.order, &self.told),
            Evidence::Mended { costs, .. } => Verdict::of_costs(
                self.verdict.best.layout.puzzle,
                costs.clone(),
                &self.order,
                &self.told,
            ),
        };
    }

    /// The cube, blank wherever there is still doubt.
    pub fn sure_part(&self) -> Coloring {
        let mut paint = self.verdict.best.paint();
        self.verdict.disputed().for_each(|sticker| paint[sticker] = None);
        paint
    }
}
