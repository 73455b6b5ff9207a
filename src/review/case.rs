//! The case that a stage begins with.

use crate::name::Name::Speed;
use crate::pieces::{PAIRS, Pieces};
use crate::reading::Part;
use crate::view::spins;
use cases::Set;
use methods::Stage::{Cmll, Ocll, Oll, Pll};
use puzzle::cube::{Cube, Size};

/// `earlier` is what was built before it.
pub fn case_of(part: &Part, earlier: Pieces) -> Option<&'static str> {
    let (set, cube) = match part.name {
        _ if part.start == part.end => return None,
        pair if pair.is_pair() => (Set::F2l, at_front_right(part, earlier)?),
        Speed(Oll | Ocll) => (Set::Oll, part.before.aligned()),
        Speed(Pll) => (Set::Pll, part.before.aligned()),
        Speed(Cmll) => (Set::Cmll, part.before.cube),
        _ => return None,
    };
    Some(set.identify(&cube.facelets(Size::Three))?.case?.name)
}

/// The cube with the pair's slot where the cases have it, if the stage solves just one pair.
fn at_front_right(part: &Part, earlier: Pieces) -> Option<Cube> {
    let pair = PAIRS.into_iter().find(|&pair| pair == part.built - earlier)?;
    let spin = spins().find(|&spin| pair.iter().all(|piece| PAIRS[0].has(piece.place(spin))))?;
    let cube = part.before.aligned();
    Some(Cube::from_fn(|piece| cube.rotation(piece).then(spin)))
}
