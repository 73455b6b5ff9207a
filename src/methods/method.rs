//! The methods, as lists.

use crate::Stage;
use crate::task::Task;
use cases::Set;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Cfop,
    Roux,
    Zz,
}

const CFOP: &[(Stage, Task)] = &[
    (Stage::Cross, Task::Cross),
    (Stage::Pair1, Task::Pair(1)),
    (Stage::Pair2, Task::Pair(2)),
    (Stage::Pair3, Task::Pair(3)),
    (Stage::Pair4, Task::Pair(4)),
    (Stage::Oll, Task::Algorithm(Set::Oll)),
    (Stage::Pll, Task::Algorithm(Set::Pll)),
];

const ROUX: &[(Stage, Task)] = &[
    (Stage::FirstBlock, Task::FirstBlock),
    (Stage::SecondBlock, Task::SecondSquare),
    (Stage::SecondBlock, Task::SecondBlock),
    (Stage::Cmll, Task::Algorithm(Set::Cmll)),
    (Stage::Lse, Task::SixOriented),
    (Stage::Lse, Task::SideEdges),
    (Stage::Lse, Task::MiddleSlice),
];

/// With every edge oriented, only the seven OLLs of the corners can come up.
const ZZ: &[(Stage, Task)] = &[
    (Stage::EoLine, Task::EoLine),
    (Stage::LeftBlock, Task::LeftSquare),
    (Stage::LeftBlock, Task::LeftBlock),
    (Stage::RightBlock, Task::RightSquare),
    (Stage::RightBlock, Task::RightBlock),
    (Stage::Ocll, Task::Algorithm(Set::Oll)),
    (Stage::Pll, Task::Algorithm(Set::Pll)),
];

impl Method {
    pub const ALL: [Self; 3] = [Self::Cfop, Self::Roux, Self::Zz];

    pub const fn of(method: solve::Method) -> Option<Self> {
        match method {
            solve::Method::Cfop => Some(Self::Cfop),
            solve::Method::Roux => Some(Self::Roux),
            solve::Method::Zz => Some(Self::Zz),
            _ => None,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cfop => solve::Method::Cfop.name(),
            Self::Roux => solve::Method::Roux.name(),
            Self::Zz => solve::Method::Zz.name(),
        }
    }

    pub const fn stages(self) -> &'static [Stage] {
        use Stage::*;
        match self {
            Self::Cfop => &[Hold, Cross, Pair1, Pair2, Pair3, Pair4, Oll, Pll],
            Self::Roux => &[Hold, FirstBlock, SecondBlock, Cmll, Lse],
            Self::Zz => &[Hold, EoLine, LeftBlock, RightBlock, Ocll, Pll],
        }
    }

    /// How many lines a first plan keeps. With many more it would mostly show lucky skips, which
    /// nobody could see coming. Roux has the most to gain from looking ahead, in its last six edges.
    pub(crate) const fn width(self) -> usize {
        match self {
            Self::Cfop => 4,
            Self::Roux => 8,
            Self::Zz => 5,
        }
    }

    /// By how many quarter turns the M slice may be out when a solve begins.
    pub(crate) fn slice_turns(self) -> Range<i8> {
        0..if self == Self::Roux { 4 } else { 1 }
    }

    pub(crate) const fn tasks(self) -> &'static [(Stage, Task)] {
        match self {
            Self::Cfop => CFOP,
            Self::Roux => ROUX,
            Self::Zz => ZZ,
        }
    }
}
