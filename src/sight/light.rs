//! Light that no cube can be read in.

use crate::{Picture, Sighting};

/// Light that no cube can be read in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLight {
    Dark,
    Overexposed,
}

pub fn bad_light(_picture: Picture, _face: Option<&Sighting>) -> Option<BadLight> {
    None
}
