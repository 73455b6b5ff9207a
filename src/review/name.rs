//! The stages that a review can find: those of the project's own methods, and two more.

use crate::texts;
use methods::Method;
use methods::Stage::*;
use puzzle::Text;
use teach::Stage::{
    FirstLayer, LastCornersPlaced, LastCornersTwisted, LastCross, LastEdges, SecondLayer,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Speed(methods::Stage),
    Taught(teach::Stage),
    EoCross,
    Rest,
}

pub const PAIR_NAMES: [Name; 4] =
    [Name::Speed(Pair1), Name::Speed(Pair2), Name::Speed(Pair3), Name::Speed(Pair4)];

impl Name {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Speed(stage) => stage.id(),
            Self::Taught(stage) => stage.id(),
            Self::EoCross => "eocross",
            Self::Rest => "rest",
        }
    }

    pub fn is_pair(self) -> bool {
        PAIR_NAMES.contains(&self)
    }

    /// About how often the stage halves the cubes that are left. A whole solve does so 65 times.
    pub const fn bits(self) -> usize {
        match self {
            Self::EoCross => 24,
            Self::Speed(FirstBlock) => 22,
            Self::Speed(SecondBlock) => 20,
            Self::Speed(EoLine) => 18,
            Self::Speed(Cross | LeftBlock | RightBlock) => 17,
            Self::Taught(teach::Stage::Cross | FirstLayer) => 17,
            Self::Speed(Lse) => 16,
            Self::Taught(SecondLayer) => 15,
            Self::Speed(Pair1 | Pair2 | Pair3 | Pair4 | Oll | Pll) => 8,
            Self::Speed(Cmll) => 7,
            Self::Speed(Ocll) | Self::Taught(LastCornersTwisted) => 5,
            Self::Taught(LastEdges | LastCornersPlaced) => 4,
            Self::Taught(LastCross) => 3,
            Self::Speed(Hold) | Self::Taught(teach::Stage::Hold) | Self::Rest => 0,
        }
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
