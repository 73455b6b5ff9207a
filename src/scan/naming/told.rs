//! What the user has said about the cube.

use super::{Costs, Palette};
use puzzle::cube::{Color, Face, Rotation};
use puzzle::geometry::Coloring;

/// The cost of going against it.
const CONTRARY: f32 = 200.0;

#[derive(Clone, Debug)]
pub struct Told {
    /// The answers are in these colours, so they keep their names from then on.
    pub palette: Palette,
    /// Readings, and their colours.
    pub answers: Vec<(usize, Color)>,
    /// Each with whether it is on the cube.
    pub joins: Vec<(Join, bool)>,
}

/// Two faces that meet at an edge, one above the other, each row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Join {
    pub above: Vec<Color>,
    pub below: Vec<Color>,
}

impl Join {
    /// A cube's 24, from the top and front of each hold.
    pub fn all_of(paint: &Coloring) -> impl Iterator<Item = Self> {
        Rotation::all().map(|hold| Self {
            above: in_view(paint, hold, Face::U).collect(),
            below: in_view(paint, hold, Face::F).collect(),
        })
    }

    pub fn is_on(&self, paint: &Coloring) -> bool {
        let shows =
            |hold, face, colors: &[Color]| in_view(paint, hold, face).eq(colors.iter().copied());
        Rotation::all()
            .any(|hold| shows(hold, Face::U, &self.above) && shows(hold, Face::F, &self.below))
    }
}

/// A face's colours, row by row, when the cube is held so.
fn in_view(paint: &Coloring, hold: Rotation, face: Face) -> impl Iterator<Item = Color> {
    let (puzzle, first) = (paint.puzzle(), paint.puzzle().sticker(face, 0, 0));
    (first..first + puzzle.per_face()).filter_map(move |at| paint[puzzle.carried(at, hold)])
}

impl Told {
    pub fn nothing(palette: Palette) -> Self {
        Self { palette, answers: Vec::new(), joins: Vec::new() }
    }

    pub(super) fn overrule(&self, costs: &mut Costs) {
        for &(reading, color) in &self.answers {
            costs[reading] = Color::PALETTE.map(|it| if it == color { 0.0 } else { CONTRARY });
        }
    }

    pub(super) fn cost_of_joins(&self, paint: &Coloring) -> f32 {
        CONTRARY
            * self.joins.iter().filter(|(join, is_on)| join.is_on(paint) != *is_on).count() as f32
    }

    pub(super) fn cost_of_labels(&self, labels: &[Color]) -> f32 {
        CONTRARY * self.answers.iter().filter(|&&(at, color)| labels[at] != color).count() as f32
    }
}
