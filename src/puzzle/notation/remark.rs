//! Says which reading was taken, where moves have two.

use crate::{Text, texts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// `(R U) x3`
    RotationAfterGroup,
    /// `F (R U) D`
    PlainGroup,
    /// `D: [R, U]`
    BareSetUp,
    /// Several numbered, timed, labelled or quoted sequences.
    Joined,
    LinkedSetUp,
}

impl Remark {
    pub fn text(self) -> Text {
        match self {
            Self::RotationAfterGroup => texts::read_as_rotation(),
            Self::PlainGroup => texts::read_as_group(),
            Self::BareSetUp => texts::read_as_set_up(),
            Self::Joined => texts::read_as_one(),
            Self::LinkedSetUp => texts::read_with_set_up(),
        }
    }
}
