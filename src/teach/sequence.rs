//! All that a pupil learns by heart.

use crate::texts;
use puzzle::Text;
use puzzle::cube::{Move, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequence {
    RightHand,
    LeftHand,
    Line,
    Hook,
    Swap,
    Carousel,
    SideTwist,
    FrontTwist,
}

impl Sequence {
    /// In the order that they are learnt.
    pub const ALL: [Self; 8] = [
        Self::RightHand,
        Self::LeftHand,
        Self::Line,
        Self::Hook,
        Self::Swap,
        Self::Carousel,
        Self::SideTwist,
        Self::FrontTwist,
    ];

    const fn id_and_spelling(self) -> (&'static str, &'static str) {
        match self {
            Self::RightHand => ("right-hand", "R U R' U'"),
            Self::LeftHand => ("left-hand", "L' U' L U"),
            Self::Line => ("line", "F R U R' U' F'"),
            Self::Hook => ("hook", "F U R U' R' F'"),
            Self::Swap => ("swap", "R U R' U R U2 R' U"),
            Self::Carousel => ("carousel", "U R U' L' U R' U' L"),
            Self::SideTwist => ("side-twist", "R' D' R D R' D' R D"),
            Self::FrontTwist => ("front-twist", "D' R' D R D' R' D R"),
        }
    }

    pub const fn id(self) -> &'static str {
        self.id_and_spelling().0
    }

    pub fn name(self) -> Text {
        match self {
            Self::RightHand => texts::name_right_hand(),
            Self::LeftHand => texts::name_left_hand(),
            Self::Line => texts::name_line(),
            Self::Hook => texts::name_hook(),
            Self::Swap => texts::name_swap(),
            Self::Carousel => texts::name_carousel(),
            Self::SideTwist => texts::name_side_twist(),
            Self::FrontTwist => texts::name_front_twist(),
        }
    }

    pub fn moves(self) -> Vec<Move> {
        Turn::sequence(self.id_and_spelling().1).into_iter().flatten().map(Move::from).collect()
    }
}
