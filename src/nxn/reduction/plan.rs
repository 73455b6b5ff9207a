//! The phases of each size, in order.

use super::phases::Kind::{self, *};
use puzzle::cube::{Face, Rotation};

const REDUCTION: &str = "reduction";
pub const FINISH: &str = "finish";

/// The ways in which a cube may be held and named when a phase begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    AsItIs,
    AnyAxis,
    /// Any colours on any axis, where no middles fix them.
    AnyAxisAndColors,
    /// The same, with U and D left alone.
    AnySideAndColors,
    /// With R and L left alone.
    AboutR,
}

impl Holds {
    /// Each as a rotation of the cube, and one of the names of its colours.
    pub fn rotations(self) -> Vec<(Rotation, Rotation)> {
        let about = |face| Rotation::about(face, 1);
        let round = about(Face::R).then(about(Face::U));
        let choices = match self {
            Self::AsItIs => vec![],
            Self::AnyAxis | Self::AnyAxisAndColors => vec![round, round.then(round)],
            Self::AnySideAndColors => vec![about(Face::U)],
            Self::AboutR => vec![about(Face::R)],
        };
        let choices = choices.into_iter().chain([Rotation::IDENTITY]);
        let is_free = matches!(self, Self::AnyAxisAndColors | Self::AnySideAndColors);
        let pairs =
            choices.clone().flat_map(|hold| choices.clone().map(move |names| (hold, names)));
        pairs.filter(|(hold, names)| is_free || hold == names).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub stage: &'static str,
    pub kind: Kind,
    /// The rows and columns of the cube that the phase sees.
    pub lines: &'static [usize],
    pub holds: Holds,
    /// The states that its beam keeps, and the endings that it hands on, at the usual effort.
    /// A phase that is searched in full has no beam.
    pub width: usize,
    pub endings: usize,
}

impl Step {
    /// How many moves longer than the shortest its endings may be.
    pub fn slack(&self) -> usize {
        // The 3x3x3 solver gains less than a move from having a choice.
        if self.stage == REDUCTION { 0 } else { 2 }
    }

    pub fn with_effort(self, effort: usize) -> Self {
        Self { width: self.width * effort, endings: self.endings * effort, ..self }
    }
}

/// How many times their usual width the beams may grow, within a worker's memory.
pub fn most_effort(width: usize) -> usize {
    if width == 4 { 16 } else { 1 }
}

/// The steps that the 3x3x3 solver takes, at the usual effort.
pub fn finishing_steps(width: usize) -> usize {
    if width == 4 { 30 } else { 600 }
}

/// For a cube of 4x4x4 to 7x7x7.
pub fn steps(width: usize) -> Vec<Step> {
    use Holds::*;
    let step = |stage, kind, lines, holds, width, endings| Step {
        stage,
        kind,
        lines,
        holds,
        width,
        endings,
    };
    let (first, other) = ("first-centers", "other-centers");
    let (all, inner, outer): (&[usize], &[usize], &[usize]) = match width {
        4 => (&[0, 1, 2, 3], &[], &[]),
        5 => (&[0, 1, 2, 3, 4], &[], &[0, 1, 2, 3, 4]),
        6 => (&[0, 1, 2, 3, 4, 5], &[0, 2, 3, 5], &[0, 1, 2, 4, 5]),
        _ => (&[0, 1, 2, 3, 4, 5, 6], &[0, 2, 3, 4, 6], &[0, 1, 3, 5, 6]),
    };
    let edges = |[orient, first, last]: [&'static str; 3], lines| {
        [
            step(orient, OrientEdges, lines, AnyAxis, 20_000, 4000),
            step(first, FirstEdges, lines, AboutR, 60_000, 2000),
            step(last, LastEdges, lines, AsItIs, 60_000, 200),
        ]
    };
    let mut steps = match width {
        4 => vec![
            step(first, FirstCenters(4), all, AnyAxisAndColors, 1500, 1500),
            step(other, Split, all, AnySideAndColors, 0, 200),
            step(REDUCTION, Pairing, all, AsItIs, 3000, 20),
        ],
        5 => vec![
            step(first, FirstCenters(5), all, AnyAxis, 40_000, 2000),
            step(other, OtherCenters(5), all, AsItIs, 40_000, 150),
        ],
        6 => vec![
            step(first, FirstCenters(4), inner, AnyAxisAndColors, 2000, 2000),
            step(first, FirstBars(6), all, AsItIs, 20_000, 2000),
            step(first, FirstCenters(5), outer, AsItIs, 20_000, 2000),
            step(other, OtherCenters(4), inner, AnySideAndColors, 5000, 2000),
            step(other, OtherBars(6), all, AsItIs, 20_000, 2000),
            step(other, OtherCenters(5), outer, AsItIs, 20_000, 2000),
            step("center-blocks", Blocks(6), all, AsItIs, 50_000, 2000),
            step("inner-edges", SplitOnly, inner, AnyAxis, 0, 2000),
            step("inner-edges", Pairing, inner, AsItIs, 20_000, 100),
        ],
        _ => vec![
            step(first, FirstCenters(5), inner, AnyAxis, 20_000, 2000),
            step(first, FirstBars(7), all, AsItIs, 30_000, 2000),
            step(first, FirstCenters(5), outer, AsItIs, 20_000, 2000),
            step(other, OtherCenters(5), inner, AsItIs, 20_000, 2000),
            step(other, OtherBars(7), all, AsItIs, 30_000, 2000),
            step(other, OtherCenters(5), outer, AsItIs, 20_000, 2000),
            step("center-blocks", FirstBlocks, all, AnyAxis, 20_000, 2000),
            step("center-blocks", Blocks(7), all, AsItIs, 50_000, 100),
        ],
    };
    if width == 7 {
        steps.extend(edges(["inner-edges"; 3], inner));
    }
    if width > 4 {
        steps.extend(edges(["oriented-edges", "first-edges", REDUCTION], outer));
    }
    steps
}
