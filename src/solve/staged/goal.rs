//! What each search must reach, and its guess at how far that is.

use super::actions::{Action, INSERTIONS, LAST_LAYER, QUARTER_TURNS};
use super::pieces::{Group, Pieces};
use super::tally::{TALLIES, Tally};
use puzzle::mask::STAGES;

/// The named stages that are found by search. Each settles four pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    TopEdges,
    TopCorners,
    MiddleEdges,
    BottomCross,
    BottomEdges,
    BottomCornersPlaced,
}

impl Stage {
    pub const ALL: [Self; 6] = [
        Self::TopEdges,
        Self::TopCorners,
        Self::MiddleEdges,
        Self::BottomCross,
        Self::BottomEdges,
        Self::BottomCornersPlaced,
    ];

    pub fn name(self) -> &'static str {
        STAGES[self as usize]
    }

    /// The last group of pieces that the stage looks at.
    pub fn last_group(self) -> Group {
        match self {
            Self::TopEdges | Self::TopCorners => Group::TopCorners,
            Self::MiddleEdges => Group::MiddleEdges,
            Self::BottomCross | Self::BottomEdges => Group::BottomEdges,
            Self::BottomCornersPlaced => Group::BottomCorners,
        }
    }

    pub fn actions(self, macros: bool) -> &'static [Action] {
        match self {
            _ if !macros => &QUARTER_TURNS,
            Self::TopEdges | Self::TopCorners => &QUARTER_TURNS,
            Self::MiddleEdges => &INSERTIONS,
            Self::BottomCross | Self::BottomEdges | Self::BottomCornersPlaced => &LAST_LAYER,
        }
    }
}

/// Every earlier stage holds, and so do this many of the stage's own four pieces.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub stage: Stage,
    pieces: u8,
}

impl Goal {
    pub const FIRST: Self = Self { stage: Stage::TopEdges, pieces: 1 };

    pub fn next(self) -> Option<Self> {
        if self.pieces < 4 {
            return Some(Self { pieces: self.pieces + 1, ..self });
        }
        Stage::ALL.get(self.stage as usize + 1).map(|&stage| Self { stage, pieces: 1 })
    }

    /// The share of all goals that come before this one.
    pub fn fraction(self) -> f64 {
        f64::from(4 * self.stage as u8 + self.pieces - 1) / (4 * Stage::ALL.len()) as f64
    }

    /// A guess at the quarter turns still needed, or `None` when the goal is met.
    ///
    /// A set of pieces is guessed at (Σ √d)². The roots make it better to bring one piece home than
    /// to bring them all a little nearer.
    pub fn estimate(self, pieces: &Pieces) -> Option<f32> {
        let tallies = &*TALLIES;
        let tally = |group| Tally::of(pieces, group, tallies);
        let (top_edges, top_corners) = (tally(Group::TopEdges), tally(Group::TopCorners));
        let (middle, bottom_edges) = (tally(Group::MiddleEdges), tally(Group::BottomEdges));
        let top = top_edges.to_solve + top_corners.to_solve;
        let two_layers = top + middle.to_solve;
        let but_corners = two_layers + bottom_edges.to_solve;

        // What must already be solved, as its Σ √d; how many of the stage's pieces hold; the guess.
        let (earlier, settled, estimate) = match self.stage {
            Stage::TopEdges => (0.0, top_edges.solved, top.powi(2) / 8.0),
            Stage::TopCorners => (top_edges.to_solve, top_corners.solved, top.powi(2) / 8.0),
            Stage::MiddleEdges => (top, middle.solved, two_layers.powi(2) / 4.0),
            Stage::BottomCross => (two_layers, bottom_edges.facing_down, but_corners.powi(2) / 3.0),
            Stage::BottomEdges => {
                let solved = if bottom_edges.facing_down == 4 { bottom_edges.solved } else { 0 };
                (two_layers, solved, but_corners.powi(2) / 3.0)
            }
            Stage::BottomCornersPlaced => {
                let corners = tally(Group::BottomCorners);
                let bottom = bottom_edges.to_solve + corners.to_place;
                let estimate =
                    top.powi(2) / 5.0 + middle.to_solve.powi(2) / 3.0 + bottom.powi(2) / 8.0;
                (but_corners, corners.placed, estimate)
            }
        };
        (earlier > 0.0 || settled < self.pieces).then_some(estimate)
    }
}
