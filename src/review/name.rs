//! The stages that a review can find.

use crate::texts;
use methods::Method;
use puzzle::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Hold,
    Cross,
    /// How many pairs were solved before it.
    Pair(usize),
    Oll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    Lse,
    EoLine,
    EoCross,
    LeftBlock,
    RightBlock,
    Ocll,
    FirstLayer,
    SecondLayer,
    LastCross,
    LastEdges,
    LastCornersPlaced,
    LastCornersTwisted,
    Rest,
}

impl Name {
    const fn id_and_bits(self) -> (&'static str, usize) {
        match self {
            Self::Hold => ("hold", 0),
            Self::Cross => ("cross", 17),
            Self::Pair(before) => (["pair-1", "pair-2", "pair-3", "pair-4"][before], 8),
            Self::Oll => ("oll", 8),
            Self::Pll => ("pll", 8),
            Self::FirstBlock => ("first-block", 22),
            Self::SecondBlock => ("second-block", 20),
            Self::Cmll => ("cmll", 7),
            Self::Lse => ("lse", 16),
            Self::EoLine => ("eoline", 18),
            Self::EoCross => ("eocross", 24),
            Self::LeftBlock => ("left-block", 17),
            Self::RightBlock => ("right-block", 17),
            Self::Ocll => ("ocll", 5),
            Self::FirstLayer => ("first-layer", 17),
            Self::SecondLayer => ("second-layer", 15),
            Self::LastCross => ("last-cross", 3),
            Self::LastEdges => ("last-edges", 4),
            Self::LastCornersPlaced => ("last-corners-placed", 4),
            Self::LastCornersTwisted => ("last-corners-twisted", 5),
            Self::Rest => ("rest", 0),
        }
    }

    pub const fn id(self) -> &'static str {
        self.id_and_bits().0
    }

    /// About how often the stage halves the cubes that are left. A whole solve does so 65 times.
    pub const fn bits(self) -> usize {
        self.id_and_bits().1
    }
}

/// What a stage of a review is called.
pub fn title(name: &str) -> Option<Text> {
    Some(match name {
        "eocross" => texts::review_eocross(),
        "first-layer" => texts::review_first_layer(),
        "second-layer" => texts::review_second_layer(),
        "last-cross" => texts::review_last_cross(),
        "last-edges" => texts::review_last_edges(),
        "last-corners-placed" => texts::review_last_corners_placed(),
        "last-corners-twisted" => texts::review_last_corners_twisted(),
        "rest" => texts::review_rest(),
        _ => Method::ALL.into_iter().flat_map(Method::stages).find(|it| it.id() == name)?.title(),
    })
}
