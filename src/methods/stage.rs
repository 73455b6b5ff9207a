//! The stages of the three methods.

use crate::texts;
use puzzle::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Hold,
    Cross,
    Pair1,
    Pair2,
    Pair3,
    Pair4,
    Oll,
    Pll,
    FirstBlock,
    SecondBlock,
    Cmll,
    Lse,
    EoLine,
    LeftBlock,
    RightBlock,
    Ocll,
}

impl Stage {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Hold => "hold",
            Self::Cross => "cross",
            Self::Pair1 => "pair-1",
            Self::Pair2 => "pair-2",
            Self::Pair3 => "pair-3",
            Self::Pair4 => "pair-4",
            Self::Oll => "oll",
            Self::Pll => "pll",
            Self::FirstBlock => "first-block",
            Self::SecondBlock => "second-block",
            Self::Cmll => "cmll",
            Self::Lse => "lse",
            Self::EoLine => "eoline",
            Self::LeftBlock => "left-block",
            Self::RightBlock => "right-block",
            Self::Ocll => "ocll",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Hold => texts::speed_title_hold(),
            Self::Cross => texts::speed_title_cross(),
            Self::Pair1 => texts::speed_title_pair(1),
            Self::Pair2 => texts::speed_title_pair(2),
            Self::Pair3 => texts::speed_title_pair(3),
            Self::Pair4 => texts::speed_title_pair(4),
            Self::Oll => texts::speed_title_oll(),
            Self::Pll => texts::speed_title_pll(),
            Self::FirstBlock => texts::speed_title_first_block(),
            Self::SecondBlock => texts::speed_title_second_block(),
            Self::Cmll => texts::speed_title_cmll(),
            Self::Lse => texts::speed_title_lse(),
            Self::EoLine => texts::speed_title_eoline(),
            Self::LeftBlock => texts::speed_title_left_block(),
            Self::RightBlock => texts::speed_title_right_block(),
            Self::Ocll => texts::speed_title_ocll(),
        }
    }

    pub fn aim(self) -> Text {
        match self {
            Self::Hold => texts::speed_aim_hold(),
            Self::Cross => texts::speed_aim_cross(),
            Self::Pair1 | Self::Pair2 | Self::Pair3 => texts::speed_aim_pair(),
            Self::Pair4 => texts::speed_aim_last_pair(),
            Self::Oll => texts::speed_aim_oll(),
            Self::Pll => texts::speed_aim_pll(),
            Self::FirstBlock | Self::LeftBlock => texts::speed_aim_left_block(),
            Self::SecondBlock | Self::RightBlock => texts::speed_aim_right_block(),
            Self::Cmll => texts::speed_aim_cmll(),
            Self::Lse => texts::speed_aim_lse(),
            Self::EoLine => texts::speed_aim_eoline(),
            Self::Ocll => texts::speed_aim_ocll(),
        }
    }
}
