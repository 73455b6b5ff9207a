//! Says which reading was taken, where moves have two.

use std::fmt;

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

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::RotationAfterGroup => {
                "The x after the bracket was read as a rotation; to repeat a group, write (R U)3."
            }
            Self::PlainGroup => {
                "Round brackets were read as grouping; for moves on the inverse (NISS), write ^(R U)."
            }
            Self::BareSetUp => "What comes before the colon was read as a set-up, not as a label.",
            Self::Joined => "Several sequences were read as one; for just one, paste it alone.",
            Self::LinkedSetUp => "The link’s set-up was applied, and then its moves.",
        })
    }
}
