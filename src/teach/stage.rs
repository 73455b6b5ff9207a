//! The stages, and the cases that each can meet.

use crate::texts;
use puzzle::Text;
use puzzle::cube::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Hold,
    Cross,
    FirstLayer,
    SecondLayer,
    LastCross,
    LastEdges,
    LastCornersPlaced,
    LastCornersTwisted,
}

impl Stage {
    pub const ALL: [Self; 8] = [
        Self::Hold,
        Self::Cross,
        Self::FirstLayer,
        Self::SecondLayer,
        Self::LastCross,
        Self::LastEdges,
        Self::LastCornersPlaced,
        Self::LastCornersTwisted,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Hold => "hold",
            Self::Cross => "cross",
            Self::FirstLayer => "first-layer",
            Self::SecondLayer => "second-layer",
            Self::LastCross => "last-cross",
            Self::LastEdges => "last-edges",
            Self::LastCornersPlaced => "last-corners-placed",
            Self::LastCornersTwisted => "last-corners-twisted",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.id() == id)
    }

    /// A 2x2x2 has no edges to solve.
    pub fn applies_to(self, size: Size) -> bool {
        size == Size::Three
            || !matches!(self, Self::Cross | Self::SecondLayer | Self::LastCross | Self::LastEdges)
    }

    /// `first` and `last` are the colours of the first and last layers.
    pub fn title(self, first: Text, last: Text) -> Text {
        let title = match self {
            Self::Hold => texts::title_hold(),
            Self::Cross => texts::title_cross(first),
            Self::FirstLayer => texts::title_first_layer(first),
            Self::SecondLayer => texts::title_second_layer(),
            Self::LastCross => texts::title_last_cross(last),
            Self::LastEdges => texts::title_last_edges(last),
            Self::LastCornersPlaced => texts::title_last_corners_placed(),
            Self::LastCornersTwisted => texts::title_last_corners_twisted(),
        };
        title.capitalized()
    }

    pub fn aim(self, first: Text, last: Text) -> Text {
        match self {
            Self::Hold => texts::aim_hold(first),
            Self::Cross => texts::aim_cross(first),
            Self::FirstLayer => texts::aim_first_layer(first),
            Self::SecondLayer => texts::aim_second_layer(last),
            Self::LastCross => texts::aim_last_cross(last),
            Self::LastEdges => texts::aim_last_edges(last),
            Self::LastCornersPlaced => texts::aim_last_corners_placed(last),
            Self::LastCornersTwisted => texts::aim_last_corners_twisted(last),
        }
    }
}

/// What a pupil must tell apart. "Up" and "out" say where the piece's first colour faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    TurnOver,
    BottomTurned,
    CrossEdgeUp,
    CrossEdgeOut,
    CrossEdgeBesideHome,
    CrossEdgeInMiddle,
    CrossEdgeInBottom,
    CornerRight,
    CornerFront,
    CornerUp,
    CornerStuck,
    EdgeGoesRight,
    EdgeGoesLeft,
    EdgeStuck,
    Line,
    Hook,
    Dot,
    AllEdgesMatch,
    NeighborsMatch,
    OppositesMatch,
    AllCornersPlaced,
    OneCornerPlaced,
    NoCornerPlaced,
    TwistFromSide,
    TwistFromFront,
    LastTurn,
}

impl Case {
    pub const fn stage(self) -> Stage {
        use Case::*;
        match self {
            TurnOver => Stage::Hold,
            BottomTurned | CrossEdgeUp | CrossEdgeOut | CrossEdgeBesideHome => Stage::Cross,
            CrossEdgeInMiddle | CrossEdgeInBottom => Stage::Cross,
            CornerRight | CornerFront | CornerUp | CornerStuck => Stage::FirstLayer,
            EdgeGoesRight | EdgeGoesLeft | EdgeStuck => Stage::SecondLayer,
            Line | Hook | Dot => Stage::LastCross,
            AllEdgesMatch | NeighborsMatch | OppositesMatch => Stage::LastEdges,
            AllCornersPlaced | OneCornerPlaced | NoCornerPlaced => Stage::LastCornersPlaced,
            TwistFromSide | TwistFromFront | LastTurn => Stage::LastCornersTwisted,
        }
    }
}
